import { drawPortrait } from '../../../arcade/players/portraits.js';
import type { Ending, Round, View } from '../../../arcade/round.js';
import { forEachSeat, otherSeat, SEATS, type Pair, type Seat } from '../../../arcade/rules/contest.js';
import { drawScoreboard, drawTurnCard, pips } from '../../../arcade/versus/contestants.js';
import type { Contestant } from '../../../arcade/versus/versus.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, inset, rectOf } from '../../../graphics/geometry.js';
import { drawPanel } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { SKY } from '../art/colours.js';
import { drawMeadow } from '../art/meadow.js';
import type { LettersView } from '../letters-view.js';
import { pageOf } from '../view/layout.js';
import { waitsOf } from './rules/head-start.js';
import { FOUND_MS, scoresOf, seekerOf, type RaceState } from './rules/race.js';

const seconds = (ms: number): string => (ms / 1000).toFixed(1);

/** The heap over a scoreboard, or between turns the card of whoever is next. */
export class RaceView implements View<never> {
  /** Else a pause would be time to look for the letter. */
  readonly hidesWhenPaused = true;
  private readonly state: RaceState;

  constructor(
    private readonly round: Round<RaceState>,
    private readonly players: Pair<Contestant>,
    private readonly heapView: () => LettersView,
  ) {
    this.state = round.state;
  }

  show(): void {}

  advance(): void {
    this.heapView().advance();
  }

  draw(canvas: Canvas): void {
    const { state, players } = this;
    const { sign, foundRow } = pageOf(canvas);
    if (state.phase === 'waiting') {
      canvas.fill(canvas.area, SKY);
      if (!canvas.plain) drawMeadow(canvas, boxOf(canvas.area), boxOf(foundRow).y);
      drawTurnCard(canvas, players[seekerOf(state)!], [...this.timeLines(), 'Click, or press Enter']);
    } else this.heapView().draw(canvas);
    if (state.phase === 'found') {
      // The finder takes the letter's place on the sign, for a child who cannot read the names.
      const { picture, colour } = players[state.finder!];
      drawPanel(canvas, rectOf(sign), { ...THEME, paper: canvas.plain ? THEME.paper : colour });
      drawPortrait(canvas, inset(rectOf(sign), 2, 1), picture);
    }
    const scores = scoresOf(state).map((score) => pips(score, state.toWin)) as Pair<string>;
    drawScoreboard(canvas, foundRow, players, scores, this.note());
  }

  nextFrameIn(): number | undefined {
    const { phase, now, since, freeAt } = this.state;
    if (phase === 'waiting') return undefined;
    // A wait is shown in whole seconds.
    const waits = phase === 'found' ? [since + FOUND_MS - now] : freeAt.map((at) => at - now);
    const changes = waits.filter((ms) => ms > 0).map((ms) => ms % 1000 || 1000);
    const wait = Math.min(this.heapView().nextFrameIn() ?? Infinity, ...changes);
    return wait < Infinity ? wait : undefined;
  }

  ending(): Ending | undefined {
    const { state } = this;
    return state.now - state.since < FOUND_MS ? undefined : { title: '', score: scoresOf(state).join('-') };
  }

  private timeText(seat: Seat): string {
    const { took, added } = this.state.times[seat]!;
    return `${this.players[seat].name} ${seconds(took)}${added > 0 ? ` + ${added / 1000}` : ''} s`;
  }

  /** The time to beat, or both times for the letter that has just been decided. */
  private timeLines(): string[] {
    const { times, winners } = this.state;
    const timed = SEATS.filter((seat) => times[seat]);
    if (timed.length < 2) return timed.map((seat) => `To beat: ${this.timeText(seat)}`);
    const winner = winners.at(-1)!;
    return [`${this.timeText(winner)} beat ${this.timeText(otherSeat(winner))}`];
  }

  private note(): string {
    const { state, players } = this;
    const { phase, now, freeAt, times, winners, finder } = state;
    const seeker = seekerOf(state);
    if (this.round.match.isDecided || (phase === 'found' && (seeker === undefined || times.every(Boolean))))
      return `★ ${players[winners.at(-1)!].name} ★`;
    if (phase === 'found') return this.timeText(finder!);
    const left = seeker === undefined ? forEachSeat((seat) => freeAt[seat] - now) : waitsOf(state.headStart);
    const held = left[0] > left[1] ? 0 : 1;
    const count = Math.ceil(left[held] / 1000);
    if (count <= 0) return seeker === undefined ? 'Go!' : `${players[seeker].name}'s turn`;
    return seeker === undefined
      ? `${players[held].name} waits ${count}`
      : `${players[held].name} +${count} s`;
  }
}
