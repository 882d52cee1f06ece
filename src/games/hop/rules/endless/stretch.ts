import { nextInt, pick, type Random, seedRandom, shuffled } from '../../../../core/random.js';
import type { Sliced } from '../../../../core/sliced.js';
import { ITEMS } from '../cast/items.js';
import type { Level, WorldNumber } from '../level.js';
import { breather, PROOF } from '../levels/daily.js';
import { STAR_PIECES } from '../levels/pieces.js';
import { readLevel } from '../levels/read.js';
import { Sketch } from '../levels/sketch.js';
import { type Check, checkLevel } from '../routes/check.js';
import { arena, graded } from './hazards.js';
import { type Element, ENEMIES_OF, STAPLES, SYLLABUS } from './syllabus.js';

/** Raise it whenever a seed would draw another stretch, which retires saved runs and codes. */
export const COURSE_VERSION = 1;
/** From this stretch on, they are as hard as they get. */
const HARDEST = 20;
/** One more than there are worlds, so that the bosses come in turn. */
const BOSS_EVERY = 5;
const WORLDS = 4;
/** Pieces in a stretch, beside those that it brings in. */
const PIECES = { easy: 2, hard: 7 };

export const hasBoss = (number: number): boolean => number % BOSS_EVERY === 0;

/** Known elements by chance, none twice, and then the new ones. */
function planOf(
  random: Random,
  number: number,
  count: number,
  suits: (element: Element) => boolean,
): Element[] {
  const fresh = SYLLABUS.filter(({ from }) => from === number);
  const known = SYLLABUS.filter((element) => element.from < number && suits(element));
  const chosen = [...known.slice(0, STAPLES), ...shuffled(random, known.slice(STAPLES))].slice(0, count);
  return [...shuffled(random, chosen), ...fresh];
}

/** The text of one try at a run's stretch. Stretches count from 1, and drafts from 0. */
export function draftText(seed: string, number: number, draft: number): string {
  const random = seedRandom(`${seed}/${number}/${draft}`);
  const world = (((number - 1) % WORLDS) + 1) as WorldNumber;
  const hardness = Math.min(1, (number - 1) / (HARDEST - 1));
  const isChase = hasBoss(number) && world === 4;
  const isFight = hasBoss(number) && !isChase;
  const enemies = ENEMIES_OF[world];
  const enemy = (): string =>
    enemies[nextInt(random, graded(random, hardness, 0, 2), graded(random, hardness, 2, enemies.length - 1))];
  const count = graded(random, hardness, PIECES.easy, PIECES.hard) - Number(isFight);
  const plan = planOf(
    random,
    number,
    count,
    ({ onlyIn = world, isBrisk }) => onlyIn === world && (isBrisk || !isChase),
  );
  const signs: string[] = [];
  const sketch = new Sketch();
  const rest = (marks = '', sign?: string): void => {
    if (sign) signs.push(sign);
    breather(sketch, random, sign ? `${marks}i     ` : marks);
  };
  const lantern = (): string => `  C    ${pick(random, Object.values(ITEMS)).character}  `;

  rest('@    c c c');
  if (isChase) rest('        4    ');
  const starAfter = isChase ? -1 : nextInt(random, 0, plan.length - 1);
  plan.forEach(({ from, draw, sign }, i) => {
    rest(i === Math.ceil(plan.length / 2) ? lantern() : '', from === number ? sign : undefined);
    draw(hardness)(sketch, random, enemy);
    if (i !== starAfter) return;
    rest();
    pick(random, STAR_PIECES)(sketch, random, enemy);
  });
  if (isFight) {
    rest(lantern());
    arena(sketch, String(world));
  }
  rest(`${isChase ? 'c '.repeat(8) : 'c c c'}    F      `);

  const moves = SYLLABUS.flatMap(({ from, move }) => (move && from <= number ? move : []));
  const headers = [
    `name: Stretch ${number}`,
    `world: ${world}`,
    ...(moves.length > 0 ? [`moves: ${moves.join(' ')}`] : []),
    ...signs.map((sign) => `sign: ${sign}`),
  ];
  return `${headers.map((header) => `; ${header}\n`).join('')}\n${sketch}`;
}

export function draftLevel(seed: string, number: number, draft: number): Level {
  const { level, problems } = readLevel(draftText(seed, number, draft));
  if (!level) throw new Error(`Stretch ${number} of seed ${seed} cannot be read: ${problems[0].message}`);
  return level;
}

/** The first draft through which the checker finds a route, and that check. */
export function* provenDraft(seed: string, number: number): Sliced<{ draft: number; proof: Check }> {
  for (let draft = 0; ; draft++) {
    const level = draftLevel(seed, number, draft);
    yield 0;
    const proof = yield* checkLevel(level, PROOF);
    if (proof.verdict === 'finishable') return { draft, proof };
  }
}
