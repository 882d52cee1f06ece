import type { GameScreen } from '../../arcade/game.js';
import type { Controls, Round } from '../../arcade/round.js';
import { cellCentre, type Size } from '../../graphics/geometry.js';
import { keyPressed, type InputEvent, type MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../../ui/keys.js';
import { ARROWS, neighbour, stepped } from '../../ui/navigation.js';
import { ALPHABET, isFound, target, type Letter, type LettersState } from './rules/round.js';
import { layOut, placeNear, type LettersLayout } from './view/layout.js';

/** So far apart that Up and Down never skip a row of the heap. */
const TIER_DISTANCE = 10_000;

export class LettersControls implements Controls {
  readonly isTyping: boolean;
  cursor?: Letter;
  private readonly state: LettersState;
  private laidOut?: { key: string; layout: LettersLayout };

  constructor(
    private readonly round: Round<LettersState, number>,
    private readonly screen: GameScreen,
  ) {
    this.state = round.state;
    this.isTyping = round.setup.mode === 'typing';
  }

  keys(): KeyRow[] {
    if (this.isTyping) return [{ keys: [], shown: 'a-z', label: 'type the letter' }];
    const moves = [...Object.keys(ARROWS), 'tab'];
    return [
      { keys: [], shown: 'click', label: 'a letter' },
      { keys: moves, shown: '←↑↓→', label: 'move', repeats: true, run: (key) => this.moveCursor(key) },
      { keys: ['enter', 'space'], label: 'pick', run: () => this.pickUnderCursor() },
    ];
  }

  handle(event: InputEvent): boolean {
    if (event.type === 'mouse') return this.point(event);
    const key = keyPressed(event) ?? '';
    if (event.type !== 'key' || [...key].length !== 1 || key === '?') return false;
    const index = ALPHABET.indexOf(key.toUpperCase());
    if (this.isTyping && index >= 0 && event.action === 'press') this.round.act(index);
    // A small hand hits many keys, and none of them may pause, leave or silence the game.
    return true;
  }

  layout(view: Size = this.screen.view): LettersLayout {
    const { plain } = this.screen.look;
    const key = `${view.cols}x${view.rows}:${plain}`;
    if (this.laidOut?.key !== key) this.laidOut = { key, layout: layOut(this.state.heap, view, plain) };
    return this.laidOut.layout;
  }

  private point(event: MouseEvent): boolean {
    if (this.isTyping || (event.action !== 'press' && event.action !== 'hover')) return false;
    const letter = placeNear(this.layout(), cellCentre(event), target(this.state))?.letter;
    if (letter && event.action === 'press') this.round.act(letter.index);
    this.cursor = letter && !isFound(this.state, letter) ? letter : undefined;
    return true;
  }

  private pickUnderCursor(): void {
    if (this.cursor) this.round.act(this.cursor.index);
    if (!this.cursor || isFound(this.state, this.cursor)) this.moveCursor('right');
  }

  /** Left and right go through the heap in reading order, so that every letter can be reached. */
  private moveCursor(key: string): void {
    const places = this.layout().places.filter(
      ({ letter }) => letter === this.cursor || !isFound(this.state, letter),
    );
    const from = places.findIndex(({ letter }) => letter === this.cursor);
    const to =
      from >= 0 && (key === 'up' || key === 'down')
        ? (neighbour(places, places[from], ARROWS[key]!, ({ tier, centre }) => [
            centre[0],
            tier * TIER_DISTANCE,
          ]) ?? places[from])
        : places[from < 0 ? 0 : stepped(from, key === 'left' ? -1 : 1, places.length)];
    this.cursor = to && !isFound(this.state, to.letter) ? to.letter : undefined;
  }
}
