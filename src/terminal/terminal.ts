import { systemClock, type Clock } from '../core/clock.js';
import type { Cells } from './cells.js';
import { copyToClipboard } from './clipboard.js';
import { InputDecoder, type Decoded } from './decoder.js';
import type { InputEvent, Reply } from './events.js';
import type { GraphicsSupport } from './graphics/choice.js';
import {
  GraphicsController,
  type GraphicsPreferences,
  type Resolution,
} from './graphics/graphics-controller.js';
import { ASK_KEYBOARD, KeyboardProtocol } from './keyboard-protocol.js';
import { FramePacer } from './frame-pacer.js';
import type { ColourDepth } from './palette.js';
import { Presenter } from './presenter.js';

/** What screens need of a terminal. */
export interface Display {
  readonly cols: number;
  readonly rows: number;
  readonly reportsReleases: boolean;
  /** How to paint the next frame. Each call of `isReady` may change it. */
  readonly resolution?: Resolution;
  /** False while the terminal is behind: the frame should be dropped. */
  isReady(): boolean;
  show(cells: Cells): void;
  /** Makes the next frame a whole one. */
  forget(): void;
  bell(): void;
  copy(text: string): void;
}

/** The parts of `process` through which a terminal is reached. Tests pass an emulator's. */
export type TerminalIo = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'env' | 'on'>;

interface TerminalListener extends GraphicsPreferences {
  input(event: InputEvent): void;
  /** The size, the keyboard or the way of drawing changed, or a terminal that was behind has caught up. */
  changed(): void;
}

// Mouse buttons, drags, hover and their long form; focus; bracketed paste.
const REPORTS = [1000, 1002, 1003, 1006, 1004, 2004];
const setModes = (letter: 'h' | 'l'): string => REPORTS.map((mode) => `\x1b[?${mode}${letter}`).join('');
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
// GNU screen and the Linux console have no alternate screen, so the picture is erased first.
const LEAVE_SCREEN = '\x1b[?2026l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l';
const ASK_STATUS = '\x1b[5n';
const FIRST_ANSWER_TIMEOUT_MS = 250;
const LAST_ANSWER_TIMEOUT_MS = 1000;

/** The real terminal: entering and restoring it, events in and frames out. */
export class Terminal implements Display {
  private state: 'outside' | 'inside' | 'leaving' = 'outside';
  private readonly keyboard = new KeyboardProtocol();
  private wasBehind = false;
  private decoder = new InputDecoder();
  private timeout?: NodeJS.Timeout;
  private onAllAnswered?: () => void;
  private pacer = new FramePacer();
  private graphics?: GraphicsController;
  private hadPixels = false;
  private readonly presenter: Presenter;

  constructor(
    depth: ColourDepth,
    private readonly listener: TerminalListener,
    private readonly io: TerminalIo = process,
    private readonly clock: Clock = systemClock,
  ) {
    this.presenter = new Presenter(depth);
    io.stdin.on('data', (bytes: Buffer) => this.dispatch(this.decoder.feed(bytes, clock.elapsed())));
    io.stdout.on('resize', () => this.redraw());
    // A change of font may leave the rows and columns as they were.
    io.on('SIGWINCH', () => this.graphics?.remeasure());
  }

  get reportsReleases(): boolean {
    return this.keyboard.reportsReleases;
  }

  get resolution(): Resolution | undefined {
    return this.graphics?.resolution;
  }

  get abilities(): GraphicsSupport | undefined {
    return this.graphics?.abilities;
  }

  get cols(): number {
    return this.io.stdout.columns || 80;
  }

  get rows(): number {
    return this.io.stdout.rows || 24;
  }

  enter(): void {
    this.io.stdin.setRawMode(true).resume();
    this.state = 'inside';
    this.decoder = new InputDecoder();
    this.pacer = new FramePacer();
    this.presenter.forget();
    const host = { ...this.listener, env: this.io.env, clock: this.clock, ask: this.ask.bind(this) };
    this.graphics = new GraphicsController(this, host, this.hadPixels);
    this.ask(ENTER_SCREEN + setModes('h') + this.graphics.firstQuestions + ASK_KEYBOARD);
  }

