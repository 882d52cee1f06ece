import { Failure } from '../../core/failure.js';
import type { Log, Script } from '../rules/rules.js';

/**
 * Writes whole numbers as varints: seven bits to a byte, lowest first, with the top bit set if more follow.
 * So 5 is the one byte 5, and 300 is the two bytes 172 (128 + 44) and 2, since 300 = 44 + 2 × 128.
 */
export function bytesOf(numbers: readonly number[]): Buffer {
  const bytes: number[] = [];
  for (let rest of numbers) {
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
  }
  return Buffer.from(bytes);
}

export function numbersOf(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  let [value, scale] = [0, 1];
  for (const byte of bytes) {
    value += (byte % 128) * scale;
    scale *= 128;
    if (!Number.isSafeInteger(value)) throw new Failure('It holds something impossible.');
    if (byte >= 128) continue;
    numbers.push(value);
    [value, scale] = [0, 1];
  }
  return numbers;
}

/**
 * Turns any game's log into numbers. Each different action goes into a table once. The numbers are then each
 * move's index in that table, the wait before each move, and the wait from the last move to the end. Indices
 * and waits are kept apart because runs of similar numbers deflate better than a mixture.
 *
 * The log [[10, 'left'], [25, 'jump'], [30, 'left']], which ends at tick 50, gives the table ['left', 'jump']
 * and the numbers 0 1 0, 10 15 5, 20.
 */
export function packWhole({ log, time }: Script): { actions: unknown[]; numbers: number[] } {
  const places = new Map<string, number>();
  const made = log.map(([, action]) => {
    const text = JSON.stringify(action);
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text)!;
  });
  const waits = [...log.map(([at]) => at), time].map((at, index) => at - (log[index - 1]?.[0] ?? 0));
  return { actions: [...places.keys()].map((text) => JSON.parse(text)), numbers: [...made, ...waits] };
}

export function unpackWhole(actions: readonly unknown[], numbers: readonly number[]): Script {
  const count = Math.floor(numbers.length / 2);
  let time = 0;
  const log: Log<unknown> = numbers
    .slice(0, count)
    .map((place, index) => [(time += numbers[count + index]), actions[place]]);
  return { log, time: time + (numbers[2 * count] ?? 0) };
}
