import type { GameScreen, Opening } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rect } from '../../../graphics/geometry.js';
import type { Alphabet } from '../rules/alphabet.js';
import { speechOf } from '../rules/phrases.js';
import { say, sayNext } from '../voice.js';
import { drawStoryPage, MOTION_MS } from './pictures.js';

/** espeak-ng takes up to nine seconds over a verse. */
export const VERSE_MS = 10_000;
/** The whole picture moves, so it gets half the usual frames. */
const FRAME_MS = 33;
const SOUNDS = [undefined, 'shuffle', 'spring', 'fall', undefined];

/** Tells the story once, a verse at a time. */
export class StoryAnimation implements Opening {
  isPlaying = true;
  private verse = -1;
  private turnedAt = -Infinity;
  private age = 0;

  constructor(
    private readonly screen: GameScreen,
    private readonly alphabet: Alphabet,
  ) {}

  update(now: number): void {
    if (this.isPlaying && now - this.turnedAt >= VERSE_MS) this.turnPage(now);
    this.age = now - this.turnedAt;
  }

  draw(canvas: Canvas, clear: Rect): void {
    drawStoryPage(canvas, clear, this.alphabet, Math.max(0, this.verse), this.age);
  }

  nextFrameIn(): number | undefined {
    if (!this.isPlaying) return undefined;
    return this.age < MOTION_MS && !this.screen.look.reducedMotion ? FRAME_MS : VERSE_MS - this.age;
  }

  skip(): void {
    // Saying nothing cuts the verse short.
    if (this.isPlaying && this.verse >= 0) say(this.screen, this.alphabet);
    this.isPlaying = false;
  }

  private turnPage(now: number): void {
    this.isPlaying = this.verse < this.alphabet.story.length - 1;
    if (!this.isPlaying) return;
    const sound = SOUNDS[++this.verse];
    this.turnedAt = now;
    if (sound) this.screen.sound.play(sound);
    (this.verse > 0 ? sayNext : say)(
      this.screen,
      this.alphabet,
      speechOf(this.alphabet, this.alphabet.story[this.verse].join(' ')),
    );
  }
}
