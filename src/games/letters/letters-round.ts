import type { Outcome, Round } from '../../arcade/game.js';
import type { Canvas } from '../../graphics/canvas.js';
import { cellCentre, type Size } from '../../graphics/geometry.js';
import { CONFETTI_MS } from '../../graphics/particles.js';
import { keyPressed, type InputEvent, type MouseEvent } from '../../terminal/events.js';
import { ARROWS, neighbour, stepped } from '../../ui/navigation.js';
import type { KeyHint } from '../../ui/scene.js';
import type { Stage } from '../../ui/stage.js';
import {
  ALPHABET,
  choose,
  hintedAt,
  isFound,
  PRAISES,
  target,
  type Letter,
  type LettersState,
} from './rules/round.js';
import { CLIMB_MS, HINT_HOPS_MS, WOBBLE_MS } from './view/heap.js';
import { layOut, placeNear, type LettersLayout } from './view/layout.js';
import { drawRound } from './view/scene.js';

const SOUNDS = { right: 'letter-right', won: 'fanfare', wrong: 'letter-wrong', hint: 'hint' };
/** Long enough for the happy sound to finish before the next letter is spoken. */
const SPEECH_DELAY_MS = 450;
/** So far apart that Up and Down never skip a row of the heap. */
const TIER_DISTANCE = 10_000;
const CELEBRATION_MS = CLIMB_MS + 500;

export class LettersRound implements Round {
  private time = 0;
  private cursor?: Letter;
  private speakAt? = 0;
  private laidOut?: { key: string; layout: LettersLayout };

  constructor(
    private readonly state: LettersState,
    private readonly isTyping: boolean,
    private readonly stage: Stage,
  ) {}

  handle(event: InputEvent): boolean {
    if (event.type === 'mouse') return this.point(event);
    const key = keyPressed(event);
    if (key === undefined || event.type !== 'key') return false;
    if ([...key].length === 1 && key !== '?') {
      const index = ALPHABET.indexOf(key.toUpperCase());
      if (this.isTyping && index >= 0 && event.action === 'press') this.pick(index);
      // A small hand hits many keys, and none of them may pause, leave or silence the game.
      return true;
    }
    if (this.isTyping) return false;
    if (ARROWS[key] || key === 'tab') this.moveCursor(key);
    else if (key !== 'enter' && key !== 'space') return false;
    else if (event.action !== 'press') return true;
    else if (this.cursor) this.pickUnderCursor(this.cursor);
    else this.moveCursor('right');
    return true;
  }

  advance(time: number): void {
    this.time = time;
    if (this.speakAt === undefined || time < this.speakAt) return;
    this.speakAt = undefined;
    const wanted = target(this.state);
    if (wanted && this.stage.preferences.settings.speech)
      this.stage.sound.speak(`Find the letter ${ALPHABET[wanted.index]}.`);
  }

  draw(canvas: Canvas): void {
    const { state, time, isTyping, cursor } = this;
    drawRound(canvas, { state, time, isTyping, cursor, layout: this.layout(canvas) });
  }

  nextFrameIn(): number | undefined {
    const { foundAt, misses } = this.state;
    const movesUntil = Math.max(
      (foundAt.at(-1) ?? -Infinity) + (target(this.state) ? CLIMB_MS : CONFETTI_MS),
      (misses.at(-1)?.at ?? -Infinity) + WOBBLE_MS,
      (hintedAt(this.state) ?? -Infinity) + HINT_HOPS_MS,
    );
    return this.time < movesUntil || this.speakAt !== undefined ? 0 : undefined;
  }

  keys(): readonly KeyHint[] {
    if (this.isTyping) return [{ key: 'a-z', label: 'type the letter' }];
    return [
      { key: 'click', label: 'a letter' },
      { key: '←↑↓→', label: 'move' },
      { key: 'enter', label: 'pick' },
    ];
  }

  outcome(): Outcome | undefined {
    const finishedAt = this.state.foundAt[ALPHABET.length - 1];
    if (finishedAt === undefined || this.time < finishedAt + CELEBRATION_MS) return undefined;
    return {
      title: PRAISES[this.state.praise],
      score: Math.max(1, Math.round(finishedAt / 100)) / 10,
      lines: ['From A to Z, all the way up the tree.'],
    };
  }

  save(): LettersState {
    return this.state;
  }

  isUntouched(): boolean {
    return this.state.foundAt.length === 0;
  }

  private layout(view: Size = this.stage.view): LettersLayout {
    const { plain } = this.stage.look;
    const key = `${view.cols}x${view.rows}:${plain}`;
    if (this.laidOut?.key !== key) this.laidOut = { key, layout: layOut(this.state.heap, view, plain) };
    return this.laidOut.layout;
  }

  private point(event: MouseEvent): boolean {
    if (this.isTyping || (event.action !== 'press' && event.action !== 'hover')) return false;
    const letter = placeNear(this.layout(), cellCentre(event), target(this.state))?.letter;
    if (letter && event.action === 'press') this.pick(letter.index);
    this.cursor = letter && !isFound(this.state, letter) ? letter : undefined;
    return true;
  }

  private pickUnderCursor(letter: Letter): void {
    this.pick(letter.index);
    if (isFound(this.state, letter)) this.moveCursor('right');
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

  private pick(index: number): void {
    const verdict = choose(this.state, index, this.time);
    if (verdict === 'ignored') return;
    this.stage.sound.play(SOUNDS[verdict]);
    if (verdict === 'right' || verdict === 'hint') this.speakAt = this.time + SPEECH_DELAY_MS;
  }
}
