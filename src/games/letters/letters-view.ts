import type { GameScreen } from '../../arcade/game.js';
import type { Ending, Round, View } from '../../arcade/round.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Things } from './art/load-things.js';
import { LettersControls } from './controls.js';
import { CHEER_MS } from './rules/lesson.js';
import type { LettersEvent } from './rules/round.js';
import type { Frame, FrameOf } from './view/frame.js';
import { partyPlaces } from './view/party.js';
import { drawRound, nextChangeIn } from './view/round.js';
import { askSpeech, missSpeech, rewardSpeech } from './view/words.js';
import { canSpeak, say } from './voice.js';

const SOUNDS = { right: 'letter-right', won: 'fanfare', wrong: 'letter-wrong', hint: 'hint' };
/** Long enough for a sound to finish before the voice starts. */
const SPEECH_DELAY_MS = 350;
export const NUDGE_MS = 10_000;
/** A child who has walked away is not called for ever. */
const MOST_NUDGES = 3;

/** What differs between the modes. */
export interface Telling {
  frameOf: FrameOf;
  ending(): Pick<Ending, 'title' | 'footnote' | 'commands'> & { stickers?: readonly string[] };
  things: Things;
}

export class LettersView implements View<LettersEvent> {
  readonly controls: LettersControls;
  readonly hidesWhenPaused: boolean;
  private pending?: { at: number; text: string };
  /** When the question that was last put was asked. */
  private putAt?: number;
  /** When the child last did something or was nudged. */
  private quietSince: number;
  private nudges = 0;
  private nudgedAt = -Infinity;

  constructor(
    private readonly round: Round<unknown, number>,
    private readonly screen: GameScreen,
    private readonly telling: Telling,
  ) {
    this.controls = new LettersControls(
      round,
      () => this.frame,
      () => this.repeatPrompt(),
    );
    this.hidesWhenPaused = this.frame.kind !== 'lesson';
    this.quietSince = round.time;
  }

  private get frame(): Frame {
    return this.telling.frameOf(this.screen.view, this.screen.look.plain);
  }

  show(events: LettersEvent[]): void {
    for (const event of events) {
      const { now, ask, miss, rescued } = this.frame;
      const said = miss ? missSpeech(miss.piece.character) : rewardSpeech(rescued.at(-1)!.piece.character);
      const next = event === 'won' ? this.telling.ending().title : ask && askSpeech(ask);
      this.screen.sound.play(SOUNDS[event]);
      // One utterance, since a second would cut the first short.
      this.pending = { at: now + SPEECH_DELAY_MS, text: `${said} ${next ?? ''}`.trim() };
      this.putAt = ask?.at;
      [this.quietSince, this.nudges] = [now, 0];
    }
  }

  advance(): void {
    const { now, ask } = this.frame;
    if (ask && ask.at !== this.putAt) {
      [this.putAt, this.quietSince] = [ask.at, now];
      this.pending = { at: now, text: askSpeech(ask) };
    }
    if (ask && now >= this.nextNudgeAt) {
      this.nudges++;
      this.screen.sound.play('hint');
      this.repeatPrompt(SPEECH_DELAY_MS);
    }
    if (!this.pending || now < this.pending.at) return;
    say(this.screen, this.pending.text);
    this.pending = undefined;
  }

  draw(canvas: Canvas): void {
    drawRound(canvas, this.telling.frameOf(canvas, canvas.plain), {
      cursor: this.controls.cursor,
      nudgedAt: this.nudgedAt,
      isWon: this.round.match.isDecided,
      canSpeak: canSpeak(this.screen),
      things: this.telling.things,
      stickers: this.telling.ending().stickers ?? [],
    });
  }

  nextFrameIn(): number | undefined {
    const { frame } = this;
    const calls = [this.pending?.at, frame.ask && this.nextNudgeAt].map((at) => (at ?? Infinity) - frame.now);
    const wait = Math.min(nextChangeIn(frame, this.nudgedAt, this.round.match.isDecided), ...calls);
    return wait < Infinity ? Math.max(0, wait) : undefined;
  }

  ending(): Ending | undefined {
    const { now, rescued, page } = this.frame;
    if (this.round.match.isDecided && now < rescued.at(-1)!.at + CHEER_MS) return undefined;
    const { stickers = [], ...words } = this.telling.ending();
    return { ...words, within: partyPlaces(page, stickers.length > 0).words };
  }

  private get nextNudgeAt(): number {
    return this.nudges < MOST_NUDGES ? this.quietSince + NUDGE_MS : Infinity;
  }

  private repeatPrompt(delayMs = 0): void {
    const { now, ask } = this.frame;
    if (!ask) return;
    this.nudgedAt = this.quietSince = now;
    this.pending = { at: now + delayMs, text: askSpeech(ask) };
  }
}
