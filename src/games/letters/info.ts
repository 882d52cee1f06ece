import type { GameInfo } from '../../arcade/game.js';

export const info: GameInfo = {
  id: 'letters',
  title: 'Letters',
  tagline: 'Find A to Z in a pile of tumbled letters',
  modes: [
    { id: 'capitals', title: 'Capitals', about: 'Find the big letters, from A to Z.' },
    { id: 'lower', title: 'Lower case', about: 'Find the small letters, from a to z.' },
    { id: 'hard', title: 'Topsy-turvy', about: 'Hard: the letters lie every which way.' },
    { id: 'typing', title: 'Typing', about: 'Find each letter on your keyboard.' },
  ],
  scoring: 'seconds',
  colours: { paper: 0xfff6e0, ink: 0x3d2f6b, accent: 0xd71565 },
  loadCard: () => import('./card.js'),
  loadGame: () => import('./game.js'),
};
