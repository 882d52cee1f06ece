export function clamp(value: number, min = 0, max = 1): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress)) ** 3;
}

export function easeInOut(progress: number): number {
  const t = clamp(progress);
  return t * t * (3 - 2 * t);
}
