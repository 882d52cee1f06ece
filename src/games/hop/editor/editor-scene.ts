import type { GameContext } from '../../../arcade/game.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { Button, type Command } from '../../../ui/elements/button.js';
import { Buttons } from '../../../ui/elements/buttons.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { playTrial } from '../play/trial.js';
import type { Point } from '../rules/level.js';
import { BrushShelf, SHELF_COLS } from './brush-shelf.js';
import { askPlace, askSignWords, showDetails } from './dialogs.js';
import { Keeper } from './keeper.js';
import { cursorKeys, row, selectionKeys } from './key-rows.js';
import { LevelPane } from './level-pane.js';
import { OverviewScene } from './overview-scene.js';
import { PaletteScene } from './palette-scene.js';
import { brushFor } from './rules/brushes.js';
import { characterAt } from './rules/draft.js';
import { SIGN } from './rules/edits.js';
import { startAt, trailOf } from './rules/probes.js';
import { Survey } from './rules/survey.js';
import { TOOLS, Workbench } from './rules/workbench.js';
import type { SheetFile } from './sheet-file.js';
import { drawCaption } from './view/caption.js';
import { drawStatusLine } from './view/status-line.js';

const POLL_MS = 300;
const SCROLLERS = { '←': [-8, 0], '↑': [0, -3], '↓': [0, 3], '→': [8, 0] };
const SCROLLERS_COLS = 15;

const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Hop's level editor. */
export class EditorScene extends ArcadeScene {
  private readonly bench: Workbench;
  private readonly keeper: Keeper;
  private readonly pane: LevelPane;
  private readonly shelf: BrushShelf;
  private readonly toolbar: Buttons;
  private readonly scrollers: Buttons;
  private readonly allBrushes: Button;
  private survey: Survey;
  private stopSurvey?: () => void;
  /** Where the run that is being played began. */
  private playedFrom?: Point;
  private markPlace = -1;

  constructor(
    stage: Stage,
    private readonly context: GameContext,
    file: SheetFile,
  ) {
    super(stage);
    const bench = (this.bench = new Workbench(file.saved));
    this.keeper = new Keeper(stage, bench, file);
    this.survey = new Survey(bench.draft);
    this.pane = new LevelPane(
      this,
      bench,
      () => this.survey,
      () => this.release(),
    );
    this.shelf = new BrushShelf(this, bench);
    const flat = {
      takesFocus: false,
      face: (canvas: Canvas, area: Rect, { command: { label } }: Button): void =>
        drawCaption(canvas, area, label, label === capital(bench.tool)),
    };
    this.toolbar = new Buttons(this, this.toolbarCommands(), flat);
    const scroll = Object.entries(SCROLLERS).map(([label, [dx, dy]]) => ({
      label,
      run: () => this.pane.pan(dx, dy),
    }));
    this.scrollers = new Buttons(this, scroll, flat);
    this.allBrushes = new Button(this, { label: 'Brushes…', run: () => this.showPalette() }, flat);
    this.after(0, () => this.keeper.recover());
    this.every(POLL_MS, () => this.poll());
    this.onClose(() => {
      this.pauseSurvey();
      stage.attempt(() => this.keeper.keepWork());
    });
  }

  keys(): KeyRow[] {
    const { bench, pane, stage } = this;
    const rows: KeyRow[] = [
      { keys: ['space', 'enter'], label: this.pressLabel(), about: 'use the tool', run: () => this.press() },
      ...(bench.gesture ? [] : this.commands()),
      ...cursorKeys(bench, pane),
      ...(bench.gesture ? this.viewCommands() : []),
      ...TOOLS.map((tool): KeyRow => ({
        keys: [tool[0]],
        label: `${tool} tool`,
        listed: 'help',
        run: () => bench.use(tool),
      })),
      {
        keys: [...'123456789'],
        shown: '1-9',
        label: 'a brush at hand',
        listed: 'help',
        run: (key) => this.shelf.takeAt(Number(key) - 1),
      },
      stage.sharedKeys.help,
    ];
    const leave = (): void => this.keeper.leave(() => this.close());
    if (!bench.gesture && !bench.selection)
      return [...rows, { keys: ['q', 'escape'], label: 'leave', run: leave }];
    return [
      ...rows,
      { keys: ['q'], label: 'leave', listed: 'help', run: leave },
      { keys: ['escape'], label: 'cancel', run: () => bench.cancel() },
    ];
  }

