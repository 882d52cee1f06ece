import { BOSSES } from '../entities/bosses.js';
import { CHASER } from '../entities/chaser.js';
import { ENEMIES } from '../entities/enemies.js';
import { ITEMS } from '../entities/items.js';
import { Tile } from '../level.js';

export type Role =
  | 'start'
  | 'flag'
  | 'checkpoint'
  | 'pickup'
  | 'enemy'
  | 'boss'
  | 'scenery'
  | 'platform'
  | 'wind'
  | 'device'
  | 'sign'
  | 'secret';

/** A character sets a tile, places a thing of some kind, or both. */
interface Entry {
  meaning: string;
  tile?: Tile;
  role?: Role;
  kind?: string;
}

type Legend = Record<string, Entry>;

/** A legend's entries for a table of enemies, items or bosses. */
export function legendEntries(
  role: Role,
  table: Record<string, { character: string; meaning: string; seconds?: number }>,
): Legend {
  return Object.fromEntries(
    Object.entries(table).map(([kind, { character, meaning, seconds }]) => [
      character,
      { meaning: seconds ? `${meaning} for ${seconds} s` : meaning, role, kind },
    ]),
  );
}

export const LEGEND: Legend = {
  ' ': { meaning: 'one empty cell; a tab is always four' },
  '@': { meaning: 'start; without one, the leftmost safe place to stand', role: 'start' },
  F: { meaning: 'flag', role: 'flag' },
  '&': { meaning: 'secret exit', role: 'secret', kind: 'secret exit' },
  C: { meaning: 'checkpoint', role: 'checkpoint' },
  i: { meaning: 'sign: shows its "; sign:" line, counting from the left', role: 'sign' },
  '#': { meaning: 'solid ground', tile: Tile.ground },
  '~': { meaning: 'ice: solid and slippery', tile: Tile.ice },
  x: { meaning: 'platform that can be jumped through from below: xxxX', tile: Tile.platform },
  X: { meaning: 'the end of a platform', tile: Tile.platform },
  '%': { meaning: 'platform that crumbles, and grows back', role: 'platform', kind: 'crumbling' },
  '=': { meaning: 'platform that moves along its track', role: 'platform', kind: 'moving' },
  '.': { meaning: 'track to the left or right of a moving platform' },
  ':': { meaning: 'track above or below a moving platform' },
  S: { meaning: 'spring', tile: Tile.spring },
  '^': { meaning: 'spikes', tile: Tile.spikes },
  '>': { meaning: 'gusts to the right, in this whole column', role: 'wind', kind: 'right' },
  '<': { meaning: 'gusts to the left, in this whole column', role: 'wind', kind: 'left' },
  '!': { meaning: 'updraft, from here to 14 cells higher', role: 'wind', kind: 'up' },
  B: { meaning: 'brick: breaks when hit from below', tile: Tile.brick },
  Q: { meaning: 'block with a coin', tile: Tile.coinBlock },
  '?': { meaning: 'block with an item', tile: Tile.itemBlock },
  '|': { meaning: 'gate: shuts during a boss fight', tile: Tile.gate },
  j: { meaning: 'key: opens one door', role: 'device', kind: 'key' },
  J: { meaning: 'door: those that touch open together', tile: Tile.door },
  '/': { meaning: 'switch: swaps red and blue blocks when touched', role: 'device', kind: 'switch' },
  A: { meaning: 'red block: solid at first', tile: Tile.redBlock },
  N: { meaning: 'blue block: solid after a switch', tile: Tile.blueBlock },
  '+': { meaning: 'gem: gives back the dash in the air', role: 'device', kind: 'gem' },
  c: { meaning: 'coin', role: 'pickup', kind: 'coin' },
  '*': { meaning: 'star', role: 'pickup', kind: 'star' },
  ...legendEntries('pickup', ITEMS),
  ...legendEntries('enemy', ENEMIES),
  ...legendEntries('boss', { ...BOSSES, [CHASER.kind]: CHASER }),
  T: { meaning: 'big tree', role: 'scenery', kind: 'bigTree' },
  t: { meaning: 'small tree', role: 'scenery', kind: 'smallTree' },
  b: { meaning: 'bush', role: 'scenery', kind: 'bush' },
  m: { meaning: 'background mountain', role: 'scenery', kind: 'mountain' },
  f: { meaning: 'flowers', role: 'scenery', kind: 'flowers' },
  r: { meaning: 'rock', role: 'scenery', kind: 'rock' },
};

