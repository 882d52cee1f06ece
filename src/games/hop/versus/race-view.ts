import type { GameScreen } from '../../../arcade/game.js';
import { Round, type Ending, type View } from '../../../arcade/round.js';
import { forEachSeat, otherSeat, SEATS, type Pair, type Seat } from '../../../arcade/rules/contest.js';
import { drawCaption, drawNameTag, drawTurnCard } from '../../../arcade/versus/contestants.js';
import type { Contestant } from '../../../arcade/versus/versus.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, lineOf, type Rect } from '../../../graphics/geometry.js';
import { textWidth, wrap } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { musicFor } from '../play/sounds.js';
import { WorldView } from '../play/world-view.js';
import { TICKS_PER_SECOND } from '../rules/feel.js';
import type { World } from '../rules/state.js';
import { formatTicks, gearSegments } from '../view/status.js';
import { splitHints } from './controls.js';
import { splitPanes } from './panes.js';
import { finishOf, isDone, nextRunner, runningSeats, ticksLeft, type RaceState } from './rules/race.js';

const ENDING_TICKS = 80;
const HINT_TICKS = 5 * TICKS_PER_SECOND;
const WARNING_TICKS = 10 * TICKS_PER_SECOND;
/** The columns to the right of the track, for gear and the clock. */
const READOUT_COLS = 24;
/** What a line of the last card holds in the smallest window. */
const MOST_LINE_COLS = 60;
const NEWS_ROW = 2;

/** Two runs a tick apart differ in the second decimal. */
const timeText = (ticks: number): string => formatTicks(ticks, 2);

/** One runner's view, in which the other is the ghost. */
class RunView extends WorldView {
  rival: () => World | undefined = () => undefined;

  override get ghost(): World | undefined {
    return this.rival();
  }
}

export class RaceView implements View<never> {
  readonly isPixelArt = true;
  private readonly state: RaceState;
  private readonly views: Pair<RunView>;

  constructor(
    private readonly round: Round<RaceState>,
    private readonly screen: GameScreen,
    private readonly players: Pair<Contestant>,
    private readonly title: string,
    readonly pauseCommands: View['pauseCommands'],
  ) {
    this.state = round.state;
    this.views = forEachSeat((seat) => this.viewOf(seat));
    screen.sound.playMusic(musicFor(this.views[0].level.world));
  }

  show(): void {}

  advance(): void {
    if (nextRunner(this.state) === undefined) for (const seat of this.shownSeats) this.views[seat].advance();
    if (this.round.match.isDecided && this.sinceRun === 1) this.close();
  }

  draw(canvas: Canvas): void {
    const { state, players } = this;
    if (state.isSplit) canvas.fill(canvas.area, THEME.paper);
    for (const seat of this.shownSeats) {
      const pane = this.paneOf(seat);
      this.views[seat].draw(canvas);
      this.drawHeader(canvas, lineOf(pane, 0), seat);
      this.drawNews(canvas, pane, seat);
    }
    const next = nextRunner(state);
    if (next === undefined) return;
    const other = otherSeat(next);
    const toBeat = isDone(state, other) ? this.resultOf(other) : this.title;
    drawTurnCard(canvas, players[next], [toBeat, 'Press Enter to start']);
  }

  nextFrameIn(): number | undefined {
    const isOver = this.round.match.isDecided && this.sinceRun > ENDING_TICKS;
    return isOver || nextRunner(this.state) !== undefined ? undefined : 0;
  }

  ending(): Ending | undefined {
    if (this.sinceRun < ENDING_TICKS) return undefined;
    const results = SEATS.map((seat) => this.resultOf(seat));
    const both = results.join(' · ');
    return { title: '', lines: textWidth(both) > MOST_LINE_COLS ? results : [both], footnote: this.title };
  }

  close(): void {
    this.screen.sound.playMusic([]);
  }

  private get sinceRun(): number {
    return this.state.now - this.state.ranAt;
  }

