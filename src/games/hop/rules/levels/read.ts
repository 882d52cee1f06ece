import { seedRandom } from '../../../../core/random.js';
import { CHASER } from '../entities/chaser.js';
import { type ColumnIndex, indexByColumn } from '../columns.js';
import { CORPUS_FEEL, OWN_FEEL } from '../feel.js';
import {
  type Arena,
  cellId,
  type Grid,
  type Level,
  type Move,
  type Point,
  type Post,
  type LevelObject,
  Tile,
  tileAt,
} from '../level.js';
import { CORPUS_LEGEND, FRAMEWORK_LEGEND, LEGEND, type Role } from './legend.js';
import { raiseGates } from './gates.js';
import { raisePost, returnPlace, roomAt, safePlace, unsafeReturns } from './places.js';
import { type ReportProblem, readCorpusSpans, readSpans } from './spans.js';
import { SIGN_REACH, writeSigns } from './signs.js';
import { LIMITS, type Problem, problemAt, readSource } from './source.js';
import { findTraps } from './traps.js';

export type LevelReading = { level: Level; problems: [] } | { level: null; problems: Problem[] };

const OUT_OF_SIGHT = 500;
const FLAG_HEIGHT = 8;
const CHECKPOINT_HEIGHT = 20;
const CENTRED: readonly Role[] = ['pickup', 'device', 'secret'];
export const ARENA = { narrowest: 12, widest: 24, height: 11 };

/** A stray `-` in one of our own levels is one mistake, not a change of legend. */
function usesCorpusLegend(cells: string[][]): boolean {
  let dashes = 0;
  let ours = 0;
  for (const row of cells)
    for (const cell of row)
      if (cell === '-') dashes++;
      else if (cell in LEGEND && !(cell in CORPUS_LEGEND)) ours++;
      // Both legends have these, but a corpus level is mostly dashes.
      else if (cell in LEGEND && cell in FRAMEWORK_LEGEND) ours += 1 / 4;
  return dashes > ours;
}

function unknown(character: string, corpus: boolean): string {
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const name = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `"${character}"` : `U+${code}`;
  if (corpus)
    return `Unknown character ${name}. The corpus legend has ${Object.keys(CORPUS_LEGEND).join(' ')}`;
  const twin = [character.toLowerCase(), character.toUpperCase()].find((other) => other in LEGEND);
  if (twin)
    return `Unknown character ${name}. Did you mean "${twin}" (${LEGEND[twin].meaning.split(':')[0]})?`;
  return `Unknown character ${name}.${/[-\s]/.test(character) ? ' An empty cell is a plain space.' : ''}`;
}

/** Early files of the framework write B for a brick. The corpus's B is a cannon, as is any that has a base. */
function withBricks(cells: string[][]): string[][] {
  if (!cells.some((row) => row.some((cell) => cell in FRAMEWORK_LEGEND))) return cells;
  return cells.map((row, y) =>
    row.map((cell, x) => (cell === 'B' && cells[y + 1]?.[x] !== 'b' ? 'S' : cell)),
  );
}

/** Sets the tiles, and returns the things that single characters place. */
function readCells(cells: string[][], grid: Grid, report: ReportProblem): (role: Role) => LevelObject[] {
  const { scale, width, tiles } = grid;
  const legend = scale === 2 ? CORPUS_LEGEND : LEGEND;
  const things = new Map<Role, LevelObject[]>();
  cells.forEach((row, y) =>
    row.forEach((character, x) => {
      if (character === ' ' && scale === 1) return;
      if (!(character in legend)) {
        if (row[x - 1] !== character) report({ x, y }, unknown(character, scale === 2));
        return;
      }
      const { tile, role, kind = '' } = legend[character];
      const id = cellId(grid, x * scale, y * scale);
      const thickness = tile === Tile.platform ? 1 : scale;
      if (tile) for (let i = 0; i < thickness; i++) tiles.fill(tile, id + i * width, id + i * width + scale);
      if (!role) return;
      // A pipe or a cannon is drawn with one letter throughout, and is armed only at its top.
      const isPipe = tile === Tile.pipe;
      if (character === '*' && cells[y - 1]?.[x] === '*') return;
      if (isPipe && (cells[y - 1]?.[x] !== '-' || row[x - 1] === character)) return;
      // The corpus has one letter for all enemies. One with nothing under it must be a flying one.
      const flies = character === 'E' && [1, 2].every((down) => cells[y + down]?.[x] === '-');
      if (!things.has(role)) things.set(role, []);
      const base = CENTRED.includes(role) ? 0.5 : isPipe ? 0 : 1;
      things
        .get(role)!
        .push({ id, kind: flies ? 'flyer' : kind, x: (x + 0.5) * scale, y: (y + base) * scale });
    }),
  );
  return (role) => things.get(role) ?? [];
}

function cellOf({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.ceil(y) - 1 };
}

function single(things: LevelObject[], name: string, report: ReportProblem): LevelObject | undefined {
  for (const extra of things.slice(1))
    report(cellOf(extra), `This is a second ${name}. A level can have only one.`);
  return things[0];
}

function withRoom(grid: Grid, thing: LevelObject, report: ReportProblem): LevelObject {
  const place = roomAt(grid, thing);
  if (!place) report(cellOf(thing), 'The hero has no room here, and needs two cells by two.');
  return { ...thing, ...place };
}

