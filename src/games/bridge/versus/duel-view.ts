import type { GameScreen } from '../../../arcade/game.js';
import { drawPortrait } from '../../../arcade/players/portraits.js';
import type { Ending, Round, View } from '../../../arcade/round.js';
import { drawCaption, drawScoreboard, pips } from '../../../arcade/versus/contestants.js';
import { forEachSeat, otherSeat, SEATS, type Pair, type Seat } from '../../../arcade/rules/contest.js';
import type { Contestant } from '../../../arcade/versus/versus.js';
import { counted } from '../../../core/words.js';
import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, lineOf, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import { positionsOf } from '../rules/motion.js';
import { worldOn } from '../view/columns.js';
import { daylightAt } from '../view/daylight.js';
import { HEROES } from '../view/heroes.js';
import { mediumOf } from '../view/media.js';
import { drawBackdrop, drawCrossing } from '../view/world.js';
import { DUEL_KEYS } from './controls.js';
import { BOUTS_TO_WIN, PILLARS_A_BOUT, winsOf, type DuelEvent, type DuelState } from './rules/duel.js';

/** Half a window shows the hero and the farthest pillar, and little else. */
const IN_VIEW = { up: 172, across: 262 };
const CAMERA_LEAD = 6;
const GROUND_SHARE = 0.25;
/** The day wears on by this score with each bout, so that a fifth is fought at dusk. */
const DAYLIGHT_A_BOUT = 5;
const BEAT_MS = 130;
const LAST_BOUT_MS = 1500;
const SOUNDS = { ready: 'click', grow: 'note-8', bout: 'checkpoint' };

/** The two games side by side, under the score of the duel. */
export class DuelView implements View<DuelEvent> {
  private readonly state: DuelState;
  private beat = 0;

  constructor(
    private readonly round: Round<DuelState>,
    private readonly screen: GameScreen,
    private readonly players: Pair<Contestant>,
  ) {
    this.state = round.state;
  }

  show(events: DuelEvent[]): void {
    for (const happened of events) {
      if (typeof happened === 'string') this.screen.sound.play(SOUNDS[happened]);
      else if (happened.event.kind === 'fell') this.screen.sound.play('fall');
      else if (happened.event.kind === 'landed')
        this.screen.sound.play(happened.event.verdict === 'perfect' ? 'perfect' : 'stick-drop');
    }
  }

  advance(): void {
    const { now, sides } = this.state;
    if (Math.floor(now / BEAT_MS) === this.beat) return;
    this.beat = Math.floor(now / BEAT_MS);
    if (sides.some(({ phase }) => phase === 'stretching')) this.screen.sound.play('stick-grow');
  }

  draw(canvas: Canvas): void {
    const { state, players } = this;
    const cols = Math.floor((canvas.cols - 1) / 2);
    canvas.fill(canvas.area, THEME.paper);
    for (const seat of SEATS) {
      const area = { col: seat * (canvas.cols - cols), row: 1, cols, rows: canvas.rows - 1 };
      canvas.clip(boxOf(area), () => this.drawSide(canvas, area, seat));
    }
    const wins = winsOf(state);
    const scores = forEachSeat((seat) => pips(wins[seat], BOUTS_TO_WIN));
    drawScoreboard(canvas, lineOf(canvas.area, 0), players, scores, this.note());
  }

  nextFrameIn(): number | undefined {
    return this.state.phase === 'ready' || this.hasEnded() ? undefined : 0;
  }

  ending(): Ending | undefined {
    return this.hasEnded() ? { title: '', score: winsOf(this.state).join('-') } : undefined;
  }

  private hasEnded(): boolean {
    return this.round.match.isDecided && this.state.now - this.state.since >= LAST_BOUT_MS;
  }

  /** The bout that is on the screen, from 0. */
  private get bout(): number {
    const { results, phase } = this.state;
    return results.length - Number(phase === 'result');
  }

  private note(): string {
    const { phase, pillar } = this.state;
    const bout = `Bout ${this.bout + 1}`;
    return phase === 'ready' ? bout : `${bout} · pillar ${pillar + 1} of ${PILLARS_A_BOUT}`;
  }

  private drawSide(canvas: Canvas, area: Rect, seat: Seat): void {
    const side = this.state.sides[seat];
    const player = this.players[seat];
    const { camera } = positionsOf(side);
    const world = worldOn(canvas, area, camera + CAMERA_LEAD, IN_VIEW, GROUND_SHARE);
    const [style, medium] = [daylightAt(this.bout * DAYLIGHT_A_BOUT), mediumOf(canvas)];
    drawBackdrop(canvas, world, area, camera, style, medium);
    const rows = Math.max(medium.leastScoreRows, Math.min(8, Math.round(area.rows / 6)));
    const top = lineOf(area, 1, rows);
    const middle = top.col + Math.floor(top.cols / 2);
    drawPortrait(canvas, { ...top, col: middle - 2 * rows - 1, cols: 2 * rows }, player.picture);
    drawBigText(
      canvas,
      String(side.score),
      { ...top, col: middle + 1, cols: top.cols / 2 - 2 },
      { colour: medium.scoreColour ?? medium.inkOn(style), align: 'left' },
    );
    drawCrossing(world, side, style, medium, HEROES[seat]);
    // Over the pillars, where words cannot hide the tip of a stick.
    const caption = this.captionOf(seat);
    if (caption) drawCaption(canvas, lineOf(area, area.rows - 2), player, caption);
  }

  private captionOf(seat: Seat): string | undefined {
    const { phase, isReady, sides, results } = this.state;
    const { phase: own, streak } = sides[seat];
    const key = DUEL_KEYS[seat].toUpperCase();
    if (phase === 'ready') return isReady[seat] ? 'Ready ✓' : `Press ${key} when ready`;
    if (phase === 'steady' || own === 'stretching') return `${key} drops the stick`;
    if (phase === 'crossing') return streak > 0 && own !== 'turning' ? `PERFECT +${1 + streak}` : undefined;
    const { winner, by } = results.at(-1)!;
    if (winner === undefined) return 'A dead heat: again!';
    if (winner !== seat) return undefined;
    const reasons = {
      fall: 'Still standing',
      nearer: 'Nearer the mark',
      points: `Ahead by ${counted(sides[seat].score - sides[otherSeat(seat)].score, 'point')}`,
    };
    return `★ ${reasons[by]} ★`;
  }
}
