import type { PixelSize } from '../cells.js';
import type { MouseEvent } from '../events.js';

const PIXEL_REPORTS = 1016;
const ASK = `\x1b[?${PIXEL_REPORTS}$p`;
const [SET, RESET] = [1, 2];

/** Turns on mouse reports in pixels. They look like those in cells, so they count only once the terminal confirms the mode. */
export class PixelMouse {
  private state: 'unasked' | 'asked' | 'requested' | 'on' = 'unasked';
  private last?: MouseEvent;

  ask(): string {
    if (this.state !== 'unasked') return '';
    this.state = 'asked';
    return ASK;
  }

  /** Takes the state of the mode, and returns what to send next, if anything. */
  answer(value: number): string {
    if (this.state === 'requested' && value === SET) this.state = 'on';
    if (this.state !== 'asked' || (value !== SET && value !== RESET)) return '';
    this.state = 'requested';
    return `\x1b[?${PIXEL_REPORTS}h${ASK}`;
  }

  /** The event in cells, or undefined for a hover within one cell, which nothing shows. */
  place(event: MouseEvent, cell: PixelSize): MouseEvent | undefined {
    if (this.state !== 'on') return event;
    // kitty counts pixels from 0, and xterm from 1.
    const along = (pixel: number, size: number): number => ((pixel === -1 ? 0 : pixel) + 0.5) / size;
    const fine = { col: along(event.col, cell.width), row: along(event.row, cell.height) };
    const { last } = this;
    const placed = (this.last = { ...event, col: Math.floor(fine.col), row: Math.floor(fine.row), fine });
    const isIdle = event.action === 'hover' && last?.action === 'hover';
    return isIdle && last.col === placed.col && last.row === placed.row ? undefined : placed;
  }

  leave(): string {
    return this.state === 'requested' || this.state === 'on' ? `\x1b[?${PIXEL_REPORTS}l` : '';
  }
}
