/** Asks for the keyboard's flags and then the attributes. Every terminal answers the second, so that ends the wait. */
export const ASK_KEYBOARD = '\x1b[?u\x1b[c';

const PUSH_ALL_FLAGS = '\x1b[>31u';
const POP_FLAGS = '\x1b[<u';
const REPORTS_RELEASES = 2;

/** Turns on the kitty keyboard protocol. A terminal may grant less than we ask, so we ask what it granted. */
export class KeyboardProtocol {
  reportsReleases = false;
  private isPushed = false;

  /** Takes the terminal's answer to `ASK_KEYBOARD`, and returns what to send it next, if anything. */
  answer(flags: number): string {
    if (this.isPushed) {
      this.reportsReleases = (flags & REPORTS_RELEASES) !== 0;
      return '';
    }
    this.isPushed = true;
    return PUSH_ALL_FLAGS + ASK_KEYBOARD;
  }

  /** Returns the sequence that turns the protocol off again. */
  leave(): string {
    const pop = this.isPushed ? POP_FLAGS : '';
    this.isPushed = false;
    return pop;
  }
}
