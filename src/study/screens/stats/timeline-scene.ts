import { clamp } from '../../../core/easing.js';
import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate, wrap } from '../../../graphics/text.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup, inRow, rowCols } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { List, type ListRow } from '../../../ui/elements/list.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { conflictsIn } from '../../history/conflicts.js';
import type { Conflict } from '../../history/history.js';
import { focusesText, partText } from '../../history/rules/charts.js';
import { endOf, idOf, startOf } from '../../history/rules/entries.js';
import { timesText } from '../../history/rules/local-time.js';
import {
  countedMs,
  countedOnce,
  overlappingMs,
  overlapsOf,
  type Overlap,
} from '../../history/rules/overlaps.js';
import { within, type Span } from '../../history/rules/period.js';
import { roundedSpans } from '../../history/rules/rounding.js';
import { hoursInUse } from '../../history/rules/chart-bars.js';
import { tallyOf, type LoggedEntry } from '../../history/rules/stats.js';
import { spanText } from '../../timer/rules/duration.js';
import { focusedUntil, type FocusEntry } from '../../timer/rules/timer.js';
import { nameOf } from '../../todo/rules/dependencies.js';
import { projectsOf } from '../../todo/rules/task.js';
import { CAFE_COLOURS } from '../style.js';
import { inHelp, type Study } from '../study-scene.js';
import { drawEnds } from './panels.js';
import { chartPainter } from './chart-painter.js';
import { TimelineActions } from './timeline-actions.js';
import { NUDGE_MS } from './entry-dialogs.js';
import { PeriodScene, WOOD_BUTTONS } from './period-scene.js';
import { TimelineChart, type TimelineItem } from './timeline-chart.js';

const COUNTER_ROWS = 2;

/** Shares the buttons evenly among the fewest rows that hold them, up to three. */
function inRows(labels: readonly string[], cols: number): string[][] {
  const sharedAmong = (count: number): string[][] => {
    const edge = (row: number): number => Math.ceil((row * labels.length) / count);
    return Array.from({ length: count }, (_, row) => labels.slice(edge(row), edge(row + 1)));
  };
  return (
    [1, 2].map(sharedAmong).find((rows) => rows.every((row) => rowCols(row, 2) <= cols)) ?? sharedAmong(3)
  );
}

function overlapText(entry: LoggedEntry, overlaps: readonly Overlap<LoggedEntry>[]): string {
  const [{ other }] = overlaps;
  const one = `${timesText(startOf(other), endOf(other))}${other.machine ? ` from ${other.machine}` : ''}`;
  const others = overlaps.length > 1 ? `${overlaps.length} entries` : one;
  return `${spanText(overlappingMs(entry.stretches, overlaps))} overlaps ${others}. x takes it out of this entry.`;
}

/** Shows one day of the record, and lets the user edit its entries. */
export class TimelineScene extends PeriodScene {
  protected span: Span = 'day';
  private entries: LoggedEntry[] = [];
  private overlaps = new Map<LoggedEntry, Overlap<LoggedEntry>[]>();
  private conflicts: Conflict[] = [];
  private dayShown?: number;
  /** How much of each entry counts for this day, rounded so that the rows add up to the total. */
  private spans: number[] = [];
  private readonly actions = new TimelineActions(
    this,
    () => this.record,
    (entry) => this.show(entry),
  );
  private readonly chart = new Picture(this, (canvas, area) => this.drawDay(canvas, area), {
    clickable: true,
  });
  private readonly total = new Label(this, () => this.totalText(), { fg: THEME.accent, align: 'centre' });
  private readonly listBackground = new Picture(this, (canvas, area) =>
    this.drawListBackground(canvas, area),
  );
  private readonly list: List<LoggedEntry> = new List(this, {
    items: () => this.entries,
    heights: () => (this.hasTallRows ? this.entries.map(() => 2) : undefined),
    paintRow: (canvas, row) => this.paintRow(canvas, row),
  });
  private readonly remarkLines = new Picture(this, (canvas, area) => {
    canvas.fill(area, CAFE_COLOURS.panel);
    this.remarks.forEach((line, index) =>
      drawEnds(canvas, lineOf(inset(area, 1, 0), index), line, '', THEME.warning, THEME.warning),
    );
  });
  private readonly underWayLine = new Picture(this, (canvas, area) => {
    canvas.fill(area, CAFE_COLOURS.panel);
    drawEnds(canvas, inset(area, 1, 0), '', `and ${this.underWay}`, THEME.accent, THEME.accent);
  });
  private readonly buttons = new ButtonGroup(this, () => this.commands(), {
    ...WOOD_BUTTONS,
    arrange: (area, labels) => {
      const rows = inRows(labels, area.cols);
      if (rows.length === 1) return inRow(area, labels);
      const step = (area.rows - 1) / (rows.length - 1);
      return rows.flatMap((own, index) => inRow(lineOf(area, Math.floor(index * step)), own));
    },
  });

  constructor(study: Study, instant: number) {
    super(study, { toastsAtTop: true });
    this.instant = instant;
  }