  private get shownSeats(): Seat[] {
    const { state } = this;
    if (state.isSplit && splitPanes(this.screen.view)) return SEATS;
    return [nextRunner(state) ?? state.turn ?? state.first];
  }

  private paneOf(seat: Seat): Rect {
    const { view } = this.screen;
    return (this.state.isSplit && splitPanes(view)?.[seat]) || { col: 0, row: 0, ...view };
  }

  private rivalOf(seat: Seat): World | undefined {
    const { isSplit, runs, ghost } = this.state;
    return (isSplit ? runs[otherSeat(seat)] : ghost)?.state.world;
  }

  /** A run is a round of its own, which the race advances and its view listens to. */
  private viewOf(seat: Seat): RunView {
    const below = (pane: Rect): Rect => lineOf(pane, 1, Math.max(1, pane.rows - 1));
    const { view } = new Round(this.state.runs[seat], this.round.setup, (run) => {
      const view = new RunView(run, this.screen, () => boxOf(below(this.paneOf(seat))));
      view.rival = () => this.rivalOf(seat);
      return { view, controls: { keys: () => [] } };
    });
    return view as RunView;
  }

  private resultOf(seat: Seat): string {
    const ticks = finishOf(this.state, seat);
    const share = this.state.furthest[seat];
    return `${this.players[seat].name} ${ticks === undefined ? `got ${share}% of the way` : timeText(ticks)}`;
  }

  /** The runner's name, a track that shows both runners between the start and the flag, gear and the clock. */
  private drawHeader(canvas: Canvas, row: Rect, seat: Seat): void {
    const { state, players } = this;
    const { world } = state.runs[seat].state;
    const nameCols = Math.max(...players.map(({ name }) => textWidth(name))) + 2;
    const [left, length] = [row.col + nameCols + 1, row.cols - nameCols - READOUT_COLS];
    canvas.fill(row, THEME.paper);
    drawNameTag(canvas, { ...row, cols: nameCols }, players[seat], players[seat].name);
    canvas.text(left, row.row, '·'.repeat(length) + (canvas.plain ? 'F' : '★'), { fg: THEME.muted });
    for (const [runner, at, mark] of [
      [otherSeat(seat), this.rivalOf(seat), '○'],
      [seat, world, '●'],
    ] as const) {
      const progress = at?.status === 'won' ? 1 : at && state.progressAt(at.hero);
      if (progress !== undefined)
        canvas.text(left + Math.round(progress * length), row.row, mark, {
          fg: players[runner].colour,
          bold: true,
        });
    }
    const end = row.col + row.cols - 1;
    let col = end - canvas.text(end, row.row, formatTicks(world.tick), { fg: THEME.ink, align: 'right' });
    for (const [text, fg] of gearSegments(world, 3))
      if (col - textWidth(text) > left + length + 2)
        col -= canvas.text(col - 1, row.row, text, { fg, bold: true, align: 'right' }) + 1;
  }

  /** The runner's keys at the start, the seconds that are left near the end, and then their result. */
  private drawNews(canvas: Canvas, pane: Rect, seat: Seat): void {
    const { state, round } = this;
    const player = this.players[seat];
    const left = ticksLeft(state, seat);
    const say = (text: string, row = NEWS_ROW): void => drawCaption(canvas, lineOf(pane, row), player, text);
    if (round.match.isDecided && this.sinceRun >= ENDING_TICKS) return;
    if (isDone(state, seat)) return say(this.resultOf(seat));
    if (!runningSeats(state).includes(seat)) return;
    if (left <= WARNING_TICKS) return say(`${Math.ceil(left / TICKS_PER_SECOND)} to go`);
    if (!state.isSplit || (round.count === 0 && state.runs[seat].time >= HINT_TICKS)) return;
    const hints = wrap(
      splitHints(seat, canvas.plain, this.views[seat].level.moves).join(' · '),
      pane.cols - 6,
    );
    // The count stands in the window's middle, over the top of a lower pane.
    const first = pane.row > 0 ? pane.rows - hints.length : NEWS_ROW;
    hints.forEach((line, down) => say(line, first + down));
  }
}
