import type { GameScreen } from '../../arcade/game.js';
import type { Ending, Round, View } from '../../arcade/round.js';
import type { Canvas } from '../../graphics/canvas.js';
import { LettersControls } from './controls.js';
import { speechOf, type Speech } from './rules/phrases.js';
import type { LettersEvent } from './rules/round.js';
import type { LettersFrame, FrameOf } from './view/frame.js';
import { endingPlace } from './view/celebration.js';
import { drawRound, nextChangeIn, rewardMsIn } from './view/round.js';
import { promptSpeech, missSpeech, rewardSpeech } from './view/words.js';
import { canSpeak, say, sayNext } from './voice.js';

const SOUNDS = { right: 'letter-right', won: 'fanfare', wrong: 'letter-wrong', hint: 'hint' };
/** Long enough for a sound to finish before the voice starts. */
const SPEECH_DELAY_MS = 350;
const REMINDER_MS = 10_000;
/** Reminders stop after this many, in case the child has walked away. */
const MOST_REMINDERS = 3;

/** Gives the view what differs between a heap and a lesson: each frame, and the words at the end. */
export interface ModePresenter {
  frameOf: FrameOf;
  /** Said before the first question. */
  greeting?: Speech;
  /** Said after the last answer, before the ending's title. */
  closing?: Speech;
  ending(): Pick<Ending, 'title' | 'footnote' | 'pictures'> & {
    stickers?: readonly string[];
    /** Said after the title. */ farewell?: Speech;
  };
  /** The round is scored by its time. */
  hasClock?: boolean;
  /** The child has done something. */
  onPlay?(): void;
}

/** While a word is being built, the next letter is asked for at once. */
function foundSpeech({ alphabet, kind, reward, foundLetters }: LettersFrame): Speech {
  if (kind !== 'lesson') return rewardSpeech(alphabet, { wanted: foundLetters.at(-1)!.piece.character });
  return reward ? rewardSpeech(alphabet, reward) : [];
}

export class LettersView implements View<LettersEvent> {
  readonly controls: LettersControls;
  readonly hidesWhenPaused: boolean;
  private pending?: { at: number; sentences: Speech[]; waits?: boolean };
  /** The time of the last question that was spoken, so that none is spoken twice. */
  private spokenAt?: number;
  /** When the child last did something or was reminded. */
  private quietSince: number;
  private reminders = 0;
  private nudgedAt = -Infinity;

  constructor(
    private readonly round: Round<unknown, number>,
    private readonly screen: GameScreen,
    private readonly presenter: ModePresenter,
  ) {
    this.controls = new LettersControls(
      round,
      () => this.frame,
      () => this.repeatPrompt(),
      (hasEndedStroke) => {
        if (hasEndedStroke) screen.sound.play('pop');
        this.notePlay();
      },
    );
    this.hidesWhenPaused = this.frame.kind !== 'lesson';
    this.quietSince = round.time;
  }

  private get frame(): LettersFrame {
    return this.presenter.frameOf(this.screen.view, this.screen.look.plain);
  }

  show(events: LettersEvent[]): void {
    for (const event of events) {
      this.notePlay();
      const { frame } = this;
      const { alphabet, now, prompt, miss } = frame;
      const said = miss ? missSpeech(alphabet, miss.piece, prompt?.step) : foundSpeech(frame);
      const { title, farewell = [] } = this.presenter.ending();
      const next =
        event === 'won'
          ? [this.presenter.closing ?? [], speechOf(alphabet, title), farewell]
          : [prompt ? promptSpeech(alphabet, prompt) : []];
      this.screen.sound.play(SOUNDS[event]);
      // One utterance, since a second would cut the first short.
      this.pending = { at: now + SPEECH_DELAY_MS, sentences: [said, ...next] };
      this.spokenAt = prompt?.at ?? this.spokenAt;
    }
  }

  advance(): void {
    const { alphabet, now, prompt } = this.frame;
    if (prompt && prompt.at !== this.spokenAt) {
      const isFirst = this.spokenAt === undefined;
      const greeting = isFirst ? this.presenter.greeting : undefined;
      [this.spokenAt, this.quietSince] = [prompt.at, now];
      this.pending = {
        at: now,
        sentences: [greeting ?? [], promptSpeech(alphabet, prompt)],
        waits: !isFirst,
      };
    }
    if (prompt && now >= this.nextReminderAt) {
      this.reminders++;
      this.screen.sound.play('hint');
      this.repeatPrompt({ isReminder: true });
    }
    if (!this.pending || now < this.pending.at) return;
    (this.pending.waits ? sayNext : say)(this.screen, alphabet, ...this.pending.sentences);
    this.pending = undefined;
  }

  draw(canvas: Canvas): void {
    const frame = this.presenter.frameOf(canvas, canvas.plain);
    drawRound(canvas, frame, {
      ...this.timing,
      cursor: this.controls.cursor,
      canSpeak: canSpeak(this.screen, frame.alphabet),
      stickers: this.presenter.ending().stickers ?? [],
    });
  }

  nextFrameIn(): number | undefined {
    const { frame } = this;
    const calls = [this.pending?.at, frame.prompt && this.nextReminderAt].map(
      (at) => (at ?? Infinity) - frame.now,
    );
    const wait = Math.min(nextChangeIn(frame, this.timing), ...calls);
    return wait < Infinity ? Math.max(0, wait) : undefined;
  }

  ending(): Ending | undefined {
    const { frame } = this;
    if (this.round.match.isDecided && frame.now < frame.foundAt! + rewardMsIn(frame)) return undefined;
    const { title, footnote, pictures } = this.presenter.ending();
    return { title, footnote, pictures, within: endingPlace(frame.page) };
  }

  private get timing(): Parameters<typeof nextChangeIn>[1] {
    return {
      nudgedAt: this.nudgedAt,
      isWon: this.round.match.isDecided,
      hasClock: this.presenter.hasClock === true,
    };
  }

  private notePlay(): void {
    [this.quietSince, this.reminders] = [this.round.time, 0];
    this.presenter.onPlay?.();
  }

  private get nextReminderAt(): number {
    return this.reminders < MOST_REMINDERS ? this.quietSince + REMINDER_MS : Infinity;
  }

  private repeatPrompt({ isReminder } = { isReminder: false }): void {
    const { alphabet, now, prompt } = this.frame;
    if (!prompt) return;
    this.nudgedAt = this.quietSince = now;
    this.pending = {
      at: now + (isReminder ? SPEECH_DELAY_MS : 0),
      sentences: [promptSpeech(alphabet, prompt)],
      waits: isReminder,
    };
  }
}