  /** Restores the terminal once it has answered all we asked, so that no report reaches the shell. */
  async leave(): Promise<void> {
    if (this.state !== 'inside') return;
    this.state = 'leaving';
    this.ask(this.stopReports());
    await new Promise<void>((resolve) => {
      const timer = setTimeout(
        resolve,
        this.pacer.hasAnswered ? LAST_ANSWER_TIMEOUT_MS : FIRST_ANSWER_TIMEOUT_MS,
      );
      this.onAllAnswered = () => (clearTimeout(timer), resolve());
    });
    this.restore();
  }

  /** Restores the terminal at once. */
  restore(): void {
    if (this.state === 'outside') return;
    const reports = this.state === 'inside' ? this.stopReports() : '';
    this.state = 'outside';
    this.onAllAnswered = undefined;
    clearTimeout(this.timeout);
    this.io.stdout.write(reports + this.presenter.release() + LEAVE_SCREEN);
    this.io.stdin.setRawMode(false).pause();
  }

  isReady(): boolean {
    this.wasBehind = !this.pacer.isReady(this.clock.elapsed());
    return this.graphics?.beginFrame(!this.wasBehind) ?? false;
  }

  show(cells: Cells): void {
    const { graphics } = this;
    const bytes = this.presenter.present(cells, graphics?.layer, graphics?.resolution.blocks);
    graphics?.endFrame(bytes.length, () => bytes.length > 0 && this.send(bytes, graphics.frameSuffix));
  }

  forget(): void {
    this.presenter.forget();
  }

  copy(text: string): void {
    copyToClipboard(text, this.io.stdout);
  }

  bell(): void {
    this.io.stdout.write('\x07');
  }

  private redraw(): void {
    this.forget();
    this.listener.changed();
  }

  private ask(questions: string): void {
    if (questions) this.send(Buffer.from(questions));
  }

  private send(bytes: Buffer, frameSuffix = ''): void {
    this.pacer.sent(bytes.length, this.clock.elapsed());
    this.io.stdout.write(Buffer.concat([bytes, Buffer.from(frameSuffix + ASK_STATUS)]));
  }

  private stopReports(): string {
    this.hadPixels = this.resolution?.cellPixels !== undefined;
    const fineMouse = this.graphics?.stop() ?? '';
    this.graphics = undefined;
    return this.keyboard.leave() + fineMouse + setModes('l');
  }

  private awaitRestOfSequence(): void {
    clearTimeout(this.timeout);
    const deadline = this.decoder.deadline();
    if (deadline === undefined) return;
    // After a slow frame the rest may be waiting unread. Node reads input before it runs an immediate.
    const giveUp = (): void => {
      if (this.decoder.deadline() === deadline) this.dispatch(this.decoder.giveUp());
    };
    this.timeout = setTimeout(() => setImmediate(giveUp), Math.max(0, deadline - this.clock.elapsed()));
  }

  private dispatch(events: Decoded[]): void {
    this.awaitRestOfSequence();
    for (const event of events) {
      if (event.type === 'reply') this.takeReply(event);
      else if (this.state === 'inside') this.takeInput(event);
    }
  }

  private takeInput(input: InputEvent): void {
    const event = input.type === 'mouse' ? this.graphics?.place(input) : input;
    if (event) this.listener.input(event);
  }

  private takeReply(reply: Reply): void {
    if (reply.to === 'status') this.takeStatus();
    else if (reply.to === 'keyboard') this.takeKeyboardFlags(reply.flags);
    else this.graphics?.take(reply);
  }

  private takeStatus(): void {
    this.pacer.answer(this.clock.elapsed());
    if (this.pacer.waiting === 0) this.onAllAnswered?.();
    if (this.wasBehind) this.listener.changed();
  }

  private takeKeyboardFlags(flags: number): void {
    if (this.state !== 'inside') return;
    const next = this.keyboard.answer(flags);
    if (next) this.ask(next);
    else this.listener.changed();
  }
}
