import type { Canvas } from '../graphics/canvas.js';
import { mix } from '../graphics/colour.js';
import { contains, type Rect } from '../graphics/geometry.js';
import { truncate, wrap } from '../graphics/text.js';
import { SETTINGS } from '../storage/settings-table.js';
import { isClick, keyPressed, type InputEvent } from '../terminal/events.js';
import { ButtonGroup, type Action, type Button } from '../ui/buttons.js';
import { stepped } from '../ui/navigation.js';
import { drawPanel } from '../ui/panel.js';
import type { Help, KeyHint, Scene } from '../ui/scene.js';
import { TextField } from '../ui/text-field.js';
import { dailySetup, streak } from './daily.js';
import { localDate } from '../core/local-date.js';
import { MIN_GAME_SIZE, type Mode } from './game.js';
import type { GameTable } from './game-table.js';
import { finishedDailies, lastMode } from './played.js';
import { readSave } from './saves.js';
import { formatScore } from './scores.js';
import { ScoresScene } from './scores-scene.js';

export interface TitleOptions {
  mode?: string;
  /** Start plays today's daily game. */
  daily?: boolean;
}

interface TitleLayout {
  panel: Rect;
  buttons: Button[];
  modeButton?: Button;
  notesRow: number;
}

const PANEL_COLS = 26;
const NOTE_ROWS = 4;

/** A game's cover, with its menu beside it. */
export class TitleScene implements Scene {
  readonly minSize = MIN_GAME_SIZE;
  readonly toastsAtTop = true;
  private readonly buttons: ButtonGroup;
  private mode: Mode;
  private hasSave = false;
  private isModePicked = false;
  private notes: string[] = [];

  constructor(
    private readonly table: GameTable,
    private readonly options: TitleOptions,
  ) {
    const { modes, id } = table.info;
    // A seed is shared between friends, so it must not depend on what each of them played last.
    const wanted = options.daily
      ? undefined
      : (options.mode ?? (table.fixedSeed === undefined ? lastMode(id) : undefined));
    this.mode = modes.find((mode) => mode.id === wanted) ?? modes[0];
    this.buttons = new ButtonGroup(table.stage.sound);
  }

  setActive(active: boolean): void {
    if (!active) return;
    const save = readSave(this.table.info.id);
    const { daily, mode } = this.options;
    const seed = daily ? dailySetup(this.table.info, localDate(new Date())).seed : this.table.fixedSeed;
    const isAnotherGame =
      (seed !== undefined && seed !== save?.setup.seed) || (mode !== undefined && mode !== save?.setup.mode);
    this.hasSave = save !== undefined;
    // A mode that was picked outlasts a look at the help, the scores or the name.
    const isAnotherMode = this.isModePicked && this.mode.id !== save?.setup.mode;
    this.buttons.focus = this.hasSave && (isAnotherGame || isAnotherMode) ? 1 : 0;
    this.writeNotes();
  }

  handle(event: InputEvent): boolean {
    const key = keyPressed(event);
    const { buttons, modeButton } = this.layout();
    const isBackArrow = isClick(event) && modeButton && contains({ ...modeButton.rect, cols: 6 }, event);
    if (modeButton && (key === 'left' || key === 'right' || isBackArrow))
      this.turnMode(key === 'right' ? 1 : -1);
    else if (key === 'escape' || key === 'q') this.table.stage.pop();
    else return this.buttons.handle(event, buttons);
    return true;
  }

  draw(canvas: Canvas): void {
    const { colours } = this.table.info;
    const { panel, buttons, notesRow } = this.layout();
    this.table.game.drawCover(canvas, { col: 0, row: 0, cols: panel.col - 1, rows: canvas.rows });
    drawPanel(canvas, panel, colours);
    this.buttons.draw(canvas, buttons, colours);
    const style = { fg: mix(colours.paper, colours.ink, 0.75), align: 'centre' as const };
    this.notes.forEach((note, index) =>
      canvas.text(panel.col + panel.cols / 2, notesRow + index, note, style),
    );
  }

  keys(): readonly KeyHint[] {
    return [
      { key: 'enter', label: 'choose' },
      { key: '↑↓', label: 'move' },
      ...(this.hasModes() ? [{ key: '←→', label: 'mode', send: 'right' }] : []),
      { key: 'm', label: this.table.stage.preferences.muted ? 'unmute' : 'mute' },
      { key: '?', label: 'help' },
      { key: 'q', label: 'leave' },
    ];
  }

