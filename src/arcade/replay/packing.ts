import { Failure } from '../../core/failure.js';
import type { Log, Script } from '../rules/rules.js';

/** Seven bits a byte, lowest first. The top bit says that more follow. */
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

/** Any log: its different actions, and then as numbers which was made each time and all the waits. Like with like deflates best. */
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