  help(): Help {
    const lines = [
      'Take a brush and a tool, then drag, or press Space at each end. Lifts, ferries and arenas are dragged out whole. The wheel scrolls.',
      '',
      'A green edge is a floor that the checker reached, and shade is air that it did not. A red ! is a problem: put the cursor on it to read it. Pink dots are your last run.',
    ];
    return { title: 'The editor', lines };
  }

  override setActive(active: boolean): void {
    const { playedFrom, context, bench } = this;
    if (!active || !playedFrom || !context.round) return;
    const { level, bounds } = bench.draft;
    const { match, setup, time } = context.round;
    const trail = trailOf(level, playedFrom, { setup, log: match.log, time });
    this.pane.trail = trail.map((print) => ({ ...print, y: print.y + bounds.top }));
    this.playedFrom = undefined;
  }

  protected override layOut(area: Rect): void {
    const { cols, rows } = area;
    const side = { col: cols - SHELF_COLS, cols: SHELF_COLS };
    this.toolbar.place(lineOf(area, 0));
    this.pane.place({ col: 0, row: 1, cols: side.col - 1, rows: rows - 2 });
    this.shelf.place({ ...side, row: 1, rows: rows - 3 });
    this.allBrushes.place({ ...side, row: rows - 2, rows: 1 });
    this.scrollers.place({ col: cols - SCROLLERS_COLS, row: rows - 1, cols: SCROLLERS_COLS, rows: 1 });
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { name, isSaved } = this.keeper;
    canvas.fill(area, THEME.night);
    const line = { col: 1, row: area.rows - 1, cols: area.cols - SCROLLERS_COLS - 2, rows: 1 };
    drawStatusLine(canvas, line, this.bench, this.survey, isSaved ? name : `${name}*`);
  }

  /** Each is a key, and an entry under "More". Those for a selection come first while there is one. */
  private commands(): KeyRow[] {
    const { bench, pane, stage } = this;
    const onSelection = selectionKeys(bench, stage);
    const others = [
      row(['tab'], 'brushes', () => this.showPalette()),
      row(['p'], 'play', () => this.play()),
      row(['u'], 'undo', () => this.step(-1), true),
      row(['w', 'ctrl+s'], 'save', () => this.keeper.save()),
      row(['n'], 'next problem', () => this.nextProblem()),
      row(['r', 'ctrl+y'], 'redo', () => this.step(1), true),
      ...this.viewCommands(),
      row(['h'], 'details', () => showDetails(stage, bench)),
      row(['i'], 'brush from here', () => this.shelf.take(brushFor(characterAt(bench.draft, bench.cursor)))),
      row(['t'], 'clear the trail', () => (pane.trail = [])),
    ];
    return bench.selection ? [...onSelection, ...others] : [...others, ...onSelection];
  }

  /** These work in the middle of an edit too, so that its far end can be found. */
  private viewCommands(): KeyRow[] {
    const { bench, pane, stage } = this;
    const jumpTo = (cell: Point): void => pane.jumpTo(cell);
    return [
      row(['j'], 'go to', () => askPlace(stage, bench, jumpTo)),
      row(['o'], 'overview', () => stage.push(new OverviewScene(stage, bench, () => this.survey, jumpTo))),
      row(['z'], 'zoom', () => (pane.isZoomedOut = !pane.isZoomedOut)),
      row(['a'], 'jump arcs', () => (pane.showsArcs = !pane.showsArcs)),
      row(['g'], 'shading', () => (pane.showsReach = !pane.showsReach)),
    ];
  }

