import type { Controls, Round } from '../../arcade/round.js';
import { cellCentre, middleOf, pointOf } from '../../graphics/geometry.js';
import { keyPressed, type InputEvent, type MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../../ui/keys.js';
import { ARROWS, neighbour, stepped } from '../../ui/navigation.js';
import { symbolOf } from './rules/symbols.js';
import type { Tracing } from './rules/tracing.js';
import type { LettersFrame } from './view/frame.js';
import { isOn, pieceNear, type PlacedLetter } from './view/layout.js';
import { onSheet, sheetOf } from './view/tracing.js';

export class LettersControls implements Controls {
  /** The action of the letter under the pointer or the keyboard's cursor. */
  cursor?: number;

  constructor(
    private readonly round: Pick<Round<unknown, number>, 'act'>,
    private readonly frame: () => LettersFrame,
    private readonly repeatPrompt: () => void,
    private readonly onTraced: (hasEndedStroke: boolean) => void,
  ) {}

  keys(): KeyRow[] {
    const again = { keys: ['backspace'], label: 'repeat', about: 'ask again', run: this.repeatPrompt };
    const { kind, alphabet, tracing, reward, isOfDigits, lying } = this.frame();
    // An alphabet may list its extra letters last, as German does, and is still called a to z.
    const last = alphabet.letters.findLast(({ small }) => /[a-zа-я]/.test(small)) ?? alphabet.letters.at(-1)!;
    const shown = `${alphabet.letters[0].small}-${last.small}`;
    if (kind === 'keyboard') return [{ keys: [], shown, label: 'type the letter' }, again];
    if (tracing || reward?.step === 'trace')
      return [
        { keys: [], shown: 'mouse', label: 'follow the line' },
        {
          keys: [...Object.keys(ARROWS), 'enter', 'space'],
          shown: '←↑↓→',
          label: 'move the pen',
          repeats: true,
          run: (key) => tracing && this.trace(tracing, () => tracing.step(ARROWS[key])),
        },
        again,
      ];
    return [
      {
        keys: [],
        shown: 'click',
        label: isOfDigits ? 'a number' : lying.at(0)?.picture ? 'a picture' : 'a letter',
      },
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
    const { kind, page, pieces, lying, prompt, tracing } = this.frame();
    // Holding the button down is hard for a small hand, so the pen follows the pointer either way.
    if (tracing && !event.action.startsWith('wheel')) {
      const place = onSheet(
        sheetOf(page, tracing),
        event.fine ? pointOf(event.fine.col, event.fine.row) : cellCentre(event),
      );
      this.trace(tracing, () => tracing.moveTo(place, event.action === 'press'));
    }
    if (event.action !== 'press' && event.action !== 'hover') return tracing !== undefined;
    const point = cellCentre(event);
    const isOnTree = isOn(page.trunk, point);
    if (isOnTree && event.action === 'press') this.repeatPrompt();
    const piece = kind === 'keyboard' || isOnTree ? undefined : pieceNear(pieces, point, prompt?.wanted);
    this.cursor = piece && lying.includes(piece) ? piece.action : undefined;
    if (this.cursor === undefined || event.action !== 'press') return true;
    this.round.act(this.cursor);
    // In the next question it would light up a card that is not under the pointer, which looks like a hint.
    if (this.frame().reward) this.cursor = undefined;
    return true;
  }

  /** The rules hear only of a finished letter, so a save does not depend on the font's strokes. */
  private trace(tracing: Tracing, move: () => void): void {
    const { stroke, point } = tracing;
    move();
    if (tracing.isDone) this.round.act(0);
    else if (tracing.stroke > stroke || tracing.point > point) this.onTraced(tracing.stroke > stroke);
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
