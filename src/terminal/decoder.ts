import { StringDecoder } from 'node:string_decoder';
import { keyEvent, type InputEvent, type Reply } from './events.js';
import { PasteBuffer } from './paste-buffer.js';
import { stringReply } from './replies.js';
import { characterKey, controlSequence, shiftedSequence } from './sequences.js';

export type Decoded = InputEvent | Reply;

/** A sequence that has begun. */
interface OpenSequence {
  state: 'escape' | 'control' | 'shifted' | 'string' | 'string-escape' | 'skip';
  collected: string;
  /** When its latest byte came. */
  at: number;
}

const ESC = '\x1b';
const MAX_PARAMETERS = 256;
/** A link may hold back the rest of a sequence for 300 ms. */
const JITTER_MS = 350;
const SEQUENCE_TIMEOUT_MS = 1000;
/** Nobody presses Esc and another key this fast, so it is that key with Alt. */
const CHORD_MS = 50;
/** What belongs to an Esc even after a longer gap: starts of sequences, and Alt's keys for editing words. */
const LATE_FOLLOWERS = '[O]P_bf\x7f';

/** Turns bytes into events, one character at a time, so that it cannot matter how reads cut them. */
export class InputDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  private open?: OpenSequence;
  /** The sequence that `open` interrupted. tmux answers us itself, even between the halves of a key that it is passing on. */
  private interrupted?: OpenSequence;
  private paste?: PasteBuffer;
  private pasteDeadline?: number;
  private escapeGivenUpAt = -Infinity;
  private toSkip = 0;
  private previous = '';
  private now = 0;
  private events: Decoded[] = [];

  feed(bytes: Buffer, now = 0): Decoded[] {
    this.now = now;
    for (const character of this.utf8.write(bytes)) {
      if (this.paste) this.takePasted(this.paste, character);
      else if (this.open) this.takeNext(this.open, character);
      else this.takePlain(character);
      this.previous = character;
    }
    return this.events.splice(0);
  }

  /** When to stop waiting for more and call `giveUp`, if at all. */
  deadline(): number | undefined {
    if (!this.open) return this.pasteDeadline;
    const { state, collected, at } = this.open;
    // Alt+P alone looks like the start of a string, which would swallow what is typed next.
    const mayBeKey = state === 'escape' || (state === 'string' && collected.length === 1);
    return at + (mayBeKey ? JITTER_MS : SEQUENCE_TIMEOUT_MS);
  }

  /** Only silence tells the Esc key from the start of a sequence, and Ctrl+C from a byte of a paste. */
  giveUp(): Decoded[] {
    if (this.paste?.holdsInterrupt) this.finishPaste(keyEvent('c', { ctrl: true }));
    else if (this.open?.state === 'escape') {
      this.escapeGivenUpAt = this.open.at + JITTER_MS;
      this.finish(keyEvent('escape'));
    } else this.finish();
    return this.events.splice(0);
  }

  private takePlain(character: string): void {
    if (character === ESC) return this.begin('escape');
    // The rest of a sequence may come after its Esc was reported as a key. That rest must not be read as keys too.
    const isLateRest = character === '[' && this.now - this.escapeGivenUpAt < SEQUENCE_TIMEOUT_MS;
    this.escapeGivenUpAt = -Infinity;
    if (isLateRest) this.begin('control');
    else if (character !== '\ufffd' && !(character === '\n' && this.previous === '\r'))
      this.finish(characterKey(character.codePointAt(0)!));
  }

  private takeNext(open: OpenSequence, character: string): void {
    if (character === ESC && open.state !== 'string') return this.interrupt(open);
    const gap = this.now - open.at;
    open.at = this.now;
    switch (open.state) {
      case 'escape':
        return this.takeAfterEscape(character, gap);
      case 'control':
      case 'shifted':
        return this.takeParameter(open, character);
      case 'string':
        if (character === ESC) open.state = 'string-escape';
        else if (character === '\x07' || character === '\x03') this.abandon(character);
        else if (open.collected.length < MAX_PARAMETERS) open.collected += character;
        return;
      case 'string-escape':
        return character === '\\'
          ? this.finish(stringReply(open.collected))
          : this.takeAfterEscape(character, gap);
      case 'skip':
        if (character < ' ' || --this.toSkip === 0) this.abandon(character);
    }
  }

  private takeAfterEscape(character: string, gap: number): void {
    if (character < ' ' || (gap > CHORD_MS && !LATE_FOLLOWERS.includes(character))) {
      this.finish(keyEvent('escape'));
      this.takePlain(character);
    } else if (character === '[') this.begin('control');
    else if (character === 'O') this.begin('shifted');
    else if (']P_^X'.includes(character)) this.begin('string', character);
    else {
      const key = characterKey(character.codePointAt(0)!);
      this.finish(key && { ...key, alt: true, text: '' });
    }
  }

  private takeParameter(open: OpenSequence, character: string): void {
    const parameters = open.collected;
    if (character < ' ' || character > '~') this.abandon(character);
    else if (character < '@') open.collected += parameters.length < MAX_PARAMETERS ? character : '';
    else if (parameters.length >= MAX_PARAMETERS) this.finish();
    else if (open.state === 'shifted') this.finish(shiftedSequence(character));
    else if (parameters === '200' && character === '~') {
      this.finish();
      this.paste = new PasteBuffer();
    } else if (parameters === '' && 'M['.includes(character)) {
      // An old-style mouse report, and a function key of the Linux console, run on past their final byte.
      this.toSkip = character === 'M' ? 3 : 1;
      this.begin('skip');
    } else this.finish(controlSequence(parameters, character));
  }

  private takePasted(paste: PasteBuffer, character: string): void {
    const reply = paste.take(character);
    if (reply) this.events.push(reply);
    if (paste.isWhole) this.finishPaste({ type: 'paste', text: paste.text });
    else if (paste.holdsInterrupt) this.pasteDeadline ??= this.now + JITTER_MS;
  }

  private finishPaste(event: InputEvent): void {
    this.paste = this.pasteDeadline = undefined;
    this.finish(event);
  }

  /** A control byte ends a broken sequence and still counts, so that Ctrl+C always gets through. */
  private abandon(character: string): void {
    this.finish();
    if (character < ' ' && character !== '\x07') this.takePlain(character);
  }

  private interrupt(open: OpenSequence): void {
    this.finish();
    this.interrupted = open;
    this.begin('escape');
  }

  private begin(state: OpenSequence['state'], collected = ''): void {
    this.open = { state, collected, at: this.now };
  }

  private finish(event?: Decoded): void {
    const resumes = event?.type === 'reply';
    if (!resumes && this.interrupted?.state === 'escape') this.events.push(keyEvent('escape'));
    if (event) this.events.push(event);
    this.open = resumes ? this.interrupted : undefined;
    this.interrupted = undefined;
  }
}
