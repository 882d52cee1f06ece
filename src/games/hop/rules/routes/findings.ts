import { ENEMIES } from '../entities/enemies.js';
import { type Level, type Point, Tile, tileAt } from '../level.js';
import { LIMITS, type Problem, problemAt } from '../levels/source.js';
import type { Check } from './check.js';

const VIEW = { columns: 61, above: 7, below: 3 };

export function countContents({ pickups, enemies, arena, chaser }: Level): {
  coins: number;
  stars: number;
  enemies: number;
} {
  const count = (kind: string): number => pickups.all.filter((pickup) => pickup.kind === kind).length;
  const foes = enemies.all.filter(({ kind }) => ENEMIES[kind].touch !== 'fixture');
  return { coins: count('coin'), stars: count('star'), enemies: foes.length + (arena || chaser ? 1 : 0) };
}

function characterOf({ scale }: Level, { x, y }: Point): Point {
  return { x: Math.floor(x / scale), y: Math.floor(y / scale) };
}

/** The character under the feet at the end of the route, where the hero's middle may overhang a ledge. */
function lastFloor(level: Level, { x, y }: Point): Point {
  const column = [x, x - 0.7, x + 0.7].find(
    (at) => tileAt(level, Math.floor(at), Math.floor(y)) >= Tile.platform,
  );
  return characterOf(level, { x: column ?? x, y });
}

/** What a check found, as places in the file: where the route ends, or else what is unfair and the treasure that it missed. */
export function findings(level: Level, { verdict, end, ticks, missed, faults, exhausted }: Check): Problem[] {
  if (verdict === 'unfinishable' && ticks === 0) {
    const start = characterOf(level, { x: end.x, y: end.y - 1 });
    return [problemAt(level.rows, start, 'From this start, the hero finds nowhere safe to land.')];
  }
  if (verdict !== 'finishable') {
    const message = exhausted
      ? 'No route reaches the flag. The nearest ends here.'
      : 'The search ran out of budget. The nearest route so far ends here.';
    return [problemAt(level.rows, lastFloor(level, end), message)];
  }
  const unreached = missed.slice(0, LIMITS.problems).map((thing, index) => {
    const unlisted = index === LIMITS.problems - 1 ? missed.length - LIMITS.problems : 0;
    const message = exhausted
      ? `This ${thing.kind} is out of reach.`
      : `This ${thing.kind} seems out of reach: the search ran out of budget before it found a way.`;
    const rest = unlisted > 0 ? ` So are ${unlisted} more.` : '';
    return problemAt(level.rows, characterOf(level, thing), message + rest);
  });
  const unfair = faults.map((fault) => problemAt(level.rows, lastFloor(level, fault), fault.message));
  return [...level.warnings, ...unfair, ...unreached].slice(0, LIMITS.problems);
}

/** The part of the map around the end of the route, with `@` for the hero. */
export function pictureOfEnd(level: Level, { end }: Check): string[] {
  const { x, y } = lastFloor(level, end);
  const left = Math.max(0, x - (VIEW.columns - 1) / 2);
  const lines: string[] = [];
  for (
    let row = Math.max(Math.min(0, y - 1), y - VIEW.above);
    row < Math.min(level.rows.length, y + VIEW.below);
    row++
  ) {
    const text = (level.rows[row]?.text ?? '')
      .replaceAll('\t', '    ')
      .replace('@', ' ')
      .padEnd(x + 1);
    const marked = row === y - 1 ? `${text.slice(0, x)}@${text.slice(x + 1)}` : text;
    lines.push(marked.slice(left, left + VIEW.columns).trimEnd());
  }
  return lines;
}
