import { keyPressed, type Reply } from './events.js';
import { controlSequence } from './sequences.js';

export const MAX_PASTE = 100_000;

const ESC = '\x1b';
const LONGEST_REPORT = 64;
const SEQUENCE_AT_END = new RegExp(`${ESC}\\[([0-?]*)([@-~])$`);

/** Collects a bracketed paste. Only its closing mark ends it, however long it stalls. */
export class PasteBuffer {
  isWhole = false;
  /** Ctrl+C came: either as part of the text, or from someone who is tired of waiting for its end. */
  holdsInterrupt = false;
  private kept = '';
  /** The latest characters, which may turn out to be an escape sequence and not text. */
  private unsure = '';

  get text(): string {
    return this.kept.replace(/\r\n?/g, '\n');
  }

  /** During a stall the terminal may go on reporting. That is no part of the text, and answers are passed on. */
  take(character: string): Reply | undefined {
    if (character === '\x03') this.holdsInterrupt = true;
    this.unsure += character;
    const match = SEQUENCE_AT_END.exec(this.unsure);
    if (!match) {
      const start = this.unsure.indexOf(ESC);
      this.keep(start < 0 ? this.unsure.length : this.unsure.length > LONGEST_REPORT ? 1 : start);
      return undefined;
    }
    const event = controlSequence(match[1], match[2]);
    this.isWhole = match[0] === `${ESC}[201~`;
    if (event?.type === 'key' && keyPressed(event) === 'ctrl+c') this.holdsInterrupt = true;
    const isReport = event !== undefined && event.type !== 'key';
    if (isReport || this.isWhole) this.unsure = this.unsure.slice(0, match.index);
    if (!isReport) this.keep(this.unsure.length);
    return event?.type === 'reply' ? event : undefined;
  }

  private keep(length: number): void {
    this.kept += this.unsure.slice(0, Math.min(length, MAX_PASTE - this.kept.length));
    this.unsure = this.unsure.slice(length);
  }
}
