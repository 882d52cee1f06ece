import type { GameInfo } from '../../arcade/game.js';

export const info: GameInfo = {
  id: 'dots',
  title: 'Dots',
  tagline: 'Join the dots, close the loops',
  modes: [
    { id: 'moves', title: 'Moves', about: 'Twenty moves. A loop clears its colour.' },
    { id: 'plain', title: 'Plain', about: 'Twenty moves, with no loops and no power-ups.' },
    { id: 'timed', title: 'Timed', about: 'Sixty seconds on a smaller board.' },
    { id: 'endless', title: 'Endless', about: 'No clock and no count. Finish when you like.' },
  ],
  scoring: 'points',
  colours: { paper: 0x2b2748, ink: 0xf6f0ff, accent: 0x3ddc97 },
  loadCard: () => import('./card.js'),
  loadGame: () => import('./game.js'),
};
