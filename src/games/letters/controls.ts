import type { Controls, Round } from '../../arcade/round.js';
import { cellCentre, middleOf } from '../../graphics/geometry.js';
import { keyPressed, type InputEvent, type MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../../ui/keys.js';
import { ARROWS, neighbour, stepped } from '../../ui/navigation.js';
import { symbolOf } from './rules/symbols.js';
import type { LettersFrame } from './view/frame.js';
import { isOn, pieceNear, type PlacedLetter } from './view/layout.js';

export class LettersControls implements Controls {
  /** The action of the letter under the pointer or the keyboard's cursor. */
  cursor?: number;

  constructor(
    private readonly round: Pick<Round<unknown, number>, 'act'>,
    private readonly frame: () => LettersFrame,
    private readonly repeatPrompt: () => void,
  ) {}

  keys(): KeyRow[] {
    const again = { keys: ['backspace'], label: 'repeat', about: 'ask again', run: this.repeatPrompt };
    const { kind, alphabet } = this.frame();
    const shown = `${alphabet.letters[0].small}-${alphabet.letters.at(-1)!.small}`;
    if (kind === 'keyboard') return [{ keys: [], shown, label: 'type the letter' }, again];
    return [
      { keys: [], shown: 'click', label: this.frame().isOfDigits ? 'a number' : 'a letter' },
      {
        keys: Object.keys(ARROWS),
        shown: '←↑↓→',
        label: 'move',
        repeats: true,
        run: (key) => this.move(key),
      },
      { keys: ['enter', 'space'], label: 'pick', run: () => this.pickUnderCursor() },
      { keys: ['tab'], label: 'next letter', listed: 'help', repeats: true, run: (key) => this.move(key) },
      again,
    ];
  }

  handle(event: InputEvent): boolean {
    if (event.type === 'mouse') return this.point(event);
    const key = keyPressed(event) ?? '';
    if (event.type !== 'key' || [...key].length !== 1 || key === '?') return false;
    const { kind, lying } = this.frame();
    // `key` names a Cyrillic letter by the US key at its place, which serves where the cards are Latin.
    const [typed] = [event.text, key].flatMap((letter) =>
      lying.filter(({ character }) => symbolOf(character) === symbolOf(letter)),
    );
    if (typed && kind !== 'heap' && event.action === 'press') this.round.act(typed.action);
    // A small hand hits many keys, and none of them may pause, leave or silence the game.
    return true;
  }

  private point(event: MouseEvent): boolean {
    if (event.action !== 'press' && event.action !== 'hover') return false;
    const { kind, page, pieces, lying, prompt } = this.frame();
    const point = cellCentre(event);
    const isOnTree = isOn(page.trunk, point);
    if (isOnTree && event.action === 'press') this.repeatPrompt();
    const piece = kind === 'keyboard' || isOnTree ? undefined : pieceNear(pieces, point, prompt?.wanted);
    this.cursor = piece && lying.includes(piece) ? piece.action : undefined;
    if (this.cursor !== undefined && event.action === 'press') this.round.act(this.cursor);
    return true;
  }

  private pickUnderCursor(): void {
    const { cursor } = this;
    const before = this.frame().lying;
    const picked = before.find(({ action }) => action === cursor);
    if (!picked) return this.move('right');
    this.round.act(picked.action);
    const { lying } = this.frame();
    if (!lying.some(({ action }) => action === cursor)) this.cursor = pieceAfter(lying, picked, 1)?.action;
  }

  private move(key: string): void {
    const { lying } = this.frame();
    const from = lying.find(({ action }) => action === this.cursor);
    const arrow = ARROWS[key];
    const beside = from && arrow && neighbour(lying, from, arrow, ({ box }) => middleOf(box));
    const stays = key === 'up' || key === 'down' ? from : undefined;
    this.cursor = (beside ?? stays ?? pieceAfter(lying, from, key === 'left' ? -1 : 1))?.action;
  }
}

/** The next letter across the heap, wrapping around, so that Tab reaches every one. */
function pieceAfter(
  lying: readonly PlacedLetter[],
  from: PlacedLetter | undefined,
  by: number,
): PlacedLetter | undefined {
  const others = lying.filter((piece) => piece.action !== from?.action);
  const across = [...others, ...(from ? [from] : [])].sort(
    (one, other) => middleOf(one.box)[0] - middleOf(other.box)[0] || one.box.y - other.box.y,
  );
  if (others.length === 0) return lying[0];
  return across[from ? stepped(across.indexOf(from), by, across.length) : 0];
}
