import { parse } from 'node:path';
import type { GameContext } from '../../../arcade/game.js';
import type { Round } from '../../../arcade/round.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { finished } from '../../../core/sliced.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { printable } from '../../../terminal/printable.js';
import { Button, type Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { modeOfFile } from '../own-levels.js';
import { playTrial } from '../play/trial.js';
import { HopProgress } from '../progress.js';
import type { Point } from '../rules/level.js';
import type { HopState } from '../rules/rules.js';
import { wins } from '../shelf/rules/finish.js';
import { showShare } from '../shelf/share-dialog.js';
import { BrushSidebar, SIDEBAR_COLS } from './brush-sidebar.js';
import { askPlace, askSignWords, showDetails } from './dialogs.js';
import { FileSync } from './file-sync.js';
import { cursorKeys, row, selectionKeys } from './key-rows.js';
import { LevelPane } from './level-pane.js';
import { OverviewScene } from './overview-scene.js';
import { PaletteScene } from './palette-scene.js';
import { brushFor } from './rules/brushes.js';
import { textOf } from './rules/document.js';
import { characterAt } from './rules/draft.js';
import { SIGN } from './rules/edits.js';
import { startAt, trailOf } from './rules/trajectories.js';
import { DraftCheck } from './rules/draft-check.js';
import { TOOLS, EditorModel } from './rules/editor-model.js';
import type { EditedFile } from './edited-file.js';
import { drawCaption } from './view/caption.js';
import { drawStatusLine } from './view/status-line.js';

const POLL_MS = 300;
const SCROLLERS = { '←': [-8, 0], '↑': [0, -3], '↓': [0, 3], '→': [8, 0] };
const SCROLLERS_COLS = 15;
/** In a narrower window, Redo is under More. */
const TOOLBAR_COLS = 78;

const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Hop's level editor. */
export class EditorScene extends ArcadeScene {
  private readonly model: EditorModel;
  private readonly sync: FileSync;
  private readonly pane: LevelPane;
  private readonly sidebar: BrushSidebar;
  private readonly toolbar: ButtonGroup;
  private readonly scrollers: ButtonGroup;
  private readonly allBrushes: Button;
  private draftCheck: DraftCheck;
  private stopCheck?: () => void;
  /** Where the run that is being played began. */
  private playedFrom?: Point;
  private judgedRound?: Round;
  private markPlace = -1;

  constructor(
    stage: Stage,
    private readonly context: GameContext,
    private readonly file: EditedFile,
  ) {
    super(stage);
    const model = (this.model = new EditorModel(file.saved));
    this.sync = new FileSync(stage, model, file);
    this.draftCheck = new DraftCheck(model.draft);
    this.pane = new LevelPane(
      this,
      model,
      () => this.draftCheck,
      () => this.release(),
    );
    this.sidebar = new BrushSidebar(this, model, () => stage.look.plain);
    const flat = {
      takesFocus: false,
      face: (canvas: Canvas, area: Rect, { command: { label } }: Button): void =>
        drawCaption(canvas, area, label, label === capital(model.tool)),
    };
    this.toolbar = new ButtonGroup(this, () => this.toolbarCommands(), flat);
    const scroll = Object.entries(SCROLLERS).map(([label, [dx, dy]]) => ({
      label,
      run: () => this.pane.pan(dx, dy),
    }));
    this.scrollers = new ButtonGroup(this, scroll, flat);
    this.allBrushes = new Button(this, { label: 'Brushes…', run: () => this.showPalette() }, flat);
    this.after(0, () => this.sync.recover());
    this.every(POLL_MS, () => this.poll());
    this.onClose(() => {
      this.pauseCheck();
      stage.attempt(() => this.sync.close());
    });
  }

  keys(): KeyRow[] {
    const { model, pane, stage } = this;
    const rows: KeyRow[] = [
      { keys: ['space', 'enter'], label: this.pressLabel(), about: 'use the tool', run: () => this.press() },
      ...(model.gesture ? [] : this.commands()),
      ...cursorKeys(model, pane),
      ...(model.gesture ? this.viewCommands() : []),
      ...TOOLS.map((tool): KeyRow => ({
        keys: [tool[0]],
        label: `${tool} tool`,
        listed: 'help',
        run: () => model.use(tool),
      })),
      {
        keys: [...'123456789'],
        shown: '1-9',
        label: 'a brush at hand',
        listed: 'help',
        run: (key) => this.sidebar.takeAt(Number(key) - 1),
      },
      stage.sharedKeys.help,
    ];
    const leave = (): void => this.sync.leave(() => this.close());
    if (!model.gesture && !model.selection)
      return [...rows, { keys: ['q', 'escape'], label: 'leave', run: leave }];
    return [
      ...rows,
      { keys: ['q'], label: 'leave', listed: 'help', run: leave },
      { keys: ['escape'], label: 'cancel', run: () => model.cancel() },
    ];
  }

  help(): Help {
    const lines = [
      'Take a brush and a tool, then drag, or press Space at each end. Lifts, ferries and arenas are dragged out whole. The wheel scrolls.',
      '',
      'A green edge is a floor that the checker reached, and an orange dashed one is a floor that it did not. A red ! is a problem: put the cursor on it to read it. Pink dots are your last run.',
    ];
    return { title: 'The editor', lines };
  }

  override setActive(active: boolean): void {
    const { playedFrom, context, model } = this;
    if (!active || !playedFrom || !context.round) return;
    const { level, bounds } = model.draft;
    const { match, setup, time } = context.round;
    this.keepWinningRun();
    const trail = trailOf(level, playedFrom, { setup, log: match.log, time });
    this.pane.trail = trail.map((print) => ({ ...print, y: print.y + bounds.top }));
    this.playedFrom = undefined;
  }

  protected override layOut(area: Rect): void {
    const { cols, rows } = area;
    const side = { col: cols - SIDEBAR_COLS, cols: SIDEBAR_COLS };
    this.toolbar.place(lineOf(area, 0));
    this.pane.place({ col: 0, row: 1, cols: side.col - 1, rows: rows - 2 });
    this.sidebar.place({ ...side, row: 1, rows: rows - 3 });
    this.allBrushes.place({ ...side, row: rows - 2, rows: 1 });
    this.scrollers.place({ col: cols - SCROLLERS_COLS, row: rows - 1, cols: SCROLLERS_COLS, rows: 1 });
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { name, isSaved } = this.sync;
    canvas.fill(area, THEME.night);
    const line = { col: 1, row: area.rows - 1, cols: area.cols - SCROLLERS_COLS - 2, rows: 1 };
    drawStatusLine(canvas, line, this.model, this.draftCheck, isSaved ? name : `${name}*`);
  }

  /** Commands with a key and an entry under "More". While there is a selection, those for it come first. */
  private commands(): KeyRow[] {
    const { model, pane, stage } = this;
    const onSelection = selectionKeys(model, stage);
    const others = [
      row(['tab'], 'brushes', () => this.showPalette()),
      row(['p'], 'play', () => this.play()),
      row(['u'], 'undo', () => this.step(-1), true),
      row(['w', 'ctrl+s'], 'save', () => this.sync.save()),
      row(['e'], 'share', () => this.share()),
      row(['n'], 'next problem', () => this.nextProblem()),
      row(['r', 'ctrl+y'], 'redo', () => this.step(1), true),
      ...this.viewCommands(),
      row(['h'], 'details', () => showDetails(stage, model)),
      row(['i'], 'brush from here', () =>
        this.sidebar.take(brushFor(characterAt(model.draft, model.cursor))),
      ),
      row(['t'], 'clear the trail', () => (pane.trail = [])),
    ];
    return model.selection ? [...onSelection, ...others] : [...others, ...onSelection];
  }

  /** These work in the middle of an edit too, so that its far end can be found. */
  private viewCommands(): KeyRow[] {
    const { model, pane, stage } = this;
    const jumpTo = (cell: Point): void => pane.jumpTo(cell);
    return [
      row(['j'], 'go to', () => askPlace(stage, model, jumpTo)),
      row(['o'], 'overview', () =>
        stage.push(new OverviewScene(stage, model, () => this.draftCheck, jumpTo)),
      ),
      row(['z'], 'zoom', () => (pane.isZoomedOut = !pane.isZoomedOut)),
      row(['a'], 'jump arcs', () => (pane.showsArcs = !pane.showsArcs)),
      row(['g'], 'reach marks', () => (pane.showsReach = !pane.showsReach)),
    ];
  }

  private toolbarCommands(): Command[] {
    const asCommand = ({ keys: [key], label, run }: KeyRow): Command => ({
      label: capital(label),
      key,
      run: () => run!(key),
    });
    const shown = ['undo', ...(this.stage.view.cols < TOOLBAR_COLS ? [] : ['redo']), 'play', 'save', 'share'];
    const list = (title: string, actions: Command[]): unknown =>
      this.stage.openDialog({ title, isList: true, actions });
    // One list of them all would not fit the smallest window.
    const edits = selectionKeys(this.model, this.stage).map(asCommand);
    const elsewhere = [...shown, 'brushes', ...edits.map(({ label }) => label.toLowerCase())];
    const more = [
      { label: 'Move, copy, columns…', run: () => list('The selection', edits) },
      ...this.commands()
        .filter(({ label }) => !elsewhere.includes(label))
        .map(asCommand),
    ];
    return [
      ...TOOLS.map((tool) => ({ label: capital(tool), run: () => this.model.use(tool) })),
      ...shown.map((name) => asCommand(this.commands().find(({ label }) => label === name)!)),
      { label: 'More', run: () => list('More', more) },
    ];
  }

  private get isOnSign(): boolean {
    const { draft, cursor, brush, tool } = this.model;
    return characterAt(draft, cursor) === SIGN && brush.character === SIGN && tool !== 'select';
  }

  private pressLabel(): string {
    const { gesture, tool, brush } = this.model;
    if (gesture) return gesture.load ? 'put down' : 'end here';
    return brush.whole && tool !== 'select' ? `place ${brush.name}` : tool;
  }

  private press(): void {
    const { model } = this;
    const hadBegun = model.gesture !== undefined;
    model.press();
    if (hadBegun || !model.takesTwoPresses) this.release();
  }

  private release(): void {
    const wasCarrying = this.model.gesture?.load !== undefined;
    this.model.release();
    if (this.isOnSign && !wasCarrying) askSignWords(this.stage, this.model);
  }

  private step(by: -1 | 1): void {
    if (!this.model.step(by)) this.stage.toast(`Nothing to ${by < 0 ? 'undo' : 'redo'}.`);
  }

  private showPalette(): void {
    const { stage, model } = this;
    stage.push(
      new PaletteScene(stage, model.brush.group, model.draft.level.world, (brush) =>
        this.sidebar.take(brush),
      ),
    );
  }

  private nextProblem(): void {
    const { marks, verdict } = this.draftCheck;
    if (marks.length === 0) return this.stage.toast(verdict === 'checking' ? 'None so far.' : 'No problems.');
    const { at, message } = marks[++this.markPlace % marks.length];
    if (at) this.pane.jumpTo(at);
    this.stage.toast(message);
  }

  private get mode(): string {
    return modeOfFile(this.stage.preferences.storage, this.file.path);
  }

  private share(): void {
    const { stage, model, context, mode } = this;
    const { level, mistakes, doc } = model.draft;
    if (mistakes.length > 0) return stage.toast('Mend its mistakes first: n goes to the next.');
    const named = { ...level, name: printable(level.name || parse(this.file.path).name) };
    showShare(stage, context, [{ mode, level: named, text: textOf(doc) }], () => this.play(level.start));
  }

  /** A run from the start to the flag becomes the author's ghost, and so goes into the level's code. */
  private keepWinningRun(): void {
    const { round } = this.context;
    if (!round || round === this.judgedRound || !round.match.isDecided) return;
    this.judgedRound = round;
    const { level } = this.model.draft;
    const { tick } = (round.state as HopState).world;
    const run = { ...round.match.recording({ mode: this.mode, seed: '' }), time: tick };
    if (finished(wins(level, run))) new HopProgress(this.context).addRun(level, run);
  }

  private play(start?: Point): void {
    const { model, stage } = this;
    model.cancel();
    const { level, bounds } = model.draft;
    const from = start ?? startAt(level, { x: model.cursor.x, y: model.cursor.y - bounds.top });
    if (!from) return stage.toast('There is nowhere to stand yet.');
    this.pauseCheck();
    playTrial(this.context, level, { from, leavesAtOnce: true });
    this.playedFrom = from;
    stage.toast('q goes back to the editor.');
  }

  private pauseCheck(): void {
    this.stopCheck?.();
    this.stopCheck = undefined;
  }

  /** The checker follows the edits, between frames, and rests during play. */
  private poll(): void {
    const { model, sync, playedFrom } = this;
    if (playedFrom) {
      this.keepWinningRun();
      return sync.backUp();
    }
    if (this.draftCheck.draft !== model.draft) {
      this.pauseCheck();
      this.draftCheck = new DraftCheck(model.draft);
    }
    if (!this.draftCheck.isDone) {
      this.stopCheck ??= this.context.inSlices(this.draftCheck.work, () => {});
      this.stage.refresh();
    }
    sync.backUp();
    if (this.stage.layer === this && !model.gesture) sync.takeOutsideChange();
  }
}
