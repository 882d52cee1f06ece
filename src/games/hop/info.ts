import type { GameInfo } from '../../arcade/game.js';
import { isTimeTrial, levelTitle } from './trial-modes.js';
import { TWISTS } from './twists.js';

function parseColumn(text: string): number {
  if (!/^0*[1-9]\d*$/.test(text)) throw new Error('A column is a whole number from 1 up.');
  return Number(text);
}

export const info: GameInfo = {
  id: 'hop',
  title: 'Hop',
  tagline: 'Run, jump and stomp through four worlds',
  modes: [
    {
      id: 'generated',
      title: 'Daily and seeded',
      about: 'Four worlds, four bosses and a new level every day.',
      opensMap: 'unseeded',
      mapTitle: 'Campaign',
    },
    {
      id: 'endless',
      title: 'Endless',
      about: 'One stretch after another, each harder. How far can you get?',
    },
  ],
  levelTitle,
  twists: TWISTS,
  scoring: 'points',
  isTimeTrial,
  colours: { paper: 0x262040, ink: 0xf6f0ff, accent: 0xffdc3a },
  file: {
    about: 'a level file to play at once',
    options: [
      { flags: '--watch', about: 'reload the file whenever it is saved' },
      { flags: '--demo', about: "play the checker's route through the file" },
      { flags: '--at <column>', about: 'start at this column of the file', parse: parseColumn },
    ],
    examples: ['cave.txt --watch --at 120', 'cave.txt --demo'],
    load: () => import('./play/open-file.js'),
  },
  pages: [
    { label: 'Levels & editor', key: 'e' },
    { label: 'Controls', key: 'k' },
  ],
  loadAchievements: () => import('./achievements.js'),
  loadGame: () => import('./game.js'),
};
