/** A seeded generator. It is plain data, so it is saved and copied with the state that holds it. */
export interface Random {
  state: number;
}

export function seedRandom(seed: string): Random {
  let hash = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) hash = Math.imul(hash ^ seed.charCodeAt(i), 0x01000193);
  return { state: hash >>> 0 };
}

/** A fixed number in [0, 1) for any integer, for scenery that must not shift between frames. */
export function noise(index: number): number {
  let bits = Math.imul(index + 0x632be5ab, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A number in [0, 1). */
export function nextFloat(random: Random): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  return noise(random.state);
}

/** An integer from `min` to `max`, both included. */
export function nextInt(random: Random, min: number, max: number): number {
  return min + Math.floor(nextFloat(random) * (max - min + 1));
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[nextInt(random, 0, items.length - 1)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const other = nextInt(random, 0, i);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}
