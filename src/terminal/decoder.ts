import { StringDecoder } from 'node:string_decoder';
import { keyEvent, type InputEvent, type Reply } from './events.js';
import { characterKey, controlSequence, shiftedSequence } from './sequences.js';

export type Decoded = InputEvent | Reply;

type State = 'ground' | 'escape' | 'control' | 'shifted' | 'string' | 'string-escape' | 'skip' | 'paste';

const ESC = '\x1b';
const PASTE_END = `${ESC}[201~`;
const MAX_PARAMETERS = 256;
export const MAX_PASTE = 100_000;
const ESCAPE_PATIENCE_MS = 50;
const SEQUENCE_PATIENCE_MS = 1000;

/** Turns bytes into events, one character at a time, so that it cannot matter how reads cut them. */
export class InputDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  private state: State = 'ground';
  private collected = '';
  private pasteTail = '';
  private toSkip = 0;
  private previous = '';
  private events: Decoded[] = [];

  feed(bytes: Buffer): Decoded[] {
    for (const character of this.utf8.write(bytes)) {
      this.take(character);
      this.previous = character;
    }
    return this.events.splice(0);
  }

  /** How long to wait for the rest of a sequence before calling `giveUp`; undefined if none is open. */
  patience(): number | undefined {
    if (this.state === 'ground') return undefined;
    // Alt+P alone looks like the start of a string, which would swallow what is typed next.
    const mayBeKey = this.state === 'escape' || (this.state === 'string' && this.collected === '');
    return mayBeKey ? ESCAPE_PATIENCE_MS : SEQUENCE_PATIENCE_MS;
  }

  /** Only silence tells the Esc key from the start of a sequence. */
  giveUp(): Decoded[] {
    if (this.state === 'escape') this.finish(keyEvent('escape'));
    else if (this.state === 'paste') this.finishPaste(this.collected);
    else this.finish();
    return this.events.splice(0);
  }

  private take(character: string): void {
    switch (this.state) {
      case 'ground':
        return this.takePlain(character);
      case 'escape':
        return this.takeAfterEscape(character);
      case 'control':
      case 'shifted':
        return this.takeParameter(character);
      case 'string':
        if (character === ESC) this.state = 'string-escape';
        else if (character === '\x07') this.finish();
        else if (character === '\x03') this.abandon(character);
        else this.collected = character;
        return;
      case 'string-escape':
        this.finish();
        return character === '\\' ? undefined : this.takeAfterEscape(character);
      case 'skip':
        if (character < ' ') this.abandon(character);
        else if (--this.toSkip === 0) this.finish();
        return;
      case 'paste':
        return this.takePasted(character);
    }
  }

  private takePlain(character: string): void {
    if (character === ESC) this.state = 'escape';
    else if (character === '\ufffd' || (character === '\n' && this.previous === '\r')) return;
    else this.finish(characterKey(character.codePointAt(0)!));
  }

  private takeAfterEscape(character: string): void {
    if (character === '[') this.state = 'control';
    else if (character === 'O') this.state = 'shifted';
    else if (']P_^X'.includes(character)) this.state = 'string';
    else if (character < ' ') {
      this.finish(keyEvent('escape'));
      this.takePlain(character);
    } else {
      const key = characterKey(character.codePointAt(0)!);
      this.finish(key && { ...key, alt: true, text: '' });
    }
  }

  private takeParameter(character: string): void {
    const parameters = this.collected;
    if (character < ' ' || character > '~') this.abandon(character);
    else if (character < '@') this.collected += parameters.length < MAX_PARAMETERS ? character : '';
    else if (parameters.length >= MAX_PARAMETERS) this.finish();
    else if (this.state === 'shifted') this.finish(shiftedSequence(character));
    else if (parameters === '200' && character === '~') this.begin('paste');
    // An old-style mouse report, and a function key of the Linux console, run on past their final byte.
    else if (parameters === '' && 'M['.includes(character)) {
      this.toSkip = character === 'M' ? 3 : 1;
      this.begin('skip');
    } else this.finish(controlSequence(parameters, character));
  }

  private takePasted(character: string): void {
    this.pasteTail = (this.pasteTail + character).slice(-PASTE_END.length);
    if (this.collected.length < MAX_PASTE + PASTE_END.length) this.collected += character;
    if (this.pasteTail === PASTE_END) this.finishPaste(this.collected.slice(0, -PASTE_END.length));
  }

  private finishPaste(text: string): void {
    this.pasteTail = '';
    this.finish({ type: 'paste', text: text.replace(/\r\n?/g, '\n') });
  }

  /** A control byte ends a broken sequence and still counts, so that Ctrl+C always gets through. */
  private abandon(character: string): void {
    this.finish();
    if (character < ' ') this.takePlain(character);
  }

  private begin(state: State): void {
    this.state = state;
    this.collected = '';
  }

  private finish(event?: Decoded): void {
    if (event) this.events.push(event);
    this.begin('ground');
  }
}
