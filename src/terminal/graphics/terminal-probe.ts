import type { Size, PixelSize } from '../cells.js';
import type { Reply } from '../events.js';
import { identify, quirksOf, type TerminalIdentity } from '../known-terminals.js';
import { SIXEL_COLOURS } from '../palette.js';
import { plausibleCellSize, NO_GRAPHICS, type GraphicsSupport } from './choice.js';

const ASK_NAME = '\x1b[>0q';
const ASK_SIZES = '\x1b[16t\x1b[14t';
const ASK_ITERM_CELL = '\x1b]1337;ReportCellSize\x1b\\';
const ASK_KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const ASK_SIXEL = '\x1b[?1;1;0S\x1b[?2;1;0S';
/** Every terminal that we ask more of answers this, so its answer shows that no other will follow. */
const ASK_LAST = '\x1b[>c';
const SIXEL_ATTRIBUTE = 4;
/** These list sixel whatever the terminal around them can do, and tmux takes the kitty query for a title. */
const MULTIPLEXERS = /^(tmux|zellij)/i;
const XTERM_USUAL_LIMIT = 1000;
/** Before 6.1, xterm.js gives no name, but this model. */
const XTERM_JS_MODEL = '0;276;0';

/** A cell's side, from a window's length that was rounded to whole pixels. It is exact if it is in halves. */
function fractionalSide(pixels: number, cells: number): number {
  const halves = Math.round((2 * pixels) / cells) / 2;
  return Math.abs(halves * cells - pixels) <= 0.5 ? halves : pixels / cells;
}

/** Whether a window of this length would have that many cells. A tiled or maximised one has part of a cell over. */
const holdsJust = (pixels: number, cells: number): boolean =>
  pixels % cells < (pixels === XTERM_USUAL_LIMIT ? 1 : Math.floor(pixels / cells));

/**
 * Asks a terminal what it can draw, in two rounds. The first is harmless everywhere. Some terminals would
 * print the second, so it goes only to those that gave a name or a cell size, or list sixel.
 */
export class TerminalProbe {
  abilities: GraphicsSupport;
  private round: 'first' | 'second' | 'done' = 'first';
  private name?: string;
  private attributes: number[] = [];
  private hasKitty = false;
  private listsSixel = false;
  private colours = SIXEL_COLOURS;
  private sizes: Partial<Record<'cell' | 'window' | 'sixel-area', PixelSize>> = {};

  /** `program` is `TERM_PROGRAM`, which is all that is known until the terminal answers. */
  constructor(
    private readonly grid: Size,
    private readonly program?: string,
  ) {
    this.abilities = { ...NO_GRAPHICS, identity: identify(undefined, program) };
  }

  /** A request for the terminal's attributes must follow these. */
  static readonly FIRST_QUESTIONS = ASK_NAME + ASK_SIZES;

  get isDone(): boolean {
    return this.round === 'done';
  }

  get isAnsweredByTmux(): boolean {
    return identify(this.name).product === 'tmux';
  }

  /** What to ask when the window or its font may have changed. */
  remeasure(): string {
    if (!this.isDone || Object.keys(this.sizes).length === 0) return '';
    return ASK_SIZES + this.furtherSizeQuestions() + ASK_LAST;
  }

  /** Takes an answer, and returns what to ask next, if anything. */
  take(reply: Reply): string {
    if (reply.to === 'name') this.name = reply.name;
    else if (reply.to === 'kitty') this.hasKitty = reply.isOk;
    else if (reply.to === 'sixel-colours') this.colours = reply.count;
    else if (reply.to === 'size') this.sizes[reply.of] = reply;
    else if (reply.to === 'model' && this.round !== 'first') this.conclude(reply.model);
    else if (reply.to === 'attributes' && this.round === 'first') return this.secondRound(reply.attributes);
    return '';
  }

  private secondRound(attributes: number[]): string {
    this.attributes = attributes;
    const isDirect = !MULTIPLEXERS.test(this.name ?? '');
    this.listsSixel = isDirect && attributes.slice(1).includes(SIXEL_ATTRIBUTE);
    const isModern = isDirect && (this.name !== undefined || this.sizes.cell !== undefined);
    const questions = (isModern ? ASK_KITTY : '') + this.furtherSizeQuestions();
    if (questions) this.round = 'second';
    else this.conclude();
    return questions && questions + ASK_LAST;
  }

  private furtherSizeQuestions(): string {
    const { measuresInPoints } = quirksOf(identify(this.name));
    return (this.listsSixel ? ASK_SIXEL : '') + (measuresInPoints ? ASK_ITERM_CELL : '');
  }

  private conclude(model?: string): void {
    this.round = 'done';
    const identity = this.identity(model);
    this.abilities = {
      name: this.name,
      kitty: this.hasKitty,
      sixel: this.listsSixel && this.colours >= SIXEL_COLOURS,
      identity,
      cell: this.cell(identity),
    };
  }

  /** Only a terminal that may have pixels is asked its model. `TERM_PROGRAM` may be inherited, so it is not trusted there. */
  private identity(model?: string): TerminalIdentity {
    if (this.name || model === undefined) return identify(this.name, this.program);
    if (model === XTERM_JS_MODEL) return identify('xterm.js');
    return { product: `unnamed ${this.attributes.join(';')} ${model}` };
  }

  private cell(identity: TerminalIdentity): PixelSize | undefined {
    const { cell, window, 'sixel-area': area } = this.sizes;
    const { cols, rows } = this.grid;
    const { measuresInPoints, hasFractionalCells } = quirksOf(identity);
    if (measuresInPoints) return cell && plausibleCellSize(cell.width, cell.height);
    if (hasFractionalCells) {
      const exact = window && {
        width: fractionalSide(window.width, cols),
        height: fractionalSide(window.height, rows),
      };
      return exact && plausibleCellSize(exact.width, exact.height) && exact;
    }
    // xterm tells only this: the size of its window, or its limit for an image if that is less.
    const isWindow = area && holdsJust(area.width, cols) && holdsJust(area.height, rows);
    return (
      (cell && plausibleCellSize(cell.width, cell.height)) ??
      (window && plausibleCellSize(window.width / cols, window.height / rows)) ??
      (isWindow ? plausibleCellSize(area.width / cols, area.height / rows) : undefined)
    );
  }
}
