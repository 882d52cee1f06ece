import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Pixels } from '../../src/terminal/cells.js';
import { encodePng } from '../../src/terminal/pictures/png.js';
import type { Case } from './cases.js';
import { Desktop } from './desktop.js';
import { Judge, type Verdict } from './judge.js';
import { Program } from './program.js';
import type { Frame, Way } from './reference.js';
import { PATIENCE_MS, poll, until } from './until.js';
import { Window } from './window.js';

const SHOTS = process.env.TERMINALS_SHOTS ?? join(tmpdir(), 'teabreak-terminals');
/** How long one frame is held. tmux may need the program to run on before its pane is whole again. */
const HOLD_MS = 5000;
const RUN_ON_MS = 1000;
const SHOT_EVERY_MS = 200;

interface Sight {
  frame: Frame;
  shot: Pixels;
  reference: Pixels;
  verdict: Verdict;
}

const summaryOf = ({ frame, verdict }: Sight) =>
  `in ${frame.way}, ${(100 * verdict.strayShare).toFixed(3)}% of the pixels stray, ` +
  `${(100 * verdict.greyedShare).toFixed(1)}% turned grey, ` +
  `${verdict.spoiltCells} cells are spoilt, and the lost letters are "${verdict.lostLetters}"`;

/** One case's window, the program in it, and the comparing of the two. */
export class Session {
  readonly desktop = new Desktop();
  readonly program = new Program(this.desktop);
  readonly window = new Window(this.desktop);

  constructor(private readonly testCase: Case) {}

  async open() {
    await this.desktop.open();
    await this.window.open(this.testCase.terminal);
  }

  /** Types the command, plays, and quits. */
  async launch(command: string, play: () => Promise<unknown>) {
    const { program, window } = this;
    program.reset();
    await window.enter(command);
    await until(`a first frame of "${command}"`, () => program.state.words);
    await play();
    const { length } = window.statuses;
    await window.press('ctrl+c');
    await until('the prompt again', () => window.statuses.length > length);
    expect(window.statuses.at(-1), `the status of "${command}"`).toBe(0);
    expect(program.state.protocol ?? 'blocks', 'the way that was chosen').toBe(this.testCase.way);
  }

  /**
   * The first frame is always in blocks, and a busy machine may fall back to them until the screen is still.
   * A wrong protocol ends the wait too, so that the failure can say what that looked like.
   */
  untilWayIsChosen() {
    const { program, testCase } = this;
    return until(
      () => `${testCase.way}: it draws in ${program.state.way}`,
      () => this.isChosen(program.state.way),
    );
  }

  /** Waits until the window shows what the program has painted. A moving scene may be in blocks by then. */
  async expectCanvas(name: string, { isMoving = false } = {}) {
    let sight: Sight | undefined;
    const look = async (frame: Frame) => {
      if (isMoving || this.isChosen(frame.way)) sight = await this.watch(frame, HOLD_MS);
      return sight?.verdict.isRight;
    };
    const isSeen = async () => (isMoving || (await this.untilWayIsChosen())) && this.program.whileHeld(look);
    await poll(isSeen, PATIENCE_MS, RUN_ON_MS);
    if (!sight) throw new Error(`${name}: no frame was held in ${this.testCase.way}`);
    this.conclude(name, sight);
  }

  /** Waits until the window shows this. */
  async expectFrame(name: string, frame: Frame) {
    this.conclude(name, await this.watch(frame, PATIENCE_MS));
  }

  /** For a failure that no verdict explains. */
  saveScreen() {
    return this.save('screen', this.desktop.screenshot());
  }

  private isChosen(way?: Way) {
    return way === this.testCase.way || (way !== undefined && way !== 'blocks');
  }

  /** Gives the first screenshot that is right, or else the last. */
  private async watch(frame: Frame, limitMs: number) {
    const { window } = this;
    const judge = new Judge(frame, window.screenshot());
    const { col, row } = window.pointer;
    const isUnderPointer = (c: number, r: number) => Math.abs(c - col - 1) <= 2 && Math.abs(r - row) <= 1;
    let sight!: Sight;
    const isRight = () => {
      const shot = window.screenshot();
      sight = { frame, shot, reference: judge.reference, verdict: judge.verdictOn(shot, isUnderPointer) };
      return sight.verdict.isRight;
    };
    await poll(isRight, limitMs, SHOT_EVERY_MS);
    return sight;
  }

  private conclude(name: string, sight: Sight) {
    const { shot, reference, verdict } = sight;
    if (verdict.isRight && !process.env.TERMINALS_SHOTS) return;
    const marked = shot.pixels.map((pixel, at) => (verdict.marks[at] ? 0xff00ff : (pixel >> 2) & 0x3f3f3f));
    const pixels = new Int32Array(3 * marked.length);
    [shot.pixels, reference.pixels, marked].forEach((part, index) => pixels.set(part, index * marked.length));
    const path = this.save(name, { pixels, width: shot.width, height: 3 * shot.height });
    const report = `${name}: ${summaryOf(sight)}. See ${path}`;
    if (!verdict.isRight) throw new Error(report);
    console.log(report);
  }

  private save(name: string, picture: Pixels) {
    const path = join(SHOTS, `${`${this.testCase.name} ${name}`.replace(/[^\w.]+/g, '-')}.png`);
    mkdirSync(SHOTS, { recursive: true });
    writeFileSync(path, encodePng(picture));
    return path;
  }
}
