import { isClick, keyPressed, type InputEvent } from '../terminal/events.js';

const SETTLE_MS = 700;
/** Longer than the wait before a held key starts to repeat. */
const QUIET_MS = 1000;

/** Tells a considered press from one that belongs to the game that was just cut short. */
export class HammerGuard {
  private readonly lastPress = new Map<string, number>();

  /** Notes the event, and returns whether it may answer something that appeared at `shownAt`. */
  admits(event: InputEvent, now: number, shownAt: number): boolean {
    if (keyPressed(event) === undefined && !isClick(event)) return true;
    const name = event.type === 'key' ? event.key : 'mouse';
    const previous = this.lastPress.get(name) ?? -Infinity;
    this.lastPress.set(name, now);
    return now - shownAt >= SETTLE_MS && now - previous >= QUIET_MS;
  }
}
