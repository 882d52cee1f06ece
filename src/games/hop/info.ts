import type { GameInfo } from '../../arcade/game.js';
import { GAME_ID, GENERATED } from './ids.js';

export const info: GameInfo = {
  id: GAME_ID,
  title: 'Hop',
  tagline: 'Run, jump and stomp through three worlds',
  modes: [
    {
      id: GENERATED,
      title: 'Daily and seeded',
      about: 'Twelve levels, three bosses and a new level every day.',
    },
  ],
  scoring: 'points',
  colours: { paper: 0x262040, ink: 0xf6f0ff, accent: 0xffdc3a },
  loadCard: () => import('./card.js'),
  loadGame: () => import('./game.js'),
};
