/** Raise this whenever a change would make a recorded route or a saved checkpoint play differently. */
export const RULES_VERSION = 1;

export const TICKS_PER_SECOND = 60;
export const DT = 1 / TICKS_PER_SECOND;

/** Lengths are in cells, speeds in cells a second. A `grip` is how fast the hero's speed can change. */
export interface Feel {
  run: number;
  gravity: number;
  fastestFall: number;
  jumpHeight: number;
  hopHeight: number;
  pogoHeight: number;
  stompHeight: number;
  springHeight: number;
  groundGrip: number;
  airGrip: number;
  iceGrip: number;
  /** The part of the level around the hero's feet that even the smallest window shows. Attacks start only here. */
  sight: { ahead: number; behind: number; above: number; below: number };
}

export const OWN_FEEL: Feel = {
  run: 10,
  gravity: 56,
  fastestFall: 26,
  jumpHeight: 5.6,
  hopHeight: 2.5,
  pogoHeight: 8.4,
  stompHeight: 3.6,
  springHeight: 11.6,
  groundGrip: 100,
  airGrip: 75,
  iceGrip: 15,
  sight: { ahead: 11, behind: 7, above: 6, below: 3 },
};

export const CORPUS_FEEL: Feel = {
  ...OWN_FEEL,
  run: 16,
  gravity: 90,
  fastestFall: 36,
  jumpHeight: 9.4,
  hopHeight: 4.6,
  pogoHeight: 12.4,
  stompHeight: 5,
  groundGrip: 160,
  airGrip: 130,
  // Less is left above and below, so that the higher jump fits the same window.
  sight: { ...OWN_FEEL.sight, above: 3.2, below: 2 },
};

export const HERO_WIDTH = 1.4;
export const HERO_HEIGHT = 1.9;

/** A jump still works this long after leaving a ledge, and this long before landing. */
export const GRACE_TICKS = 6;
export const EARLY_JUMP_TICKS = 8;
/** A shot asked for this long before the weapon is ready is still fired. */
export const EARLY_SHOT_TICKS = 10;
/** A corner that overlaps the hero by no more than this is slipped past. */
export const CORNER_NUDGE = 0.5;
/** A small step runs for this long: about one cell. */
export const STEP_TICKS = 6;

export const DASH = {
  speed: 24,
  ticks: 12,
  /** From the start of one to the next. In the air there is one, until the hero lands, bounces or takes a gem. */
  restTicks: 26,
};

export const WALL = {
  slideSpeed: 4,
  jumpHeight: 4.8,
  /** A wall this near counts as touched, and still does for `graceTicks` after it is left. */
  reach: 0.3,
  graceTicks: 10,
  /** The hero flies away from the wall for this long, whatever is held: across a shaft five cells wide. */
  kickTicks: 22,
  /** With a floor this near, Jump waits for the floor, since a kick would turn the hero round. */
  clearance: 1.2,
};

export const POUND = {
  /** The hero hangs for this long, or from the ground rises at `liftSpeed`, so that one key is enough. */
  windupTicks: 10,
  liftSpeed: 9,
  speed: 38,
  /** To each side of the hero's middle: the bricks that break, and the enemies that the landing fells. */
  breaks: 1.3,
  fells: 3.5,
  springHeight: 17.6,
};

/** A hero who drops passes through moving platforms for this long. */
export const DROP_TICKS = 14;
/** A dash, a pound or a drop asked for this long before it is possible is still made. */
export const EARLY_MOVE_TICKS = 8;
/** The share of full speed at which the game runs with that assist. */
export const SLOW_PACE = 0.7;

export const START_LIVES = 3;
export const MOST_LIVES = 5;
export const COINS_FOR_A_LIFE = 50;
export const SAFE_TICKS = 120;
export const FALLEN_TICKS = 40;
/** A hero with no way out, and who has collected nothing for this long, goes back to the checkpoint. */
export const RESCUE_TICKS = 180;

/** Moving platforms and gusts repeat in this time, or in twice this time on a long track. */
export const CYCLE_TICKS = 360;
export const GUST_TICKS = 220;
export const GUST_SPEED = 4;
export const UPDRAFT_SPEED = 11;
export const UPDRAFT_HEIGHT = 14;
export const CRUMBLE_TICKS = 50;
export const REGROW_TICKS = 130;

/** Enemies live only within this many columns of the hero, so a long level costs no more than a short one. */
export const AWAKE_COLUMNS = 48;

export const POINTS = { coin: 10, item: 50, star: 500, brick: 5, boss: 2000, life: 200, second: 10 };
/** Each second under this is worth points at the flag. */
export const PAR_SECONDS = 150;

/** The upward speed that reaches `height`. */
export function launchSpeed(gravity: number, height: number): number {
  return Math.sqrt(2 * gravity * height) + (gravity * DT) / 2;
}