/** Each character as people see it, with its meaning. An object lists digits first, so the bosses are moved last. */
export function describeLegend(): [character: string, meaning: string][] {
  return Object.entries(LEGEND)
    .sort(([, one], [, other]) => Number(one.role === 'boss') - Number(other.role === 'boss'))
    .map(([character, { meaning }]) => [character === ' ' ? 'space' : character, meaning]);
}

/** What the Mario AI Framework adds to the corpus legend, each as the nearest thing that Hop has. */
export const FRAMEWORK_LEGEND: Legend = {
  M: { meaning: 'start', role: 'start' },
  F: { meaning: 'finish', role: 'flag' },
  '#': { meaning: 'solid block', tile: Tile.ground },
  D: { meaning: 'spent block', tile: Tile.ground },
  '%': { meaning: 'platform that can be jumped through', tile: Tile.platform },
  '|': { meaning: 'scenery under a platform' },
  '@': { meaning: 'block with an item', tile: Tile.itemBlock },
  '!': { meaning: 'block with a coin', tile: Tile.coinBlock },
  C: { meaning: 'brick with a coin', tile: Tile.coinBlock },
  U: { meaning: 'brick with an item', tile: Tile.itemBlock },
  L: { meaning: 'brick with a life', tile: Tile.itemBlock },
  1: { meaning: 'hidden life', role: 'pickup', kind: 'heart' },
  2: { meaning: 'hidden coin', role: 'pickup', kind: 'coin' },
  t: { meaning: 'pipe', tile: Tile.pipe },
  T: { meaning: 'pipe with a plant', tile: Tile.pipe, role: 'enemy', kind: 'archer' },
  '*': { meaning: 'cannon', tile: Tile.cannon, role: 'enemy', kind: 'cannon' },
  g: { meaning: 'walker', role: 'enemy', kind: 'slime' },
  k: { meaning: 'walker', role: 'enemy', kind: 'slime' },
  r: { meaning: 'walker', role: 'enemy', kind: 'slime' },
  y: { meaning: 'spiky walker', role: 'enemy', kind: 'spiky' },
  G: { meaning: 'winged walker', role: 'enemy', kind: 'flyer' },
  K: { meaning: 'winged walker', role: 'enemy', kind: 'flyer' },
  R: { meaning: 'winged walker', role: 'enemy', kind: 'flyer' },
  Y: { meaning: 'winged spiky walker', role: 'enemy', kind: 'spiky' },
};

/** The Video Game Level Corpus legend, in its wider form. */
export const CORPUS_LEGEND: Legend = {
  '-': { meaning: 'empty' },
  X: { meaning: 'ground', tile: Tile.ground },
  S: { meaning: 'brick', tile: Tile.brick },
  '?': { meaning: 'block with an item', tile: Tile.itemBlock },
  Q: { meaning: 'block with a coin', tile: Tile.coinBlock },
  E: { meaning: 'enemy', role: 'enemy', kind: 'slime' },
  o: { meaning: 'coin', role: 'pickup', kind: 'coin' },
  '<': { meaning: 'pipe top, left', tile: Tile.pipe },
  '>': { meaning: 'pipe top, right', tile: Tile.pipe },
  '[': { meaning: 'pipe, left', tile: Tile.pipe },
  ']': { meaning: 'pipe, right', tile: Tile.pipe },
  B: { meaning: 'cannon', tile: Tile.cannon, role: 'enemy', kind: 'cannon' },
  b: { meaning: 'cannon base', tile: Tile.cannon },
  ...FRAMEWORK_LEGEND,
};
