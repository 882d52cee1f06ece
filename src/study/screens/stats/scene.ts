import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { contains, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate } from '../../../graphics/text.js';
import type { InputEvent } from '../../../terminal/events.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import { Scroller } from '../../../ui/elements/scroller.js';
import type { KeyRow } from '../../../ui/keys.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { changeText, focusesText } from '../../history/rules/charts.js';
import { SPANS, type Span } from '../../history/rules/period.js';
import { reviewOf, roundedReview, type Review } from '../../history/rules/review.js';
import { roundedRows } from '../../history/rules/rounding.js';
import { chartBarsOf, type ChartBar } from '../../history/rules/chart-bars.js';
import { scaleMs, statsOf } from '../../history/rules/stats.js';
import { spanText } from '../../timer/rules/duration.js';
import { CAFE_COLOURS } from '../style.js';
import { askForWords } from './narrow-dialog.js';
import { drawPanel, placePanels } from './panel-layout.js';
import { panelsOf, type StatsPanel } from './panels.js';
import { counterRows, drawPeriodChart, slotsOf } from './period-chart.js';
import { PeriodScene, WOOD_BUTTONS } from './period-scene.js';
import { TimelineScene } from './timeline-scene.js';

const SPAN_NAMES: Record<Span, string> = { day: 'Day', week: 'Week', month: 'Month' };
const TABS_COLS = 36;
const LEAST_COLS_FOR_ONE_LINE = 64;

/** The review of a day, a week or a month. */
export class StatsScene extends PeriodScene {
  protected span: Span = 'week';
  private review: Review = reviewOf([], [], this.period, this.calendar);
  private servings: ChartBar[] = [];
  private panels: StatsPanel[] = [];
  private readonly tabs = new ButtonGroup(
    this,
    [
      ...SPANS.map((span) => ({ label: SPAN_NAMES[span], run: () => (this.span = span) })),
      { label: 'Timeline', run: () => this.showTimeline() },
    ],
    {
      ...WOOD_BUTTONS,
      face: (canvas, area, button) => {
        const { label } = button.command;
        if (label !== SPAN_NAMES[this.span]) return button.paintPill(canvas, area);
        drawHighlight(canvas, area, THEME.accent, true);
        canvas.text(area.col + area.cols / 2, area.row, label.slice(0, area.cols), {
          fg: THEME.night,
          bold: true,
          marked: true,
          align: 'centre',
        });
      },
    },
  );
  private readonly page = new Scroller(this);
  private readonly chart = new Picture(this.page, (canvas, area) => this.drawServings(canvas, area), {
    clickable: true,
  });
  private readonly summary = new Picture(this.page, (canvas, area) => this.drawSummary(canvas, area));
  private readonly panelPictures: Picture[] = [];

  keys(): KeyRow[] {
    return [
      this.closeKey('back', ['escape', 't']),
      ...this.page.keys(),
      ...this.periodKeys(),
      {
        keys: ['1', '2', '3'],
        shown: '1-3',
        label: 'span',
        about: 'a day, a week or a month',
        run: (key) => (this.span = SPANS[Number(key) - 1]),
      },
      {
        keys: ['enter'],
        label: 'timeline',
        about: "mend a day's record",
        run: () => this.showTimeline(),
      },
      {
        keys: ['/'],
        label: 'narrow',
        about: 'only a project, or some words',
        run: () => askForWords(this, this.record.logged, (words) => (this.words = words)),
      },
      ...this.commonKeys(),
    ];
  }

  help(): Help {
    return {
      title: 'Stats',
      lines: [
        'Each glass is a day, or an hour of one, in layers by project. Click it for its timeline.',
        'A focus counts if it ran to its end. One that was cut short still adds its minutes.',
        'The streak counts days with a finished focus or ten minutes, and allows two rest days a week.',
        '"teabreak stats" and "teabreak log" also give these as JSON or CSV.',
      ],
    };
  }

  override onInput(event: InputEvent): boolean {
    if (event.type !== 'mouse' || event.action !== 'press' || !this.chart.hovered) return false;
    const { rect } = this.chart;
    const count = this.servings.length;
    const slots = slotsOf(lineOf(rect, 0, rect.rows - counterRows(rect.cols, count)), count);
    const serving =
      this.servings[slots.findIndex((slot) => contains(slot, { col: event.col, row: slot.row }))];
    if (serving && serving.start <= this.now) this.showTimeline(serving.start);
    return true;
  }

