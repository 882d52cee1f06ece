import type { GameScreen } from '../../arcade/game.js';
import type { Controls, Question, Round } from '../../arcade/round.js';
import { keyPressed, type InputEvent } from '../../terminal/events.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Coach } from './coach.js';
import { canFlip, offersSecondChance, SECOND_CHANCE_PRICE } from './rules/adventure.js';
import type { AdventureAction } from './rules/play.js';
import type { BridgeState } from './rules/state.js';
import type { RunGoals } from './run-goals.js';

const HELD_KEYS = [
  { keys: [], shown: 'hold space or mouse', label: 'grow' },
  { keys: [], shown: 'let go', label: 'drop' },
];
const TAPPED_KEYS = [
  { keys: ['space'], label: 'grow' },
  { keys: ['enter'], shown: 'again or enter', label: 'drop' },
  { keys: [], shown: 'mouse', label: 'hold, let go' },
];

export class BridgeControls implements Controls {
  constructor(
    private readonly round: Round<BridgeState, AdventureAction>,
    private readonly screen: GameScreen,
    private readonly coach: Coach,
    private readonly goals: RunGoals,
  ) {}

  keys(): KeyRow[] {
    const { round } = this;
    const [grow, drop, ...mouse] = this.screen.reportsReleases ? HELD_KEYS : TAPPED_KEYS;
    if (!round.state.adventure) return [grow, drop, ...mouse];
    const run = (key: string): void => this.act(key === 'down' ? 'under' : 'up');
    return [grow, drop, { keys: ['down', 'up'], shown: 'tap or ↑↓', label: 'flip', run }, ...mouse];
  }

  handle(event: InputEvent): boolean {
    const { round, screen } = this;
    const action = this.actionOf(event);
    if (action === 'press' && screen.preferences.settings.bridgeGuide) round.act('guide');
    if (action) this.act(action);
    return action !== undefined;
  }

  /** The stick stands still while a second press is in doubt, so that it drops at the length that it had then. */
  timeLeft(): number {
    const { secondPress, timeLeft } = this.coach;
    if (secondPress.doubtfulAt === undefined) return timeLeft;
    return secondPress.isCertain(this.screen.clock.elapsed()) ? Infinity : 0;
  }

  beforeTick(): void {
    if (this.coach.secondPress.isCertain(this.screen.clock.elapsed())) this.act('release');
  }

  letGo(): void {
    this.act('suspend');
  }

  question(): Question | undefined {
    const { round } = this;
    if (!offersSecondChance(round.state)) return undefined;
    return {
      title: 'A second chance?',
      lines: [
        `It costs ${SECOND_CHANCE_PRICE} of your ${round.state.adventure!.honey + this.goals.earned.honey} honey, and marks the score with *.`,
      ],
      actions: [
        { label: 'Finish', key: 'n', run: () => round.act('finish') },
        { label: 'Try that gap again', key: 'y', run: () => round.act('retry') },
      ],
    };
  }

  private act(action: AdventureAction): void {
    this.coach.note(action);
    this.round.act(action);
  }

  private actionOf(event: InputEvent): AdventureAction | undefined {
    if (event.type === 'mouse')
      return event.action === 'press' ? this.tap(true) : event.action === 'release' ? 'release' : undefined;
    if (event.type !== 'key' || event.action === 'repeat') return undefined;
    if (event.action === 'release') return event.key === 'space' ? 'release' : undefined;
    const key = keyPressed(event);
    return key === 'enter' ? 'release' : key === 'space' ? this.tap(this.screen.reportsReleases) : undefined;
  }

  private tap(hasRelease: boolean): AdventureAction | undefined {
    const { coach } = this;
    const { state } = this.round;
    const isRepeat = !hasRelease && coach.secondPress.isRepeat(this.screen.clock.elapsed());
    if (!hasRelease && state.phase === 'stretching' && state.held) return void this.pressAgain(isRepeat);
    if (canFlip(state)) return isRepeat ? undefined : state.adventure!.isUnder ? 'up' : 'under';
    // An early press is kept for the next stick until it is released. A tap has no release, so an early one is ignored.
    const isTooEarly =
      state.phase === 'turning' ||
      state.phase === 'walking' ||
      (state.adventure && state.phase === 'transitioning');
    if (!hasRelease && isTooEarly) return undefined;
    coach.key = hasRelease ? undefined : 'tapped';
    return 'press';
  }

  private pressAgain(isRepeat: boolean): void {
    const { coach, round } = this;
    const now = this.screen.clock.elapsed();
    const { doubtfulAt = now } = coach.secondPress;
    coach.secondPress.doubtfulAt = isRepeat ? undefined : now;
    if (!isRepeat) return;
    coach.key = 'held';
    // The key was only held, so the stick makes up for the time that it stood still.
    round.elapse(now - doubtfulAt);
  }
}