  private toolbarCommands(): Command[] {
    const asCommand = ({ keys: [key], label, run }: KeyRow): Command => ({
      label: capital(label),
      key,
      run: () => run!(key),
    });
    const shown = ['undo', 'redo', 'play', 'save'];
    const list = (title: string, actions: Command[]): unknown =>
      this.stage.openDialog({ title, isList: true, actions });
    // One list of them all would not fit the smallest window.
    const edits = selectionKeys(this.bench, this.stage).map(asCommand);
    const elsewhere = [...shown, 'brushes', ...edits.map(({ label }) => label.toLowerCase())];
    const more = [
      { label: 'Move, copy, columns…', run: () => list('The selection', edits) },
      ...this.commands()
        .filter(({ label }) => !elsewhere.includes(label))
        .map(asCommand),
    ];
    return [
      ...TOOLS.map((tool) => ({ label: capital(tool), run: () => this.bench.use(tool) })),
      ...shown.map((name) => asCommand(this.commands().find(({ label }) => label === name)!)),
      { label: 'More', run: () => list('More', more) },
    ];
  }

  private get isOnSign(): boolean {
    const { draft, cursor, brush, tool } = this.bench;
    return characterAt(draft, cursor) === SIGN && brush.character === SIGN && tool !== 'select';
  }

  private pressLabel(): string {
    const { gesture, tool, brush } = this.bench;
    if (gesture) return gesture.load ? 'put down' : 'end here';
    return brush.whole && tool !== 'select' ? `place ${brush.name}` : tool;
  }

  private press(): void {
    const { bench } = this;
    const hadBegun = bench.gesture !== undefined;
    bench.press();
    if (hadBegun || !bench.takesTwoPresses) this.release();
  }

  private release(): void {
    const wasCarrying = this.bench.gesture?.load !== undefined;
    this.bench.release();
    if (this.isOnSign && !wasCarrying) askSignWords(this.stage, this.bench);
  }

  private step(by: -1 | 1): void {
    if (!this.bench.step(by)) this.stage.toast(`Nothing to ${by < 0 ? 'undo' : 'redo'}.`);
  }

  private showPalette(): void {
    const { stage, bench } = this;
    stage.push(
      new PaletteScene(stage, bench.brush.group, bench.draft.level.world, (brush) => this.shelf.take(brush)),
    );
  }

  private nextProblem(): void {
    const { marks, verdict } = this.survey;
    if (marks.length === 0) return this.stage.toast(verdict === 'checking' ? 'None so far.' : 'No problems.');
    const { at, message } = marks[++this.markPlace % marks.length];
    if (at) this.pane.jumpTo(at);
    this.stage.toast(message);
  }

  private play(): void {
    const { bench, stage } = this;
    bench.cancel();
    const { level, bounds } = bench.draft;
    const from = startAt(level, { x: bench.cursor.x, y: bench.cursor.y - bounds.top });
    if (!from) return stage.toast('There is nowhere to stand yet.');
    this.pauseSurvey();
    playTrial(this.context, level, { from, leavesAtOnce: true });
    this.playedFrom = from;
    stage.toast('q goes back to the editor.');
  }

  private pauseSurvey(): void {
    this.stopSurvey?.();
    this.stopSurvey = undefined;
  }

  /** The checker follows the edits, between frames, and rests during play. */
  private poll(): void {
    const { bench, keeper, playedFrom } = this;
    if (playedFrom) return keeper.keepWork();
    if (this.survey.draft !== bench.draft) {
      this.pauseSurvey();
      this.survey = new Survey(bench.draft);
    }
    if (!this.survey.isDone) {
      this.stopSurvey ??= this.context.inSlices(this.survey.work, () => {});
      this.stage.refresh();
    }
    keeper.keepWork();
    if (this.stage.layer === this && !bench.gesture) keeper.notice();
  }
}
