import type { GameScreen } from '../../../arcade/game.js';
import type { Controls, Round } from '../../../arcade/round.js';
import { SEATS, type Pair, type Seat } from '../../../arcade/rules/contest.js';
import type { Contestant } from '../../../arcade/versus/versus.js';
import { isClick, keyPressed, type InputEvent } from '../../../terminal/events.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { DuelState } from './rules/duel.js';

/** Far apart, and neither lies beside `q` or `p`, which would stop the duel. */
export const DUEL_KEYS: Pair<string> = ['s', 'k'];
/** Without releases, presses this close together are a key's auto-repeat. */
const REPEAT_GAP_MS = 90;

/** One key for each player, or a click on their half of the window. */
export class DuelControls implements Controls {
  private readonly pressedAt: Pair<number> = [-Infinity, -Infinity];

  constructor(
    private readonly round: Round<DuelState, Seat>,
    private readonly screen: GameScreen,
    private readonly players: Pair<Contestant>,
  ) {}

  keys(): KeyRow[] {
    return [
      ...SEATS.map((seat) => ({
        keys: [DUEL_KEYS[seat]],
        label: this.players[seat].name,
        about: `${this.players[seat].name} drops`,
      })),
      { keys: [], shown: 'click', label: 'your half' },
    ];
  }

  handle(event: InputEvent): boolean {
    const { round, screen, pressedAt } = this;
    if (isClick(event)) return (round.act(event.col < screen.view.cols / 2 ? 0 : 1), true);
    const seat = SEATS.find((each) => DUEL_KEYS[each] === keyPressed(event));
    if (seat === undefined || event.type !== 'key') return false;
    if (event.action === 'press' && round.time - pressedAt[seat] >= REPEAT_GAP_MS) round.act(seat);
    pressedAt[seat] = round.time;
    return true;
  }

  letGo(): void {
    const { phase } = this.round.state;
    if (phase === 'steady' || phase === 'crossing') this.round.countDown();
  }
}