  keys(): KeyRow[] {
    const { actions, selected } = this;
    const nudge = (key: string, less: string): number => (key === less ? -NUDGE_MS : NUDGE_MS);
    return [
      this.backKey(),
      ...this.periodKeys(),
      ...this.buttons.keys(),
      ...inHelp(
        ...this.list.keys(),
        {
          keys: ['shift+left', 'shift+right'],
          shown: 'shift+←→',
          label: 'move it by 5 min',
          run: (key) => selected && actions.moveBy(selected, nudge(key, 'shift+left')),
        },
        {
          keys: ['shift+down', 'shift+up'],
          shown: 'shift+↑↓',
          label: '5 min more or less',
          run: (key) => selected && actions.lengthenBy(selected, nudge(key, 'shift+down')),
        },
        { keys: ['delete'], label: 'delete at once', run: () => selected && actions.remove(selected) },
      ),
      ...this.commonKeys(),
    ];
  }

  help(): Help {
    return {
      title: 'Timeline',
      lines: [
        'Add a focus that was not timed, or begin one that is already under way.',
        'An entry can be given to another task, moved, resized, split and deleted, and u takes each change back.',
        '● marks an entry that counts as a finished focus.',
        '! marks time that two entries have. It counts for the one that began first.',
      ],
    };
  }

  override onInput(event: InputEvent): boolean {
    if (event.type !== 'mouse' || event.action !== 'press' || !this.chart.hovered) return false;
    const instant = this.chartIn(this.chart.rect).instantAt(event.col + 0.5);
    const distances = this.entries.map((entry) => Math.max(startOf(entry) - instant, instant - endOf(entry)));
    this.list.select(distances.indexOf(Math.min(...distances)));
    return true;
  }

  protected recompute(): void {
    const { period } = this;
    this.entries = this.record.logged.filter((entry) => within([entry], period).length > 0);
    this.conflicts = conflictsIn(this.model.data.history, period);
    const parts = within(this.entries, period);
    const overlaps = overlapsOf(parts);
    this.overlaps = new Map([...overlaps].map(([part, own]) => [this.entries[parts.indexOf(part)], own]));
    this.spans = roundedSpans(parts.map((part) => countedMs(part.stretches, overlaps.get(part) ?? [])));
    // A day opens on the entry whose overlap does not count, so that one key mends it and leaves the totals as they are.
    const uncounted = parts.findIndex((part) => overlaps.get(part)?.some(({ isOtherFirst }) => isOtherFirst));
    if (uncounted >= 0 && this.dayShown !== period.start) this.list.select(uncounted);
    this.dayShown = period.start;
  }

  protected override layOut(area: Rect): void {
    const isWide = area.cols >= 64;
    const leastRows = inRows(this.buttons.labels, area.cols).length;
    // A tall window has tall buttons, or a gap between their two rows.
    const buttonRows = area.rows >= 34 && (leastRows > 1 || isWide) ? 3 : leastRows;
    const headRows = isWide ? 1 : 2;
    const underWayRows = this.underWay ? 1 : 0;
    const room = area.rows - headRows - buttonRows - underWayRows;
    const remarkRows = Math.min(this.remarks.length, Math.max(0, room - 1));
    const wanted = clamp(
      room - remarkRows - this.entries.length * (this.hasTallRows ? 2 : 1) - 1,
      Math.round(room * 0.4),
      Math.min(Math.round(room * 0.7), area.cols >> 1),
    );
    const chartRows = wanted < COUNTER_ROWS + 3 || wanted + remarkRows >= room ? 0 : wanted;
    const listArea = lineOf(area, headRows + chartRows, Math.max(0, room - chartRows - remarkRows));
    this.placeDates(lineOf(area, 0));
    this.total.place(isWide ? { col: area.cols - 24, row: 0, cols: 24, rows: 1 } : lineOf(area, 1));
    if (isWide && area.cols < 80) this.placeDates({ ...area, cols: area.cols - 24 });
    this.chart.place(chartRows > 0 ? lineOf(area, headRows, chartRows) : undefined);
    this.listBackground.place(listArea);
    this.list.place({ ...listArea, cols: Math.max(1, listArea.cols - 1) });
    this.remarkLines.place(
      remarkRows > 0 ? lineOf(area, headRows + room - remarkRows, remarkRows) : undefined,
    );
    this.underWayLine.place(underWayRows > 0 ? lineOf(area, headRows + Math.max(0, room)) : undefined);
    this.buttons.place(lineOf(area, area.rows - buttonRows, buttonRows));
  }

  /** In a narrow pane the task has a row of its own. */
  private get hasTallRows(): boolean {
    return this.width < 50 && this.height >= 20;
  }

  private get selected(): LoggedEntry | undefined {
    return this.entries[this.list.selected];
  }

  /** What needs the user's decision, in lines that fit. */
  private get remarks(): string[] {
    const { selected } = this;
    const overlaps = selected && this.overlaps.get(selected);
    const remarks = overlaps ? [overlapText(selected, overlaps)] : [];
    if (this.conflicts.length > 0)
      remarks.push(
        `Two machines changed ${counted(this.conflicts.length, 'entry', 'entries')} of this day. v shows the versions.`,
      );
    return remarks.flatMap((text) => wrap(text, Math.max(1, this.width - 2)));
  }

