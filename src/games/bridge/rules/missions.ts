import { LANDS, type Land } from './lands.js';
import type { Crossing } from './play.js';

/** A tip this near the edge of a pillar is a close call. */
export const CLOSE_CALL = 5;
const AT_A_TIME = 3;

type RunCount = 'score' | 'streak' | 'number';

export interface Mission {
  /** Short enough to fit beside the score. */
  text: string;
  /** Where or how it can be met. */
  hint: string;
  goal: number;
  honey: number;
  /** The modes in which it can be met. */
  modes: readonly ('classic' | 'rising' | 'adventure')[];
  /** For a mission that one run must meet: the count of that run. Its stored progress is the best so far. */
  ofRun?: RunCount;
  /** The progress after one more crossing. */
  after(progress: number, crossing: Crossing): number;
}

type Kind = (tier: number, landAt: (offset: number) => Land) => Omit<Mission, 'honey'>;

/** Adds up over any number of runs. */
const total =
  (count: (crossing: Crossing) => number | boolean): Mission['after'] =>
  (progress, crossing) =>
    progress + Number(count(crossing));
const inOneRun = (ofRun: RunCount): Pick<Mission, 'ofRun' | 'after'> => ({
  ofRun,
  after: (progress, crossing) => Math.max(progress, crossing[ofRun]),
});

const ANYWHERE = { modes: ['classic', 'rising', 'adventure'], hint: 'In any mode' } as const;
const ADVENTURE = { modes: ['adventure'], hint: 'In the Adventure' } as const;

const counting = (
  goal: number,
  noun: string,
  words: (counted: string) => string = String,
): Pick<Mission, 'goal' | 'text'> => ({
  goal,
  text: words(`${goal} ${noun}${goal === 1 ? '' : 's'}`),
});

function inLand(
  land: Land,
  goal: number,
  noun: string,
  count: (crossing: Crossing) => number | boolean,
): Omit<Mission, 'honey'> {
  return {
    ...ADVENTURE,
    ...counting(goal, noun, (counted) => `${counted} in the ${land}`),
    hint: 'In the Adventure, or as you practise that land',
    after: total((crossing) => crossing.land === land && count(crossing)),
  };
}

/** A stored mission is a place in this list, so kinds are never moved. Each has a goal for each of five tiers. */
const KINDS: readonly Kind[] = [
  (tier) => ({
    ...ANYWHERE,
    ...counting([3, 25, 50, 80, 120][tier], 'gap', (gaps) => `Cross ${gaps}`),
    after: total(() => 1),
  }),
  (tier) => ({
    ...ANYWHERE,
    ...counting([1, 8, 15, 25, 40][tier], 'perfect', (perfects) => `Land ${perfects}`),
    hint: 'Hit the mark in the middle of a pillar',
    after: total(({ streak }) => streak > 0),
  }),
  (tier) => ({
    ...ANYWHERE,
    ...counting([6, 15, 30, 45, 60][tier], 'point', (points) => `${points} in one run`),
    ...inOneRun('score'),
  }),
  (tier) => ({
    ...ADVENTURE,
    ...counting([3, 12, 25, 40, 60][tier], 'drop', (drops) => `Gather ${drops}`),
    after: total(({ drops }) => drops),
  }),
  (tier) => ({
    ...ANYWHERE,
    ...counting([2, 3, 4, 5, 6][tier], 'perfect', (perfects) => `${perfects} in a row`),
    ...inOneRun('streak'),
  }),
  (tier) => ({
    ...ANYWHERE,
    ...counting([7, 12, 18, 25, 32][tier], 'gap', (gaps) => `${gaps} in one run`),
    ...inOneRun('number'),
  }),
  (tier) => ({
    ...ANYWHERE,
    ...counting([2, 4, 6, 9, 12][tier], 'close call'),
    hint: `Land the tip within ${CLOSE_CALL} mm of a pillar’s edge`,
    after: total(({ margin }) => margin <= CLOSE_CALL),
  }),
  (tier) => ({
    ...counting([2, 6, 12, 20, 30][tier], 'drifting pillar'),
    modes: ['rising', 'adventure'],
    hint: 'In Rising, or in the Adventure’s lagoon',
    after: total(({ hasDrifted }) => hasDrifted),
  }),
  (tier) => ({
    ...ADVENTURE,
    ...counting([1, 3, 6, 10, 15][tier], 'double drop'),
    hint: 'In the Adventure, gather two or more in one gap',
    after: total(({ drops }) => drops >= 2),
  }),
  (tier, landAt) => inLand(landAt(1), [2, 5, 8, 12, 16][tier], 'drop', ({ drops }) => drops),
  (tier, landAt) => inLand(landAt(0), [2, 3, 5, 7, 9][tier], 'perfect', ({ streak }) => streak > 0),
  (tier, landAt) => {
    const [land, goal] = [landAt(1), [5, 7, 10, 14, 20][tier]];
    return land === 'wood'
      ? inLand(land, goal, 'wasp', ({ hadWasp }) => hadWasp)
      : inLand(land, goal, 'gap', () => 1);
  },
];

/** Missions never run out. The kinds come in turn, a tier harder each time round, and then the top three tiers repeat. */
export function missionAt(number: number): Mission {
  const lap = Math.floor(number / KINDS.length);
  const tier = lap < 2 ? lap : 2 + ((lap - 2) % 3);
  const mission = KINDS[number % KINDS.length](tier, (offset) => LANDS[(lap + offset) % LANDS.length]);
  return { ...mission, honey: 5 * (tier + 1) };
}

/** One of the three missions that a player has. */
export interface OpenMission {
  number: number;
  progress: number;
}

export const FIRST_MISSIONS: OpenMission[] = Array.from({ length: AT_A_TIME }, (_, number) => ({
  number,
  progress: 0,
}));

/** Every mission before the newest is either open or done. */
export const doneCount = (open: readonly OpenMission[]): number =>
  Math.max(...open.map(({ number }) => number)) + 1 - AT_A_TIME;

/** A mission that is met gives its place to the next, which counts from the next crossing on. */
export function afterCrossing(
  open: readonly OpenMission[],
  crossing: Crossing,
): { open: OpenMission[]; met: Mission[] } {
  const met: Mission[] = [];
  const newest = doneCount(open) + AT_A_TIME - 1;
  const next = open.map(({ number, progress }) => {
    const mission = missionAt(number);
    const after = mission.after(progress, crossing);
    return after < mission.goal
      ? { number, progress: after }
      : { number: newest + met.push(mission), progress: 0 };
  });
  return { open: next, met };
}
