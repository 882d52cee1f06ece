/** A held key repeats at least this often, once it has begun to. */
export const REPEAT_GAP_MS = 130;

/**
 * Tells a second press of a key from its auto-repeat, in a terminal that reports no releases.
 *
 * Both arrive as presses, and the first repeat comes a quarter to two thirds of a second after the key went
 * down, which is just when a second press would. They differ in what follows: a repeat has another close behind
 * it, and a press stands alone. So a press is in doubt for `REPEAT_GAP_MS`. With times in milliseconds:
 *
 *     0, 480                  pressed twice: at 610 it is certain that 480 was a press
 *     0, 480, 513, 546, …     held: at 513 it is certain that 480 was a repeat
 */
export class SecondPress {
  /** When the press that is in doubt came. */
  doubtfulAt?: number;
  private lastAt = -Infinity;

  /** Notes any press of the key, and returns whether it is certainly a repeat. */
  isRepeat(now: number): boolean {
    const isRepeat = now - this.lastAt < REPEAT_GAP_MS;
    this.lastAt = now;
    return isRepeat;
  }

  /** Whether the press that was in doubt has stood alone for long enough. */
  isCertain(now: number): boolean {
    return now - (this.doubtfulAt ?? Infinity) >= REPEAT_GAP_MS;
  }
}
