import type { PlainArt } from '../../../../graphics/plain-art.js';
import type { Brush } from '../brush.js';
import { BLUE, CREAM, DARK_GREEN, RED } from './palette.js';
import { PLAIN_COLOURS } from './parts.js';

/** Where so many berries lie, as on dice: across, then down, from 1 to 3. */
const BERRY_PLACES = ['', '22', '12 32', '11 22 33', '11 31 13 33', '11 31 22 13 33', '11 31 12 32 13 33'];

export function drawBerries(b: Brush, count: number): void {
  const more = ['22', '21 23', '21 22 23'][count - 7];
  const places = more ? `${BERRY_PLACES[6]} ${more}` : BERRY_PLACES[count];
  if (count === 0) {
    b.part('M-13 -2 C-12 13 12 13 13 -2', BLUE);
    return b.oval(0, -2, 13, 4, 0xd8f3ff);
  }
  for (const [across, down] of places.split(' '))
    b.at((Number(across) - 2) * 9.6, (Number(down) - 2) * 9.6, count < 3 ? 1.25 : 1, (berry) => {
      berry.part('M0 -2.6 C6 -4.6 3 3 0 4 C-3 3 -6 -4.6 0 -2.6', RED);
      berry.line('M-1.8 -3.6 L0 -2.6 L1.8 -3.6', 1.2, DARK_GREEN);
      for (const seed of ['M-1.4 -0.4 L-1.4 0', 'M1.4 -0.4 L1.4 0', 'M0 1.4 L0 1.8']) berry.hair(seed, CREAM);
    });
}

export function plainBerries(count: number): PlainArt {
  const rows = [0, 3, 6].map((before) => '(@) '.repeat(Math.max(0, Math.min(3, count - before))).trim());
  return {
    colour: PLAIN_COLOURS.red,
    lines: count === 0 ? ['', '\\       /', ' \\_____/'] : [rows[0], '', rows[1], '', rows[2]],
  };
}
