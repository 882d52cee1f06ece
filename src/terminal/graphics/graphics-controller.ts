import { isDeepStrictEqual } from 'node:util';
import type { Clock } from '../../core/clock.js';
import type { Size, PixelSize } from '../cells.js';
import type { MouseEvent, Reply } from '../events.js';
import type { BlockDrawing } from '../known-terminals.js';
import type { PictureLayer } from '../pictures/picture.js';
import {
  blocksOf,
  choose,
  trustedProtocol,
  type GraphicsSupport,
  type GraphicsSetting,
  type GraphicsMode,
} from './choice.js';
import { PixelMouse } from './pixel-mouse.js';
import { GraphicsDetector } from './graphics-detector.js';
import type { PixelOutput, OutputConfig } from './pixel-output.js';

/** How the next frame is to be painted. */
export interface Resolution {
  /** Pixels to a cell; undefined for blocks. */
  cellPixels?: PixelSize;
  blocks?: BlockDrawing;
}

export interface GraphicsPreferences {
  /** The `graphics` flag or setting. */
  wish(): GraphicsSetting;
  /** What the user answered to a trial of pixels in this set-up. */
  answer(abilities: GraphicsSupport): GraphicsMode | undefined;
}

interface GraphicsHost extends GraphicsPreferences {
  env: NodeJS.ProcessEnv;
  clock: Clock;
  ask(questions: string): void;
  /** A frame is due. */
  changed(): void;
}

/** tmux 3.6 puts this question to its terminal, and holds back its other answers until it has heard. */
const ASK_THROUGH_TMUX = '\x1b]4;0;?\x1b\\';

const RESUME_TIMEOUT_MS = 500;

/** Decides, frame by frame, how pictures are drawn. It lasts from entering the terminal to leaving it. */
export class GraphicsController {
  private readonly detector: GraphicsDetector;
  private readonly mouse = new PixelMouse();
  private output?: PixelOutput;
  private createOutput?: (config: OutputConfig) => PixelOutput;
  private wakeUp?: NodeJS.Timeout;
  private begun = { at: 0, cpu: process.cpuUsage() };
  /** A screen that comes back after Ctrl+Z waits for its pixels, where blocks would only flash by. */
  private readonly waitsUntil: number;

  constructor(
    private readonly grid: Size,
    private readonly host: GraphicsHost,
    hadPixels: boolean,
  ) {
    this.waitsUntil = hadPixels ? host.clock.elapsed() + RESUME_TIMEOUT_MS : 0;
    this.detector = new GraphicsDetector(grid, host.env, () => {
      if (this.detector.view) this.output?.layer.forget();
      host.changed();
    });
  }

  get firstQuestions(): string {
    return this.detector.firstQuestions;
  }

  get resolution(): Resolution {
    return { cellPixels: this.output?.scaler.density, blocks: blocksOf(this.detector.abilities) };
  }

  /** Undefined until the terminal has answered. */
  get abilities(): GraphicsSupport | undefined {
    return this.detector.isDone ? this.detector.abilities : undefined;
  }

  get layer(): PictureLayer | undefined {
    return this.output?.layer;
  }

  /** Sent after a frame, so that the answer to its status request means that the frame was seen. */
  get frameSuffix(): string {
    return this.output && this.detector.view ? ASK_THROUGH_TMUX : '';
  }

  take(reply: Reply): void {
    this.host.ask(reply.to === 'pixel-mouse' ? this.mouse.answer(reply.state) : this.detector.take(reply));
  }

  remeasure(): void {
    this.host.ask(this.detector.remeasure());
  }

  place(event: MouseEvent): MouseEvent | undefined {
    const { cell } = this.detector.abilities;
    return cell ? this.mouse.place(event, cell) : event;
  }

  /** Whether a frame should be painted now. If not, the host is told when. */
  beginFrame(isTerminalReady: boolean): boolean {
    const now = this.host.clock.elapsed();
    if (now < this.waitsUntil && !this.detector.isDone) {
      this.wakeIn(this.waitsUntil - now);
      return false;
    }
    const config = this.config();
    if (config && !this.createOutput) {
      void this.loadEncoders();
      return false;
    }
    if (!isDeepStrictEqual(config, this.output?.config)) this.output = config && this.createOutput!(config);
    this.begun = { at: now, cpu: process.cpuUsage() };
    const { output, detector } = this;
    if (!output) return isTerminalReady;
    if (detector.view?.isVisible === false) return false;
    if (!isTerminalReady) {
      output.scaler.held(now);
      return false;
    }
    // Clicks would miss if the cell's size were wrong, so only tested terminals report the mouse in pixels.
    const { name, cell } = detector.abilities;
    if (!detector.view && name && cell && trustedProtocol(detector.abilities))
      this.host.ask(this.mouse.ask());
    const waitMs = output.prepare(now);
    if (waitMs > 0) this.wakeIn(waitMs);
    return waitMs === 0;
  }

  /** `write` sends the frame, which blocks while the terminal is not reading. */
  endFrame(bytes: number, write: () => void): void {
    const { output, begun } = this;
    if (!output) return write();
    const { user, system } = process.cpuUsage(begun.cpu);
    const paintedAt = this.host.clock.elapsed();
    write();
    const now = this.host.clock.elapsed();
    // Both overstate the work: the clock includes other programs, and processor time includes our other threads.
    const workMs = Math.min(paintedAt - begun.at, (user + system) / 1000);
    output.scaler.shown(now, workMs, now - paintedAt, bytes > 0 && !output.isResending);
    output.sent(begun.at, bytes);
    this.wakeIn(output.nextRedrawAt - now);
  }

  /** Returns the sequence that has the mouse reported in cells again. */
  stop(): string {
    clearTimeout(this.wakeUp);
    this.detector.stop();
    return this.mouse.leave();
  }

  /** The encoders load only once a terminal has said that it has pixels. */
  private async loadEncoders(): Promise<void> {
    const { PixelOutput } = await import('./pixel-output.js');
    this.createOutput = (config) => new PixelOutput(config, this.layer);
    this.host.changed();
  }

  /** Undefined for blocks. */
  private config(): OutputConfig | undefined {
    const { abilities, view, pane, isDone } = this.detector;
    const wish = this.host.wish();
    const choice = choose(wish, abilities, this.host.answer(abilities));
    this.detector.setMode(choice.way);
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
