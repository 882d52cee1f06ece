import type { Controls, Round } from '../../../arcade/round.js';
import { otherSeat, type Pair, type Seat } from '../../../arcade/rules/contest.js';
import type { Contestant } from '../../../arcade/versus/versus.js';
import { isClick, type InputEvent } from '../../../terminal/events.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { LettersControls } from '../controls.js';
import { mayPick, seekerOf, type RaceAction, type RaceState } from './rules/race.js';

/** The heap's usual controls, with the mouse given to one player and the keys to the other, or both to each in turn. */
export class RaceControls implements Controls {
  /** Whose input the heap's controls are handling. */
  private picker: Seat = 0;

  constructor(
    private readonly round: Round<RaceState, RaceAction>,
    private readonly players: Pair<Contestant>,
    private readonly heapControls: () => LettersControls,
  ) {}

  pick(letter: number): void {
    this.round.act([this.picker, letter]);
  }

  keys(): KeyRow[] {
    const { round, players } = this;
    const { state } = round;
    const { mouse } = state;
    if (state.phase === 'waiting')
      return [{ keys: ['enter', 'space'], label: 'start', run: () => round.act('go') }];
    const seat = seekerOf(state) ?? otherSeat(mouse!);
    const labels: Record<string, string | undefined> =
      mouse === undefined ? {} : { click: players[mouse].name, '←↑↓→': players[seat].name };
    return this.heapControls()
      .keys()
      .map((row) => ({
        ...row,
        label: labels[row.shown ?? ''] ?? row.label,
        run: (key) => {
          this.picker = seat;
          // The cursor stands still too, or it would be on the letter as the wait ends.
          if (key === 'backspace' || (round.count === 0 && mayPick(state, seat))) row.run?.(key);
        },
      }));
  }

  handle(event: InputEvent): boolean {
    const { round } = this;
    const { state } = round;
    const controls = this.heapControls();
    if (event.type !== 'mouse') return controls.handle(event);
    if (state.phase === 'waiting') return isClick(event) && (round.act('go'), true);
    const { cursor } = controls;
    this.picker = state.mouse ?? seekerOf(state)!;
    const isUsed = controls.handle(event);
    // The cursor belongs to the player with the keys, so the other's mouse must not move it.
    if (state.mouse !== undefined) controls.cursor = cursor;
    return isUsed;
  }

  letGo(): void {
    if (this.round.state.phase === 'seeking') this.round.countDown();
  }
}