function arenaAround(grid: Grid, boss: LevelObject, report: ReportProblem): Arena {
  const gate = (side: number): number => {
    let column = Math.floor(boss.x);
    while (column >= 0 && column < grid.width && tileAt(grid, column, boss.y - 1) !== Tile.gate)
      column += side;
    return column;
  };
  const [left, right] = [gate(-1) + 1, gate(1)];
  if (left === 0 || right === grid.width)
    report(cellOf(boss), 'A boss needs a gate | on each side, in its own row.');
  else if (right - left < ARENA.narrowest || right - left > ARENA.widest)
    report(
      cellOf(boss),
      `The gates of an arena must have ${ARENA.narrowest} to ${ARENA.widest} cells between them.`,
    );
  return { boss, left, right, top: boss.y - ARENA.height, bottom: boss.y };
}

function indexed<T extends Point>(things: T[], margin: number): ColumnIndex<T> {
  return indexByColumn(things, ({ x }) => [x - margin, x + margin]);
}

/** Signs change nothing in play, so putting one up retires no save or ghost. */
function fingerprintOf(cells: string[][], moves: readonly Move[]): number {
  const map = cells.map((row) => row.join('').replaceAll('i', ' ').trimEnd());
  return seedRandom([...map, ...moves].join('\n')).state;
}

/**
 * For the editor: reads a level in spite of its mistakes, as long as it has a map. A missing start or flag is
 * put out of sight. `isOnlyShown` skips finding traps, which takes most of the time.
 */
export function readDraft(text: string, isOnlyShown = false): { level: Level | null; problems: Problem[] } {
  const source = readSource(text);
  const { name, world, backdrop, moves, medals, rows, cells, problems } = source;
  if (cells.length === 0) return { level: null, problems };
  const report: ReportProblem = (at, message) => {
    if (problems.length > LIMITS.problems) return;
    problems.push(
      problemAt(rows, at, problems.length < LIMITS.problems ? message : 'Too many mistakes to list.'),
    );
  };
  const corpus = usesCorpusLegend(cells);
  const scale = corpus ? 2 : 1;
  const width = Math.max(...cells.map((row) => row.length)) * scale;
  const height = cells.length * scale;
  const grid: Grid = { scale, width, height, tiles: new Uint8Array(width * height) };
  const placed = readCells(corpus ? withBricks(cells) : cells, grid, report);
  const spans = corpus ? readCorpusSpans(cells, width) : readSpans(cells, width, report);
  const winds = indexByColumn(spans.winds, ({ left, right }) => [left, right]);
  const layout = { ...grid, winds, enemies: indexed(placed('enemy'), 0) };
  const checkpoints = placed('checkpoint').map((post) =>
    raisePost(grid, withRoom(grid, post, report), CHECKPOINT_HEIGHT),
  );
  const boss = single(placed('boss'), 'boss', report);
  const chaser = boss?.kind === CHASER.kind ? boss : null;
  const arena = boss && !chaser ? arenaAround(grid, boss, report) : null;
  const secret = single(placed('secret'), 'secret exit', report) ?? null;
  const [signs, signWarnings] = writeSigns(placed('sign'), source.signs, rows);

  // Generated corpus levels may repeat their start and finish, or bury them.
  const marked = corpus ? placed('start')[0] : single(placed('start'), 'start', report);
  const room = marked && (corpus ? roomAt(grid, marked) : withRoom(grid, marked, report));
  const start = room ? (corpus ? returnPlace(layout, room) : room) : safePlace(layout, 0);
  if (!start)
    report({ x: 0, y: 0 }, 'There is no safe place to start. Add ground, or mark the start with @.');

  let flag: Post | undefined;
  if (corpus) {
    const column = placed('flag').reduce((last, { x }) => Math.max(last, x - 1), 0) || width - 2;
    const end = safePlace(layout, column, -1) ?? start;
    flag = end && { ...end, id: -1, kind: '', top: -height };
  } else {
    const pole = single(placed('flag'), 'flag', report);
    flag = pole && raisePost(grid, pole, FLAG_HEIGHT);
    if (!flag) report({ x: width, y: cells.length - 1 }, 'There is no flag. Put an F where the level ends.');
  }

  const warnings = [
    ...source.warnings,
    ...signWarnings,
    ...(arena ? raiseGates(grid, arena, rows) : []),
    ...unsafeReturns(layout, corpus || !start ? [] : [start, ...checkpoints], rows),
  ];
  const level: Omit<Level, 'traps'> = {
    ...layout,
    name,
    world,
    backdrop,
    moves,
    medals,
    warnings: warnings.slice(0, LIMITS.problems),
    feel: corpus ? CORPUS_FEEL : OWN_FEEL,
    fingerprint: fingerprintOf(cells, moves),
    rows,
    start: start ? { x: start.x, y: start.y } : { x: -OUT_OF_SIGHT, y: height },
    flag: flag ?? { id: -1, kind: '', x: width + OUT_OF_SIGHT, y: height, top: height },
    secret,
    arena,
    chaser,
    devices: indexed(placed('device'), 2),
    signs: indexed(signs, SIGN_REACH),
    checkpoints: indexed(checkpoints, 2),
    pickups: indexed(placed('pickup'), 2),
    scenery: indexed(placed('scenery'), 4),
    platforms: indexByColumn(spans.platforms, (platform) => [
      platform.x - 1,
      platform.x + platform.travel.x + platform.width + 1,
    ]),
  };
  return {
    level: { ...level, traps: isOnlyShown ? new Map() : findTraps(level) },
    problems: problems.sort((one, other) => one.line - other.line || one.column - other.column),
  };
}

/** Never throws: any text gives a level, or all of its mistakes in the order of the file. */
export function readLevel(text: string): LevelReading {
  const { level, problems } = readDraft(text);
  return level && problems.length === 0 ? { level, problems: [] } : { level: null, problems };
}
