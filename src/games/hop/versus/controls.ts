import type { GameContext } from '../../../arcade/game.js';
import type { Controls, Question, Round } from '../../../arcade/round.js';
import { forEachSeat, SEATS, type Pair, type Seat } from '../../../arcade/rules/contest.js';
import type { Contestant } from '../../../arcade/versus/versus.js';
import { isClick, keyPressed, type InputEvent } from '../../../terminal/events.js';
import type { Command } from '../../../ui/elements/button.js';
import { shownKey, type KeyRow } from '../../../ui/keys.js';
import {
  CONTROL_NAMES,
  keyLabel,
  type Bindings,
  type Control,
  type KeyBindings,
} from '../controls/bindings.js';
import { KeyMapper } from '../controls/key-mapper.js';
import type { Move } from '../rules/level.js';
import { SPLIT_SIZES, splitPanes } from './panes.js';
import { nextRunner, runningSeats, type RaceAction, type RaceState } from './rules/race.js';

/** The usual keys, shared out between the keyboard's halves. */
const SPLIT_KEYS: Record<Control, Pair<string>> = {
  left: ['a', 'left'],
  right: ['d', 'right'],
  stop: ['s', 'down'],
  jump: ['w', 'up'],
  shoot: ['x', 'j'],
  hop: ['z', 'k'],
  stepLeft: ['e', ','],
  stepRight: ['r', '.'],
  dash: ['c', 'l'],
  pound: ['v', 'i'],
  drop: ['b', 'o'],
};

/** One runner's keys on a split screen, such as `a d run` and `w jump`. */
export function splitHints(seat: Seat, plain: boolean, moves: readonly Move[] = []): string[] {
  const hint = (label: string, ...controls: Control[]): string => {
    const shown = controls.map((control) => keyLabel(SPLIT_KEYS[control][seat])).join(' ');
    return `${shownKey({ keys: [], shown, label }, plain)} ${label}`;
  };
  const others = (['stop', 'jump', 'shoot', 'hop', ...moves] as const).filter((move) => move !== 'wall');
  return [hint('run', 'left', 'right'), ...others.map((control) => hint(control, control))];
}

function splitMapper({ screen }: GameContext, seat: Seat): KeyMapper {
  const entries = CONTROL_NAMES.map((control) => [control, [SPLIT_KEYS[control][seat]]]);
  const bindings = Object.fromEntries(entries) as Bindings;
  // The halves are places, so a key's letter counts only where the terminal does not tell its place.
  return new KeyMapper(screen, {
    read: () => bindings,
    keyFinder: () => (event) => event.place ?? event.key,
  });
}

/** Each runner has half of the keyboard on a split screen, and the player's own keys in a turn. */
export class RaceControls implements Controls {
  private readonly halves: Pair<KeyMapper>;
  private readonly whole: KeyMapper;

  constructor(
    private readonly round: Round<RaceState, RaceAction>,
    private readonly context: GameContext,
    private readonly players: Pair<Contestant>,
    bindings: KeyBindings,
  ) {
    this.halves = forEachSeat((seat) => splitMapper(context, seat));
    this.whole = new KeyMapper(context.screen, bindings);
  }

  keys(): KeyRow[] {
    const { state } = this.round;
    if (nextRunner(state) !== undefined) return [{ keys: ['enter'], label: 'start', run: () => this.go() }];
    if (!state.isSplit) return this.whole.keys(state.runs[0].state.level.moves);
    return [
      ...SEATS.map((seat) => ({ keys: [], shown: ['wasd', '←↑↓→'][seat], label: this.players[seat].name })),
      // These lie beside the runners' keys, and a slip must not stop the other's race.
      { keys: ['q', 'p'], label: 'nothing', listed: 'nowhere', run() {} },
    ];
  }

  handle(event: InputEvent): boolean {
    const { round } = this;
    if (nextRunner(round.state) !== undefined) {
      const isGo = isClick(event) || keyPressed(event) === 'enter';
      return isGo && (this.go(), true);
    }
    if (event.type !== 'key') return false;
    const pad = runningSeats(round.state)
      .map((seat) => this.padOf(seat))
      .find((each) => each.handle(event));
    // A key pressed early in the count would make a run or a jump that nobody means by then.
    if (round.count > 1 && !this.context.screen.reportsReleases) pad?.reset();
    if (pad?.hasPending) round.hurry();
    return pad !== undefined;
  }

  beforeTick(): void {
    const { round } = this;
    for (const seat of runningSeats(round.state))
      for (const action of this.padOf(seat).take(round.state.runs[seat].state.world.hero))
        round.act([seat, action]);
  }

  letGo(): void {
    for (const pad of [...this.halves, this.whole]) pad.reset();
    if (runningSeats(this.round.state).length > 0) this.round.countDown();
  }

  /** A runner who is stuck need not keep the other waiting until the time is up. */
  pauseCommands(): Command[] {
    return runningSeats(this.round.state).map((seat) => ({
      label: `${this.players[seat].name} gives up`,
      run: () => this.actFromDialog([seat, 'giveUp']),
    }));
  }

  question(): Question | undefined {
    const { round, context } = this;
    if (!round.state.isSplit || round.match.isDecided || splitPanes(context.screen.view)) return undefined;
    return {
      title: 'No room for a split screen',
      lines: [`Make the window ${SPLIT_SIZES}, or finish the race by turns.`],
      actions: [
        { label: 'It is larger now', run() {} },
        { label: 'Take turns', key: 't', run: () => this.actFromDialog('turns') },
        { label: 'Leave', run: () => context.leaveRound() },
      ],
    };
  }

  /** A dialog closes before its command runs, and so begins a count for a race that may not go on. */
  private actFromDialog(action: RaceAction): void {
    this.round.stopCountdown();
    this.round.act(action);
    this.letGo();
  }

  private go(): void {
    this.round.act('go');
    this.letGo();
  }

  private padOf(seat: Seat): KeyMapper {
    return this.round.state.isSplit ? this.halves[seat] : this.whole;
  }
}