  private commands(): Command[] {
    const { actions, selected, period } = this;
    const conflict = this.conflicts.find(({ id }) => selected && id === idOf(selected)) ?? this.conflicts[0];
    const isToday = period.end > this.now;
    return [
      ...(selected && this.overlaps.has(selected)
        ? [{ label: 'Mend', key: 'x', run: () => actions.removeOverlap(selected) }]
        : []),
      ...(conflict ? [{ label: 'Versions', key: 'v', run: () => actions.chooseVersion(conflict) }] : []),
      { label: 'Add', key: 'a', run: () => actions.add(period, selected) },
      ...(isToday ? [{ label: 'Begin', key: 'b', run: () => actions.beginEarlier() }] : []),
      ...(selected
        ? [
            { label: 'Task', key: 'enter', run: () => actions.giveToTask(selected) },
            { label: 'Move', key: 'o', run: () => actions.move(selected) },
            { label: 'Length', key: 'l', run: () => actions.resize(selected) },
            { label: 'Delete', key: 'd', run: () => actions.askToRemove(selected) },
            { label: 'Split', key: 's', run: () => actions.split(period, selected) },
            { label: 'Note', key: 'n', run: () => actions.annotate(selected) },
          ]
        : []),
      ...(this.model.undos.isEmpty ? [] : [{ label: 'Undo', run: () => this.undo() }]),
    ];
  }

  /** Follows an entry that was changed, even to another day. */
  private show(entry: FocusEntry): void {
    if (within([entry], this.period).length === 0) this.instant = startOf(entry);
    this.update();
    this.list.select(this.entries.findIndex((listed) => idOf(listed) === idOf(entry)));
  }

  private totalText(): string {
    const { focusMs, focuses } = tallyOf(within(countedOnce(this.entries), this.period));
    return `${spanText(focusMs)} · ${focusesText(focuses)}`;
  }

  private items(): TimelineItem[] {
    const { timer } = this.model;
    const items = this.entries.map((entry): TimelineItem => ({
      ...this.palette(entry.projects[0]),
      stretches: entry.stretches,
      overlapping: this.overlaps.get(entry)?.flatMap(({ stretches }) => stretches),
      state: entry === this.selected ? 'selected' : 'logged',
    }));
    const stretches = this.period.end > this.now ? focusedUntil(timer, this.now) : [];
    return [...items, { ...this.palette(projectsOf(timer.task ?? '')[0]), stretches, state: 'under way' }];
  }

  private chartIn(area: Rect): TimelineChart {
    return new TimelineChart(
      hoursInUse(this.period, this.items()),
      inset(lineOf(area, 0, area.rows - COUNTER_ROWS), 2, 0),
    );
  }

  private drawDay(canvas: Canvas, area: Rect): void {
    this.drawBackground(canvas, area, COUNTER_ROWS);
    this.chartIn(area).draw(canvas, this.items(), this.now);
  }

  private drawListBackground(canvas: Canvas, area: Rect): void {
    canvas.fill(area, CAFE_COLOURS.panel);
    const text = this.underWay ? 'Nothing is logged yet.' : 'Nothing is logged on this day.';
    const { faint } = CAFE_COLOURS;
    if (this.entries.length === 0) drawEnds(canvas, inset(area, 1, 0), text, '', faint, faint);
  }

  private paintRow(canvas: Canvas, { item, area, isSelected }: ListRow<LoggedEntry>): void {
    const { colour, mark } = this.palette(item.projects[0]);
    const [part] = within([item], this.period);
    const times = timesText(startOf(part), endOf(part));
    const gap = area.cols >= 60 ? 2 : 1;
    if (isSelected) drawHighlight(canvas, area, THEME.raised);
    canvas.text(area.col + 1, area.row, times, {
      fg: isSelected ? THEME.accent : THEME.muted,
      bold: isSelected,
      marked: isSelected,
    });
    if (this.overlaps.has(item)) canvas.text(area.col, area.row, '!', { fg: THEME.warning, bold: true });
    const col = area.col + 1 + times.length + gap;
    canvas.text(col, area.row, chartPainter(canvas).bullet(part.finished ? '●' : '○', mark), { fg: colour });
    const rest = { ...area, col: col + 2, cols: area.col + area.cols - col - 3 };
    if (rest.cols < 7) return;
    const fg = item.task === null ? CAFE_COLOURS.faint : THEME.ink;
    const title =
      (item.task === null ? 'no task' : nameOf(item.task, this.record.links)) + partText(part, item);
    const time = spanText(this.spans[this.entries.indexOf(item)]);
    drawEnds(canvas, rest, '', time, fg, THEME.muted);
    const line =
      area.rows > 1 ? lineOf(inset(area, 2, 0), 1) : { ...rest, cols: rest.cols - time.length - 1 };
    drawEnds(canvas, line, title, '', fg, fg);
    const used = textWidth(title) + 2;
    if (item.note && line.cols > used)
      canvas.text(line.col + used, line.row, truncate(item.note, line.cols - used), { fg: THEME.muted });
  }
}
