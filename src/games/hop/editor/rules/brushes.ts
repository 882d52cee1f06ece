import { clamp } from '../../../../core/easing.js';
import { CHASER } from '../../rules/entities/chaser.js';
import type { Point } from '../../rules/level.js';
import { LEGEND } from '../../rules/levels/legend.js';
import { ARENA } from '../../rules/levels/read.js';
import { filled, isSingle, SIGN } from './edits.js';
import { cellsIn, line } from './shapes.js';
import type { Cell } from './document.js';

export const GROUPS = ['Land', 'Machines', 'Goals', 'Pickups', 'Foes', 'Bosses', 'Scenery'] as const;
export type Group = (typeof GROUPS)[number];

export interface Brush {
  name: string;
  about: string;
  group: Group;
  character: string;
  /** For a thing that is placed whole, whatever the tool: its cells, for a drag from one cell to another. */
  whole?(from: Point, to: Point): Cell[];
}

const DECK = 4;
/** For a click with no drag. */
const USUAL = { lift: -6, ferry: 8, arena: 20 };

const row = (x: number, y: number, length: number, character: string): Cell[] =>
  filled(line({ x, y }, { x: x + length - 1, y }), character);

function lift(from: Point, to: Point): Cell[] {
  const [left, width] = [Math.min(from.x, to.x), Math.max(DECK, Math.abs(to.x - from.x) + 1)];
  const x = left + (width >> 1);
  const track = line({ x, y: from.y }, { x, y: from.y + (to.y - from.y || USUAL.lift) });
  return [...filled(track, ':'), ...row(left, from.y, width, '=')];
}

function ferry({ x, y }: Point, to: Point): Cell[] {
  const end = to.x >= x && to.x < x + DECK ? x + DECK - 1 + USUAL.ferry : to.x;
  return [...filled(line({ x, y }, { x: end, y }), '.'), ...row(x, y, DECK, '=')];
}

/** A cleared room between two gates, with a floor under the row where the drag began. */
function arena(boss: string, from: Point, to: Point): Cell[] {
  const inner = clamp(
    to.x === from.x ? USUAL.arena : Math.abs(to.x - from.x) - 1,
    ARENA.narrowest,
    ARENA.widest,
  );
  const left = to.x < from.x ? Math.max(0, from.x - inner - 1) : from.x;
  const room = { left, right: left + inner + 2, top: from.y + 1 - ARENA.height, bottom: from.y + 1 };
  return [
    ...cellsIn(room).map((at) => ({
      ...at,
      character: at.x === left || at.x === room.right - 1 ? '|' : ' ',
    })),
    ...row(left, room.bottom, inner + 2, '#'),
    { x: room.right - 5, y: from.y, character: boss },
  ];
}

/** Where the legend's own words make no short name. */
const NAMES: Record<string, string> = {
  ' ': 'eraser',
  '#': 'ground',
  x: 'platform',
  '%': 'crumbling',
  '=': 'deck',
  '.': 'ferry track',
  ':': 'lift track',
  '>': 'gust right',
  '<': 'gust left',
  Q: 'coin block',
  '?': 'item block',
  m: 'mountain',
  G: 'big spiky',
};

function groupOf(character: string): Group {
  const { role } = LEGEND[character];
  if (role === 'pickup') return 'Pickups';
  if (role === 'enemy') return 'Foes';
  if (role === 'boss') return 'Bosses';
  if (role === 'scenery') return 'Scenery';
  if ('@F&Ci'.includes(character)) return 'Goals';
  return ' #~x%S^BQ?'.includes(character) ? 'Land' : 'Machines';
}

function brushOf(character: string): Brush {
  const { meaning, role, kind = '' } = LEGEND[character];
  const name = NAMES[character] ?? (role === 'boss' ? kind : meaning.split(/[:;,]/)[0]);
  const brush = { name, character, group: groupOf(character), about: character === ' ' ? name : meaning };
  if (role === 'boss' && kind !== CHASER.kind)
    return {
      ...brush,
      about: `${meaning}. Drag out its arena`,
      whole: (from, to) => arena(character, from, to),
    };
  if (isSingle(character) || character === SIGN)
    return { ...brush, whole: (_, to) => [{ ...to, character }] };
  return brush;
}

const LIFT: Brush = {
  name: 'lift',
  about: 'lift: drag up or down, from where it starts to where it turns',
  group: 'Machines',
  character: '=',
  whole: lift,
};
const FERRY: Brush = {
  ...LIFT,
  name: 'ferry',
  about: 'ferry: drag sideways, from where it starts to where it turns',
  whole: ferry,
};

const CHARACTERS = Object.keys(LEGEND).filter((character) => character !== 'X');

export const BRUSHES: readonly Brush[] = [LIFT, FERRY, ...CHARACTERS.map(brushOf)];

export const brushFor = (character: string): Brush | undefined =>
  BRUSHES.findLast((brush) => brush.character === (character === 'X' ? 'x' : character));

/** What lies beside the level at first. */
export const FIRST_BRUSHES: readonly Brush[] = [
  ...[...'# xc'].map((character) => brushFor(character)!),
  LIFT,
  FERRY,
  ...[...'^SCp*F'].map((character) => brushFor(character)!),
];
