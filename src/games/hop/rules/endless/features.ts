import type { Move, WorldNumber } from '../level.js';
import { bees, cliff, hill } from '../levels/pieces.js';
import { cellar, lockedDoor, switchedBridge } from '../levels/twists.js';
import * as hazards from './hazards.js';

export interface Feature {
  /** The number of the first stretch that has it. Any later one may have it too. */
  from: number;
  draw: hazards.ScaledPiece;
  /** The words of a sign that stands before it in that first stretch. */
  sign?: string;
  /** A move that the hero has from that stretch on. */
  move?: Move;
  onlyIn?: WorldNumber;
  /** It can be passed without stopping, and so during a chase. */
  suitsChase?: boolean;
}

/** This many features from the top of the list are in every stretch, so that each has pits and enemies. */
export const ALWAYS_USED = 2;

export const FEATURES: readonly Feature[] = [
  { from: 1, draw: hazards.pits, suitsChase: true },
  { from: 1, draw: hazards.patrol, suitsChase: true },
  { from: 1, draw: () => hill, suitsChase: true },
  { from: 1, draw: () => cliff },
  { from: 2, draw: hazards.ferries, sign: 'Wait for the ferry. {stop} stands still.' },
  { from: 2, draw: hazards.spikeBeds, suitsChase: true },
  { from: 3, draw: hazards.icyPits, onlyIn: 3 },
  { from: 3, draw: hazards.icicles, sign: 'An icicle shakes before it drops.', onlyIn: 3 },
  {
    from: 3,
    draw: hazards.leaps,
    sign: 'New move! Jump, and {dash} at the top dashes over a wide pit.',
    move: 'dash',
    suitsChase: true,
  },
  { from: 4, draw: () => lockedDoor, sign: 'A door takes a key. Look up!' },
  {
    from: 4,
    draw: hazards.chimney,
    sign: 'New move! Leap at a wall, then {jump} again. And again!',
    move: 'wall',
  },
  { from: 5, draw: hazards.well, sign: 'New move! {drop} drops through a thin platform.', move: 'drop' },
  { from: 5, draw: () => bees, suitsChase: true },
  { from: 6, draw: () => cellar, sign: 'New move! {pound} breaks the bricks below.', move: 'pound' },
  { from: 6, draw: hazards.crumbs, sign: 'Biscuit ledges crumble. Keep moving!', suitsChase: true },
  { from: 6, draw: hazards.windyPits, sign: 'Gusts come and go. Stand still and they cannot move you.' },
  { from: 7, draw: hazards.lift, sign: 'Wait for the lift.' },
  { from: 8, draw: () => switchedBridge, sign: 'A switch swaps the red blocks for the blue ones.' },
  { from: 8, draw: hazards.cannons, sign: 'A cannon cannot be defeated. Jump its shots.' },
  { from: 9, draw: hazards.highCliff, sign: 'Bounce on the spring, then {pound}: it throws you far higher.' },
  { from: 10, draw: hazards.updraft, sign: 'Step into the updraft, and it carries you.' },
  {
    from: 11,
    draw: hazards.gemLeap,
    sign: 'A gem gives the dash back: {dash} through it, then {dash} again.',
  },
];

/** Each world's enemies by their characters, the gentlest first. */
export const ENEMIES_OF: Record<WorldNumber, string> = { 1: 'pphhaG', 2: 'phllaG', 3: 'pkkhlG', 4: 'phaGlG' };
