import type { GameInfo } from '../../arcade/game.js';

export const info: GameInfo = {
  id: 'bridge',
  title: 'Bridge',
  tagline: 'Grow a stick, cross the gap',
  modes: [
    { id: 'classic', title: 'Classic', about: 'Grow a stick that just spans the gap.' },
    { id: 'rising', title: 'Rising', about: 'The pillars narrow, and some drift.' },
  ],
  scoring: 'points',
  colours: { paper: 0x2b2748, ink: 0xfff6e0, accent: 0xffcc33 },
  loadCard: () => import('./card.js'),
  loadGame: () => import('./game.js'),
};
