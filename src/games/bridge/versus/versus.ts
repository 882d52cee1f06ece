import type { GameScreen } from '../../../arcade/game.js';
import { forEachSeat, type Seat } from '../../../arcade/rules/contest.js';
import type { Versus } from '../../../arcade/versus/versus.js';
import { DUEL_KEYS, DuelControls } from './controls.js';
import { DuelView } from './duel-view.js';
import { duelRules, type DuelEvent, type DuelState } from './rules/duel.js';

export const bridgeVersus = (screen: GameScreen): Versus<DuelState, Seat, DuelEvent> => ({
  briefing: () => ({
    about:
      'Both sticks grow by themselves: tap your key to drop yours. A fall loses the bout, and it is best of five.',
    controls: forEachSeat((seat) => [`${DUEL_KEYS[seat].toUpperCase()} drops the stick`]),
  }),
  howToPlay: [
    'You face the same pillars. Both sticks grow by themselves, a little faster at each pillar. Tap your key, or click your half of the window, to drop yours.',
    '',
    'Whoever falls loses the bout. If you both cross all five pillars, more points win it, so aim for the mark. If you both fall, or have the same points, the last stick that was nearer the mark wins.',
    '',
    'Three bouts win the duel.',
  ],
  rules: () => duelRules,
  present: (round, players) => ({
    view: new DuelView(round, screen, players),
    controls: new DuelControls(round, screen, players),
  }),
});
