import type { GameInfo } from '../../arcade/game.js';

/** The mode of daily and seeded levels. Every other level is a mode of its own. */
export const GENERATED = 'generated';

export const info: GameInfo = {
  id: 'hop',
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
