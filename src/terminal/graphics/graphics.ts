import { isDeepStrictEqual } from 'node:util';
import { systemClock } from '../../core/clock.js';
import type { Grid, PixelSize } from '../cells.js';
import type { MouseEvent, Reply } from '../events.js';
import type { BlockDrawing } from '../known-terminals.js';
import type { PictureLayer } from '../pictures/picture.js';
import { blocksOf, choose, trustedProtocol, type Abilities, type GraphicsWish, type Way } from './choice.js';
import { FineMouse } from './fine-mouse.js';
import { Inquiry } from './inquiry.js';
import type { PixelOutput, Situation } from './pixel-output.js';

/** How the next frame is to be painted. */
export interface Resolution {
  /** Pixels to a cell; undefined for blocks. */
  cellPixels?: PixelSize;
  blocks?: BlockDrawing;
}

interface GraphicsHost {
  wish(): GraphicsWish;
  /** What the user answered to a trial of pixels in this set-up. */
  answer(abilities: Abilities): Way | undefined;
  ask(questions: string): void;
  /** A frame is due. */
  changed(): void;
}

/** tmux 3.6 puts this question to its terminal, and holds back its other answers until it has heard. */
const ASK_THROUGH_TMUX = '\x1b]4;0;?\x1b\\';

const RETURN_PATIENCE_MS = 500;

/** Decides, frame by frame, how pictures are drawn. It lasts from entering the terminal to leaving it. */
export class Graphics {
  private readonly inquiry: Inquiry;
  private readonly mouse = new FineMouse();
  private output?: PixelOutput;
  private createOutput?: (situation: Situation) => PixelOutput;
  private wakeUp?: NodeJS.Timeout;
  private begun = { at: 0, cpu: process.cpuUsage() };
  /** A screen that comes back after Ctrl+Z waits for its pixels, where blocks would only flash by. */
  private readonly patientUntil: number;

  constructor(
    private readonly grid: Grid,
    private readonly host: GraphicsHost,
    hadPixels: boolean,
  ) {
    this.patientUntil = hadPixels ? systemClock.elapsed() + RETURN_PATIENCE_MS : 0;
    this.inquiry = new Inquiry(grid, () => {
      if (this.inquiry.view) this.output?.layer.forget();
      host.changed();
    });
  }

  get firstQuestions(): string {
    return this.inquiry.firstQuestions;
  }

  get resolution(): Resolution {
    return { cellPixels: this.output?.governor.density, blocks: blocksOf(this.inquiry.abilities) };
  }

  /** Undefined until the terminal has answered. */
  get abilities(): Abilities | undefined {
    return this.inquiry.isDone ? this.inquiry.abilities : undefined;
  }

  get layer(): PictureLayer | undefined {
    return this.output?.layer;
  }

  /** Sent after a frame, so that the answer to its status request means that the frame was seen. */
  get receipt(): string {
    return this.output && this.inquiry.view ? ASK_THROUGH_TMUX : '';
  }

  take(reply: Reply): void {
    this.host.ask(reply.to === 'pixel-mouse' ? this.mouse.answer(reply.state) : this.inquiry.take(reply));
  }

  remeasure(): void {
    this.host.ask(this.inquiry.remeasure());
  }

  place(event: MouseEvent): MouseEvent | undefined {
    const { cell } = this.inquiry.abilities;
    return cell ? this.mouse.place(event, cell) : event;
  }

  /** Whether a frame should be painted now. If not, the host is told when. */
  beginFrame(isTerminalReady: boolean): boolean {
    const now = systemClock.elapsed();
    if (now < this.patientUntil && !this.inquiry.isDone) {
      this.wakeIn(this.patientUntil - now);
      return false;
    }
    const situation = this.situation();
    if (situation && !this.createOutput) {
      void this.loadEncoders();
      return false;
    }
    if (!isDeepStrictEqual(situation, this.output?.situation))
      this.output = situation && this.createOutput!(situation);
    this.begun = { at: now, cpu: process.cpuUsage() };
    const { output, inquiry } = this;
    if (!output) return isTerminalReady;
    if (inquiry.view?.isVisible === false) return false;
    if (!isTerminalReady) {
      output.governor.held(now);
      return false;
    }
    // Clicks would miss if the cell's size were wrong, so the mouse stays in cells where we have not seen it.
    const { name, cell } = inquiry.abilities;
    if (!inquiry.view && name && cell && trustedProtocol(inquiry.abilities)) this.host.ask(this.mouse.ask());
    const waitMs = output.prepare(now);
    if (waitMs > 0) this.wakeIn(waitMs);
    return waitMs === 0;
  }

  /** `write` sends the frame, which blocks while the terminal is not reading. */
  endFrame(bytes: number, write: () => void): void {
    const { output, begun } = this;
    if (!output) return write();
    const { user, system } = process.cpuUsage(begun.cpu);
    const paintedAt = systemClock.elapsed();
    write();
    const now = systemClock.elapsed();
    // The clock also counts other programs, and the processor time our other threads.
    const workMs = Math.min(paintedAt - begun.at, (user + system) / 1000);
    output.governor.shown(now, workMs, now - paintedAt, bytes > 0 && !output.isRenewing);
    output.sent(begun.at, bytes);
    this.wakeIn(output.nextChoreAt - now);
  }

  /** Returns what puts the mouse back to cells. */
  stop(): string {
    clearTimeout(this.wakeUp);
    this.inquiry.stop();
    return this.mouse.leave();
  }

  /** The first frame is in blocks, and does not wait for these. */
  private async loadEncoders(): Promise<void> {
    const { PixelOutput } = await import('./pixel-output.js');
    this.createOutput = (situation) => new PixelOutput(situation, this.layer);
    this.host.changed();
  }

  /** Undefined for blocks. */
  private situation(): Situation | undefined {
    const { abilities, view, pane, isDone } = this.inquiry;
    const wish = this.host.wish();
    const choice = choose(wish, abilities, this.host.answer(abilities));
    this.inquiry.drawBy(choice.way);
    // tmux forgets most of a hidden pane's sixel, but keeps its placeholders, which need only wait.
    if (!isDone || choice.way === 'blocks' || (choice.way === 'sixel' && view?.isVisible === false))
      return undefined;
    const cells = this.grid.cols * this.grid.rows;
    return { choice, cells, mayFallToBlocks: wish === 'auto', pane, isRemote: view?.isRemote };
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.wakeUp);
    if (ms < Infinity) this.wakeUp = setTimeout(() => this.host.changed(), Math.max(1, Math.ceil(ms)));
  }
}
