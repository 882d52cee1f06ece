import type { Twist } from '../../arcade/game.js';

/** The daily game takes these in turn. */
export const TWISTS: readonly Twist[] = [
  { id: 'keys', title: 'Locked doors', about: 'Find a key for each of three doors.', mode: 'generated' },
  { id: 'dash', title: 'Long leaps', about: 'Some pits are too wide without a dash.', mode: 'generated' },
  {
    id: 'switches',
    title: 'Red and blue',
    about: 'Switches open walls and lay bridges.',
    mode: 'generated',
  },
  { id: 'pound', title: 'Cellars', about: 'Pound through the floor to get on.', mode: 'generated' },
];
