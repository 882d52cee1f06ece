/** Each rank, with the missions that it takes. */
export const RANKS: readonly [name: string, missions: number][] = [
  ['Stick Finder', 0],
  ['Ditch Hopper', 3],
  ['Plank Layer', 8],
  ['Pond Crosser', 14],
  ['Wind Reader', 21],
  ['Ice Walker', 29],
  ['Wasp Dodger', 38],
  ['Span Builder', 48],
  ['Master Builder', 60],
  ['Bridge Legend', 75],
];
/** The last rank gains a numeral for every so many missions more. */
const LEGEND_STEP = 20;
export const RANK_HONEY = 15;

export interface Rank {
  /** From 0, and without end. */
  level: number;
  name: string;
  /** The missions that it took. */
  missions: number;
}

export function rankAt(level: number): Rank {
  const beyond = Math.max(0, level - (RANKS.length - 1));
  const [name, missions] = RANKS[level - beyond];
  return { level, name: beyond ? `${name} ${beyond + 1}` : name, missions: missions + beyond * LEGEND_STEP };
}

export function rankOf(done: number): Rank {
  const beyond = Math.max(0, Math.floor((done - RANKS.at(-1)![1]) / LEGEND_STEP));
  return rankAt(RANKS.findLastIndex(([, missions]) => missions <= done) + beyond);
}
