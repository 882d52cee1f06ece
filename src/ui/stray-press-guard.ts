import { isClick, keyPressed, type InputEvent } from '../terminal/events.js';

const SETTLE_MS = 700;
/** Longer than the wait before a held key starts to repeat. */
const QUIET_MS = 1000;

/**
 * Keeps presses that were meant for a game from answering a dialog that cuts into it. A player who is tapping
 * Enter when "The break is over" appears would answer it unread. So a press counts only once the dialog has
 * been up for a moment, and only if the same key has rested for a second.
 */
export class StrayPressGuard {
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
