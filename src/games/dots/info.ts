import type { GameInfo } from '../../arcade/game.js';
import { COLOURS } from './colours.js';
import { FIXED_TWISTS, WEEKLY_TWISTS } from './journey.js';

export const info: GameInfo = {
  id: 'dots',
  title: 'Dots',
  tagline: 'Join the dots, close the loops',
  modes: [
    { id: 'moves', title: 'Moves', about: 'Twenty moves. A loop clears its colour.' },
    { id: 'plain', title: 'Plain', about: 'Twenty moves, with no loops and no power-ups.' },
    { id: 'timed', title: 'Timed', about: 'Sixty seconds on a smaller board.' },
    { id: 'endless', title: 'Endless', about: 'No clock and no count. Finish when you like.' },
    {
      id: 'journey',
      title: 'Journey',
      about: 'Levels without end: weights, ice, fire and blasts.',
      opensMap: 'always',
      isUnscored: true,
    },
  ],
  levelTitle: (id) => (/^level-\d+$/.test(id) ? id.replace('level-', 'Level ') : undefined),
  firstMode: 'journey',
  twists: [...FIXED_TWISTS, ...WEEKLY_TWISTS],
  scoring: 'points',
  colours: COLOURS,
  file: {
    about: 'a level file to play at once',
    options: [],
    examples: ['--mode journey', '--seed mint-1234 --mode timed', 'pond.txt'],
    load: () => import('./open-file.js'),
  },
  loadAchievements: () => import('./achievements.js'),
  pages: [
    { label: 'Journey', key: 'j' },
    { label: 'Looks', key: 'l' },
  ],
  loadGame: () => import('./game.js'),
};
