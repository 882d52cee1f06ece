import { graphemes, type Grapheme } from '../graphics/text.js';
import { keyPressed, type InputEvent } from '../terminal/events.js';

interface FieldView {
  before: string;
  /** The character under the cursor; a space at the end. */
  cursor: string;
  after: string;
}

const joined = (characters: Grapheme[]): string => characters.map(({ text }) => text).join('');

/** One line of text with a cursor. Enter, Esc, Tab, Up and Down are left to its owner. */
export class LineEditor {
  private before: string;
  private after = '';
  /** Set when text was turned away for passing `maxLength`, so that the owner can say why. */
  refused = false;
  /** All of the text is selected, so typing replaces it. */
  isSelected = false;

  constructor(
    initial = '',
    readonly maxLength = 2000,
  ) {
    this.before = initial;
  }

  get text(): string {
    return this.before + this.after;
  }

  selectAll(): this {
    this.isSelected = this.text !== '';
    return this;
  }

  /** The word that ends at the cursor. */
  get word(): string {
    return this.before.slice(this.before.lastIndexOf(' ') + 1);
  }

  /** Puts a whole word in the place of the one that is begun. */
  completeWord(word: string): void {
    const { before } = this;
    this.erase(this.word.length, 0);
    this.insert(this.after.startsWith(' ') ? word : `${word} `);
    if (this.refused) this.before = before;
  }

  handle(event: InputEvent): boolean {
    if (event.type === 'paste')
      return this.insert(event.text.replace(/^\n+|\n+$/g, '').replace(/\p{Cc}+/gu, ' '));
    const key = keyPressed(event);
    if (key === undefined || event.type !== 'key') return false;
    if (event.text) return this.insert(event.text);
    // Control bytes show as one character each, so lengths of what is shown are lengths of the text.
    const back = graphemes(this.before).at(-1)?.text.length ?? 0;
    const ahead = graphemes(this.after).at(0)?.text.length ?? 0;
    const wordBack = this.before.length - this.before.trimEnd().lastIndexOf(' ') - 1;
    const wordAhead = /^\s*\S*/.exec(this.after)![0].length;
    switch (key) {
      case 'left':
      case 'ctrl+b':
        return this.move(-back);
      case 'right':
      case 'ctrl+f':
        return this.move(ahead);
      case 'ctrl+left':
      case 'alt+left':
      case 'alt+b':
        return this.move(-wordBack);
      case 'ctrl+right':
      case 'alt+right':
      case 'alt+f':
        return this.move(wordAhead);
      case 'home':
      case 'ctrl+a':
        return this.move(-this.before.length);
      case 'end':
      case 'ctrl+e':
        return this.move(this.after.length);
      case 'backspace':
      case 'shift+backspace':
        return this.erase(back, 0);
      case 'delete':
      case 'ctrl+d':
        return this.erase(0, ahead);
      case 'ctrl+w':
      case 'alt+backspace':
      case 'ctrl+backspace':
        return this.erase(wordBack, 0);
      case 'ctrl+u':
        return this.erase(this.before.length, 0);
      case 'ctrl+k':
        return this.erase(0, this.after.length);
      default:
        return false;
    }
  }

  /** The part that fits `cols` cells, scrolled to keep the cursor in sight. */
  view(cols: number): FieldView {
    const [cursor = { text: ' ', width: 1 }, ...following] = graphemes(this.after);
    let room = cols - cursor.width;
    const fits = ({ width }: Grapheme): boolean => (room -= width) >= 0;
    const before = graphemes(this.before).reverse().filter(fits).reverse();
    return { before: joined(before), cursor: cursor.text, after: joined(following.filter(fits)) };
  }

  private insert(text: string): true {
    this.refused = [...(this.isSelected ? '' : this.text), ...text].length > this.maxLength;
    if (this.refused) return true;
    if (this.isSelected) this.erase(0, 0);
    this.before += text;
    return true;
  }

  private move(by: number): true {
    const { text } = this;
    const cursor = this.isSelected && by < 0 ? 0 : this.before.length + by;
    this.isSelected = false;
    [this.before, this.after] = [text.slice(0, cursor), text.slice(cursor)];
    return true;
  }

  private erase(back: number, ahead: number): true {
    this.before = this.isSelected ? '' : this.before.slice(0, this.before.length - back);
    this.after = this.after.slice(ahead);
    this.refused = this.isSelected = false;
    return true;
  }
}
