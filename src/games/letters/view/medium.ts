import type { Canvas } from '../../../graphics/canvas.js';
import type { Box, Point, Size } from '../../../graphics/geometry.js';
import type { LettersFrame } from './frame.js';
import type { PlacedLetter } from './layout.js';

/** All that differs in a round between plain characters, blocks and pixels. `drawRound` picks one. */
export interface Medium {
  drawBackdrop(canvas: Canvas, frame: LettersFrame, isCelebrating: boolean): void;
  drawPiece(canvas: Canvas, frame: LettersFrame, piece: PlacedLetter, isCursor: boolean): void;
  drawFoundKey(canvas: Canvas, box: Box): void;
  /** Returns where the board is, which a `hop` of more than 0 may have lifted. */
  drawSignBoard(canvas: Canvas, sign: Box, zoom: number, hop: number): Box;
  /** A loudspeaker, for a letter that is asked by its name alone. */
  drawSpeaker(canvas: Canvas, box: Box): void;
  drawSticker(
    canvas: Canvas,
    sticker: { symbol: string; picture: string },
    middle: Point,
    radius: number,
  ): void;
  cardSize(zoom: number): Size;
  /** How far a card's picture has grown, this many milliseconds after it appeared. */
  cardScale(age: number): number;
  /** The space around a picture on the sign, in units. */
  signMargin: number;
  /** How far a small letter stands below its capital, in the font's units. */
  smallLetterDrop: number;
}