  help(): Help {
    return { title: `How to play ${this.table.info.title}`, lines: this.table.game.howToPlay(this.table) };
  }

  private start(): void {
    const { table } = this;
    if (this.options.daily) this.playDaily();
    else if (table.game.begin && table.fixedSeed === undefined) table.game.begin(table);
    else table.play(table.newSetup(this.mode.id));
  }

  private hasModes(): boolean {
    return this.table.info.modes.length > 1 && !this.options.daily;
  }

  private playDaily(): void {
    this.table.play(dailySetup(this.table.info, localDate(new Date())));
  }

  private turnMode(by: number): void {
    const { modes } = this.table.info;
    this.mode = modes[stepped(modes.indexOf(this.mode), by, modes.length)];
    this.isModePicked = true;
    // Whoever picks a mode wants a new game in it, not the saved one.
    if (this.hasSave && this.buttons.focus === 0) this.buttons.focus = 1;
    this.table.stage.sound.play('pop');
    this.writeNotes();
  }

  private writeNotes(): void {
    const { info, fixedSeed } = this.table;
    const today = localDate(new Date());
    const best = this.table.best(this.mode.id);
    const days = streak(finishedDailies(info.id), today);
    const about = this.options.daily ? `The daily game for ${today}.` : this.mode.about;
    const facts = [best !== undefined && `best ${formatScore(info, best)}`, days > 0 && `streak ${days}`]
      .filter(Boolean)
      .join(' · ');
    const last = truncate(fixedSeed === undefined ? facts : `seed ${fixedSeed}`, PANEL_COLS - 2);
    this.notes = [...wrap(about, PANEL_COLS - 2).slice(0, NOTE_ROWS - 1), last];
  }

  private askName(): void {
    const { stage } = this.table;
    const field = new TextField(stage.preferences.settings.player, SETTINGS.player.maxLength);
    stage.openDialog({
      title: 'Who is playing?',
      lines: ['The name goes with your scores. It may be empty.'],
      field,
      actions: [
        { label: 'OK', run: () => stage.preferences.change({ player: field.text.trim() }) },
        { label: 'Cancel', run() {} },
      ],
    });
  }

  private layout(): TitleLayout {
    const { table } = this;
    const { stage } = table;
    const { player } = stage.preferences.settings;
    const large: Action[] = [
      ...(this.hasSave ? [{ label: 'Continue', key: 'c', run: () => void table.resume() }] : []),
      { label: 'Start', run: () => this.start() },
    ];
    const mode: Action[] = this.hasModes()
      ? [{ label: `◂ ${this.mode.title} ▸`, run: () => this.turnMode(1) }]
      : [];
    const small: Action[] = [
      ...(this.options.daily ? [] : [{ label: 'Daily game', key: 'd', run: () => this.playDaily() }]),
      ...(table.game.titleActions?.(table) ?? []),
      { label: 'Scores', key: 's', run: () => stage.push(new ScoresScene(stage, table.info, this.mode.id)) },
      { label: player ? `Name: ${player}` : 'Your name', key: 'n', run: () => this.askName() },
    ];

    const { view } = stage;
    const rowsWith = (gap: number): number =>
      2 + large.length * 3 + mode.length + NOTE_ROWS + small.length * (1 + gap);
    const gap = rowsWith(1) <= view.rows - 2 ? 1 : 0;
    const rows = rowsWith(gap);
    const panel = {
      col: view.cols - PANEL_COLS - Math.floor(view.cols ** 2 / 1800),
      row: Math.floor((view.rows - rows) / 2),
      cols: PANEL_COLS,
      rows,
    };
    panel.col = Math.max(panel.col, Math.floor(view.cols * 0.6));
    let row = panel.row + 1;
    const place =
      (height: number, before = 0) =>
      (action: Action): Button => {
        row += before + height;
        return {
          ...action,
          rect: { col: panel.col + 2, row: row - height, cols: PANEL_COLS - 4, rows: height },
        };
      };
    const upper = [...large.map(place(3)), ...mode.map(place(1))];
    const notesRow = row + gap;
    row += NOTE_ROWS;
    return {
      panel,
      notesRow,
      modeButton: upper[large.length],
      buttons: [...upper, ...small.map(place(1, gap))],
    };
  }
}
