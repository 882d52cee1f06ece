import type { GameInfo } from '../../arcade/game.js';
import { COLOURS } from './colours.js';

export const info: GameInfo = {
  id: 'letters',
  title: 'Letters',
  tagline: 'Learn the alphabet with a ticklish old tree',
  modes: [
    { id: 'capitals', title: 'Capitals', about: 'Find the big letters, from first to last.' },
    { id: 'lower', title: 'Lower case', about: 'Find the small letters, from first to last.' },
    { id: 'hard', title: 'Topsy-turvy', about: 'Hard: the letters lie every which way.' },
    { id: 'typing', title: 'Typing', about: 'Find each letter on your keyboard.' },
    { id: 'learn', title: 'Learn', about: 'A few letters at a time, with no clock.', isUnscored: true },
    { id: 'trace', title: 'Trace', about: 'Follow the strokes of a big letter.', isUnscored: true },
    { id: 'name', title: 'My name', about: 'Spell your own name, up in the tree.', isUnscored: true },
    { id: 'digits', title: 'Numbers', about: 'Learn 0 to 9, and count the berries.', isUnscored: true },
  ],
  twists: [
    {
      id: 'pictures',
      title: 'Picture day',
      about: 'Find the first letter of each picture.',
      mode: 'capitals',
    },
    { id: 'backwards', title: 'Backwards', about: 'Find the letters from last to first.', mode: 'capitals' },
    {
      id: 'small',
      title: 'Small to big',
      about: 'See a small letter, and find its capital.',
      mode: 'capitals',
    },
    { id: 'jumbled', title: 'Jumbled', about: 'The tree asks for them in any order.', mode: 'capitals' },
  ],
  scoring: 'seconds',
  colours: COLOURS,
  pages: [
    { label: 'Sticker book', key: 'b' },
    { label: 'Story', key: 't' },
  ],
  language: {
    about: "the player's language from now on: en, es, fr, de, ru, or an alphabet file of your own",
    load: () => import('./language.js'),
  },
  loadGame: () => import('./game.js'),
  loadAchievements: () => import('./achievements.js'),
};
