import { nextInt, pick, type Random, seedRandom, shuffled } from '../../../../core/random.js';
import { ITEMS } from '../entities/items.js';
import { type Check, checkLevel } from '../routes/check.js';
import type { Sliced } from '../../../../core/sliced.js';
import { readLevel } from './read.js';
import { LevelBuilder } from './builder.js';
import { STAR_PIECES, THEMES } from './pieces.js';
import { type LevelTwist, TWISTS } from './twists.js';

const NAME_STARTS = [
  'Sleepy',
  'Windy',
  'Crooked',
  'Merry',
  'Secret',
  'Wobbly',
  'Golden',
  'Drizzly',
  'Nimble',
];
const NAME_ENDS = ['Ramble', 'Ridge', 'Hollow', 'Crossing', 'Errand', 'Detour', 'Scramble', 'Picnic'];
/** A draft is dropped unless a short search finishes it with four key presses a second. */
export const PROOF = { budget: 100_000, beat: 15 };

export function restArea(builder: LevelBuilder, random: Random, marks = ''): void {
  builder.put(1, 0, pick(random, [...'TTtbfrm']));
  builder.put(4, 0, marks);
  builder.land(7 + marks.length);
}

function draft(random: Random, twist?: LevelTwist): string {
  const world = nextInt(random, 1, THEMES.length);
  const { enemies, pieces } = THEMES[world - 1];
  const enemy = (): string => pick(random, [...enemies]);
  const item = (): string => pick(random, Object.values(ITEMS)).character;
  const plan = shuffled(random, pieces).map((piece, i) => (twist && i % 3 === 0 ? twist.piece : piece));
  shuffled(random, STAR_PIECES).forEach((star, i) => plan.splice(1 + 3 * i + nextInt(random, 0, 1), 0, star));

  const builder = new LevelBuilder();
  restArea(builder, random, twist ? '@    i    c c c' : '@    c c c');
  plan.forEach((piece, i) => {
    piece(builder, random, enemy);
    restArea(builder, random, i === 2 || i === 6 ? `  C    ${item()}` : '');
  });
  restArea(builder, random, 'c c c    F      ');
  const headers = twist ? `${twist.moves ? `; moves: ${twist.moves}\n` : ''}; sign: ${twist.sign}\n` : '';
  return `; name: ${pick(random, NAME_STARTS)} ${pick(random, NAME_ENDS)}\n; world: ${world}\n${headers}\n${builder}`;
}

/** The text of a level file, with the check that found it finishable. The same seed always gives the same one. */
export function* provenLevel(seed: string, twist = ''): Sliced<{ text: string; proof: Check }> {
  const random = seedRandom(seed);
  for (;;) {
    const text = draft(random, TWISTS[twist]);
    const { level } = readLevel(text);
    const proof = level && (yield* checkLevel(level, PROOF));
    if (proof?.verdict === 'finishable') return { text, proof };
  }
}

export function* dailyLevel(seed: string, twist?: string): Sliced<string> {
  return (yield* provenLevel(seed, twist)).text;
}
