import type { GameInfo } from '../../arcade/game.js';
import { COLOURS } from './colours.js';
import { practisedIn } from './rules/practice.js';

export const info: GameInfo = {
  id: 'bridge',
  title: 'Bridge',
  tagline: 'Grow a stick, cross the gap',
  modes: [
    { id: 'classic', title: 'Classic', about: 'Grow a stick that just spans the gap.' },
    { id: 'rising', title: 'Rising', about: 'The pillars narrow, and some drift.' },
    { id: 'adventure', title: 'Adventure', about: 'Gather honey through five lands.' },
  ],
  levelTitle: (id) =>
    practisedIn(id)?.replace(/^(.)(.*)/, (_, first, rest) => `${first.toUpperCase()}${rest} practice`),
  twists: [
    {
      id: 'lagoon',
      title: 'All adrift',
      about: 'Every post drifts until your stick lands.',
      mode: 'adventure',
    },
    {
      id: 'canyon',
      title: 'Gusty',
      about: 'The wind hurries the stick, or holds it back.',
      mode: 'adventure',
    },
    { id: 'glacier', title: 'Thaw', about: 'Every pillar melts while you wait.', mode: 'adventure' },
    { id: 'wood', title: 'Wasp season', about: 'Duck under the stick to pass the wasps.', mode: 'adventure' },
  ],
  scoring: 'points',
  colours: COLOURS,
  pages: [
    { label: 'Missions', key: 'g' },
    { label: 'Heroes', key: 'h' },
  ],
  loadAchievements: () => import('./achievements.js'),
  loadGame: () => import('./game.js'),
};
