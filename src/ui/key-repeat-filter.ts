import type { InputEvent } from '../terminal/events.js';

/** Each opens a dialog and closes it again, or turns something on and off, so repeating it would flash. */
const TOGGLES = ['escape', 'p', '?', 'f1', 'm'];
const CHANGES_SCREEN = [...TOGGLES, 'enter', 'q'];
/** Nobody presses one key by hand this quickly and this often. */
const REPEAT_GAP_MS = 90;
const QUICK_PRESSES = 4;

/** Drops the auto-repeats of a key that has changed the screen, so that a held `q` leaves one screen, not all. */
export class KeyRepeatFilter {
  private last = { key: '', at: 0 };
  private quickPresses = 0;
  private pressedOn?: object;

  /** `layer` is the scene or dialog that takes input now. Returns the event for it, if there is one. */
  filter(event: InputEvent, now: number, layer: object | undefined): InputEvent | undefined {
    if (event.type !== 'key' || event.action === 'release') return event;
    const isQuick = event.key === this.last.key && now - this.last.at < REPEAT_GAP_MS;
    this.quickPresses = isQuick ? this.quickPresses + 1 : 0;
    this.last = { key: event.key, at: now };
    // A terminal without releases reports an auto-repeat as a press, so only its pace shows what it is.
    const isRepeat =
      event.action === 'repeat' || (this.quickPresses >= QUICK_PRESSES && TOGGLES.includes(event.key));
    if (!isRepeat) {
      this.pressedOn = layer;
      return event;
    }
    const isStale = layer !== this.pressedOn && CHANGES_SCREEN.includes(event.key);
    return isStale ? undefined : { ...event, action: 'repeat' };
  }
}
