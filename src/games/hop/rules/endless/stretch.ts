import { nextInt, pick, type Random, seedRandom, shuffled } from '../../../../core/random.js';
import type { Sliced } from '../../../../core/sliced.js';
import { ITEMS } from '../entities/items.js';
import type { Level, WorldNumber } from '../level.js';
import { restArea, PROOF } from '../levels/daily.js';
import { STAR_PIECES } from '../levels/pieces.js';
import { readLevel } from '../levels/read.js';
import { LevelBuilder } from '../levels/builder.js';
import { type Check, checkLevel } from '../routes/check.js';
import { arena, scaled } from './hazards.js';
import { type Feature, ENEMIES_OF, ALWAYS_USED, FEATURES } from './features.js';

/** Raise it whenever a seed would draw another stretch, which retires saved runs and codes. */
export const COURSE_VERSION = 1;
/** The stretch at which hardness reaches 1. */
const HARDEST = 20;
/** One more than there are worlds, so that the bosses come in turn. */
const BOSS_EVERY = 5;
const WORLDS = 4;
/** The number of pieces in a stretch, not counting its new features. */
const PIECES = { easy: 2, hard: 7 };

export const hasBoss = (number: number): boolean => number % BOSS_EVERY === 0;

/** A stretch's features in order: a random choice of earlier ones, and then those that are new in it. */
function planOf(
  random: Random,
  number: number,
  count: number,
  suits: (feature: Feature) => boolean,
): Feature[] {
  const fresh = FEATURES.filter(({ from }) => from === number);
  const known = FEATURES.filter((feature) => feature.from < number && suits(feature));
  const chosen = [...known.slice(0, ALWAYS_USED), ...shuffled(random, known.slice(ALWAYS_USED))].slice(
    0,
    count,
  );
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
    enemies[nextInt(random, scaled(random, hardness, 0, 2), scaled(random, hardness, 2, enemies.length - 1))];
  const count = scaled(random, hardness, PIECES.easy, PIECES.hard) - Number(isFight);
  const plan = planOf(
    random,
    number,
    count,
    ({ onlyIn = world, suitsChase }) => onlyIn === world && (suitsChase || !isChase),
  );
  const signs: string[] = [];
  const builder = new LevelBuilder();
  const rest = (marks = '', sign?: string): void => {
    if (sign) signs.push(sign);
    restArea(builder, random, sign ? `${marks}i     ` : marks);
  };
  const lantern = (): string => `  C    ${pick(random, Object.values(ITEMS)).character}  `;

  rest('@    c c c');
  if (isChase) rest('        4    ');
  const starAfter = isChase ? -1 : nextInt(random, 0, plan.length - 1);
  plan.forEach(({ from, draw, sign }, i) => {
    rest(i === Math.ceil(plan.length / 2) ? lantern() : '', from === number ? sign : undefined);
    draw(hardness)(builder, random, enemy);
    if (i !== starAfter) return;
    rest();
    pick(random, STAR_PIECES)(builder, random, enemy);
  });
  if (isFight) {
    rest(lantern());
    arena(builder, String(world));
  }
  rest(`${isChase ? 'c '.repeat(8) : 'c c c'}    F      `);

  const moves = FEATURES.flatMap(({ from, move }) => (move && from <= number ? move : []));
  const headers = [
    `name: Stretch ${number}`,
    `world: ${world}`,
    ...(moves.length > 0 ? [`moves: ${moves.join(' ')}`] : []),
    ...signs.map((sign) => `sign: ${sign}`),
  ];
  return `${headers.map((header) => `; ${header}\n`).join('')}\n${builder}`;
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