  protected recompute(): void {
    const { span, period, calendar } = this;
    const { entries, tasks } = this.record;
    this.review = roundedReview(reviewOf(entries, tasks, period, calendar, this.record.links));
    this.servings = roundedRows(chartBarsOf(entries, span, period, calendar));
    this.panels = panelsOf(
      this.review,
      statsOf(entries, this.now, calendar),
      calendar,
      this.palette,
      `the ${span} before`,
    );
    for (let index = this.panelPictures.length; index < this.panels.length; index++)
      this.panelPictures.push(
        new Picture(this.page, (canvas, area) =>
          drawPanel(canvas, area, this.panels[index], this.panelPadding),
        ),
      );
  }

  protected override layOut(area: Rect): void {
    const isOneLine = area.cols >= LEAST_COLS_FOR_ONE_LINE;
    const headRows = isOneLine ? 1 : 2;
    this.tabs.place({ ...lineOf(area, 0), cols: isOneLine ? TABS_COLS : area.cols });
    const datesCols = Math.min(area.cols - TABS_COLS, Math.max(44, area.cols - 2 * TABS_COLS));
    this.placeDates(isOneLine ? { ...area, col: TABS_COLS, cols: datesCols } : lineOf(area, 1));
    const below = lineOf(area, headRows, Math.max(1, area.rows - headRows));
    const layOutPage = (page: Rect): void => {
      const rows =
        counterRows(page.cols, this.servings.length) +
        clamp(Math.round(Math.min(page.rows * 0.3, page.cols / 4)), 4, 18);
      const summaryRows = 1 + (!isOneLine && this.comparison ? 1 : 0) + (this.underWay ? 1 : 0);
      this.page.place(page);
      this.chart.place(lineOf(page, 0, rows));
      const gap = area.rows >= 30 ? 1 : 0;
      const panelsTop = rows + gap + summaryRows + gap;
      this.summary.place(lineOf(page, rows + gap, summaryRows));
      const panelsArea = lineOf(page, panelsTop, page.rows - panelsTop);
      placePanels(this.panels, panelsArea, this.panelPadding).forEach((rect, index) =>
        this.panelPictures[index].place(rect),
      );
    };
    layOutPage(below);
    // The scroll bar needs a column.
    if (this.page.overflows) layOutPage({ ...below, cols: Math.max(1, below.cols - 1) });
  }

  private get panelPadding(): number {
    return this.width >= 110 && this.height >= 40 ? 1 : 0;
  }

  /** Today if the period holds it, and else its last day with any focus. */
  private get likeliestDay(): number {
    const worked = this.review.days.findLast(({ focusMs }) => focusMs > 0);
    return this.period.end > this.now ? this.now : (worked?.start ?? this.instant);
  }

  private showTimeline(instant = this.likeliestDay): void {
    this.open(new TimelineScene(this.study, instant));
  }

  private drawServings(canvas: Canvas, area: Rect): void {
    const { servings, palette, now } = this;
    const [above, counter] = this.drawBackground(canvas, area, counterRows(area.cols, servings.length));
    drawPeriodChart(canvas, above, counter, { servings, palette, now, scaleMs: scaleMs(servings) });
  }

  /** Empty if the period before is, since there is then nothing to compare with. */
  private get comparison(): string {
    const { total, before } = this.review;
    if (before.focusMs === 0) return '';
    const change = changeText(total.focusMs, before.focusMs);
    return `${change ? `${change} against` : 'the same as'} the ${this.span} before`;
  }

  private drawSummary(canvas: Canvas, area: Rect): void {
    const { total, before } = this.review;
    const { comparison } = this;
    const isOneLine = this.width >= LEAST_COLS_FOR_ONE_LINE;
    const { col, row, cols } = inset(area, !isOneLine ? 1 : 2 + this.panelPadding, 0);
    let width = canvas.text(col, row, spanText(total.focusMs), { fg: THEME.accent, bold: true });
    width += canvas.text(col + width, row, ` · ${focusesText(total.focuses)}`, { fg: CAFE_COLOURS.cream });
    if (this.words.length > 0) {
      const room = cols - width - (isOneLine ? textWidth(comparison) + 1 : 0);
      canvas.text(col + width, row, truncate(` · ${this.words.join(' ')}`, room), {
        fg: THEME.accent,
        bold: true,
      });
    }
    const style = { fg: total.focusMs > before.focusMs ? CAFE_COLOURS.mint : THEME.muted };
    if (isOneLine) canvas.text(col + cols, row, comparison, { ...style, align: 'right' });
    else if (comparison) canvas.text(col, row + 1, comparison, style);
    if (this.underWay)
      canvas.text(col, row + area.rows - 1, `and ${this.underWay}`, { fg: CAFE_COLOURS.cream });
  }
}
