import type { GameScreen } from '../../arcade/game.js';
import type { Controls, Question, Round } from '../../arcade/round.js';
import { keyPressed, type InputEvent } from '../../terminal/events.js';
import type { KeyRow } from '../../ui/keys.js';
import { canFlip, offersSecondChance, SECOND_CHANCE_PRICE } from './rules/adventure.js';
import type { AdventureAction } from './rules/play.js';
import type { BridgeState } from './rules/state.js';

const HELD_KEYS = [
  { keys: [], shown: 'hold space or mouse', label: 'grow' },
  { keys: [], shown: 'let go', label: 'drop' },
];
const TAPPED_KEYS = [
  { keys: ['space'], label: 'grow' },
  { keys: ['enter'], label: 'drop' },
  { keys: [], shown: 'mouse', label: 'hold, let go' },
];
/** Without releases, presses this close together are a key's auto-repeat. */
const REPEAT_GAP_MS = 90;

export class BridgeControls implements Controls {
  private tappedAt = -Infinity;

  constructor(
    private readonly round: Round<BridgeState, AdventureAction>,
    private readonly screen: GameScreen,
  ) {}

  keys(): KeyRow[] {
    const { round } = this;
    const [grow, drop, ...mouse] = this.screen.reportsReleases ? HELD_KEYS : TAPPED_KEYS;
    if (!round.state.adventure) return [grow, drop, ...mouse];
    const run = (key: string): void => round.act(key === 'down' ? 'under' : 'up');
    return [grow, drop, { keys: ['down', 'up'], shown: 'tap or ↑↓', label: 'flip', run }, ...mouse];
  }

  handle(event: InputEvent): boolean {
    const { round, screen } = this;
    const action = this.actionOf(event);
    if (action === 'press' && screen.preferences.settings.bridgeGuide) round.act('guide');
    if (action) round.act(action);
    return action !== undefined;
  }

  letGo(): void {
    this.round.act('suspend');
  }

  question(): Question | undefined {
    const { round } = this;
    if (!offersSecondChance(round.state)) return undefined;
    return {
      title: 'A second chance?',
      lines: [
        `It costs ${SECOND_CHANCE_PRICE} of your ${round.state.adventure!.honey} honey, and marks the score with *.`,
      ],
      actions: [
        { label: 'Finish', key: 'n', run: () => round.act('finish') },
        { label: 'Try that gap again', key: 'y', run: () => round.act('retry') },
      ],
    };
  }

  /** Where releases are not reported Space only ever starts the stick, so its auto-repeat cannot drop it. */
  private actionOf(event: InputEvent): AdventureAction | undefined {
    if (event.type === 'mouse')
      return event.action === 'press' ? this.tap(true) : event.action === 'release' ? 'release' : undefined;
    if (event.type !== 'key' || event.action === 'repeat') return undefined;
    if (event.action === 'release') return event.key === 'space' ? 'release' : undefined;
    const key = keyPressed(event);
    return key === 'enter' ? 'release' : key === 'space' ? this.tap(this.screen.reportsReleases) : undefined;
  }

  private tap(hasRelease: boolean): AdventureAction | undefined {
    const { state, time } = this.round;
    const isRepeat = !hasRelease && time - this.tappedAt < REPEAT_GAP_MS;
    this.tappedAt = time;
    if (canFlip(state)) return isRepeat ? undefined : state.adventure!.isUnder ? 'up' : 'under';
    // An early press is kept for the next stick until it is released. A tap has no release, so an early one is ignored.
    const isTooEarly =
      state.phase === 'turning' ||
      state.phase === 'walking' ||
      (state.adventure && state.phase === 'transitioning');
    return hasRelease || !isTooEarly ? 'press' : undefined;
  }
}
