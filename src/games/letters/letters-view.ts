import type { GameScreen } from '../../arcade/game.js';
import type { Ending, Round, View } from '../../arcade/round.js';
import type { Canvas } from '../../graphics/canvas.js';
import { CONFETTI_MS } from '../../graphics/particles.js';
import type { LettersControls } from './controls.js';
import { ALPHABET, hintedAt, PRAISES, target, type LettersState, type LettersEvent } from './rules/round.js';
import { CLIMB_MS, HINT_HOPS_MS, WOBBLE_MS } from './view/heap.js';
import { drawRound } from './view/scene.js';

const SOUNDS = { right: 'letter-right', won: 'fanfare', wrong: 'letter-wrong', hint: 'hint' };
/** Long enough for the happy sound to finish before the next letter is spoken. */
const SPEECH_DELAY_MS = 450;
const CELEBRATION_MS = CLIMB_MS + 500;

export class LettersView implements View<LettersEvent> {
  readonly hidesWhenPaused = true;
  private readonly state: LettersState;
  private speakAt? = 0;

  constructor(
    round: Round<LettersState>,
    private readonly screen: GameScreen,
    private readonly controls: LettersControls,
  ) {
    this.state = round.state;
  }

  show(verdicts: LettersEvent[]): void {
    for (const verdict of verdicts) {
      this.screen.sound.play(SOUNDS[verdict]);
      if (verdict === 'right' || verdict === 'hint') this.speakAt = this.state.now + SPEECH_DELAY_MS;
    }
  }

  advance(): void {
    if (this.speakAt === undefined || this.state.now < this.speakAt) return;
    this.speakAt = undefined;
    const wanted = target(this.state);
    if (wanted && this.screen.preferences.settings.speech)
      this.screen.sound.speak(`Find the letter ${ALPHABET[wanted.index]}.`);
  }

  draw(canvas: Canvas): void {
    const { state, controls } = this;
    const { isTyping, cursor } = controls;
    drawRound(canvas, { state, time: state.now, isTyping, cursor, layout: controls.layout(canvas) });
  }

  nextFrameIn(): number | undefined {
    const { foundAt, misses, now } = this.state;
    const movesUntil = Math.max(
      (foundAt.at(-1) ?? -Infinity) + (target(this.state) ? CLIMB_MS : CONFETTI_MS),
      (misses.at(-1)?.at ?? -Infinity) + WOBBLE_MS,
      (hintedAt(this.state) ?? -Infinity) + HINT_HOPS_MS,
    );
    return now < movesUntil || this.speakAt !== undefined ? 0 : undefined;
  }

  ending(): Ending | undefined {
    const { foundAt, praise, now } = this.state;
    if (now < foundAt.at(-1)! + CELEBRATION_MS) return undefined;
    return { title: PRAISES[praise], lines: ['From A to Z, all the way up the tree.'] };
  }
}
