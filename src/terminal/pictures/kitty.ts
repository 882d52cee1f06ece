import type { Rect } from '../cells.js';
import type { PixelRegion } from './picture.js';
import { encodePng } from './png.js';

const CHUNK = 4096;
/** A game changes most tiles in every frame, and each costs the terminal time. */
const GAME_TILES = { least: { cols: 8, rows: 3 }, most: 100 };
/** A pane that is too narrow for a game changes little, so small tiles make each change cheap. */
const PANE_TILES = { least: { cols: 4, rows: 2 }, most: 240 };
const WIDEST_PANE = 60;
/** A placeholder can name no more rows or columns. */
const LONGEST_TILE = 50;

const command = (keys: string, payload = ''): string => `\x1b_G${keys}${payload && ';'}${payload}\x1b\\`;

export const deletion = (id: number): string => command(`a=d,d=I,i=${id},q=2`);

/**
 * Sends and places an image. It replaces the one with the same id, so the terminal's memory stays level.
 *
 * The placement takes the image's id as its own. Without one, Ghostty adds a placement at each sending, and
 * WezTerm drops the image under new text. With a shared one, iTerm2 keeps only the latest image.
 */
export function transmission(id: number, image: PixelRegion, placement: string, isHurried: boolean): string {
  const data = encodePng(image, isHurried).toString('base64');
  let commands = '';
  for (let at = 0; at < data.length; at += CHUNK) {
    const keys = at === 0 ? `a=T,f=100,i=${id},p=${id},${placement},` : '';
    commands += command(`${keys}q=2,m=${Number(at + CHUNK < data.length)}`, data.slice(at, at + CHUNK));
  }
  return commands;
}

/** Not every terminal can change a part of an image, so a picture is sent as many small ones. */
export function tilesOf(cols: number, rows: number): Rect[] {
  const { least, most } = cols <= WIDEST_PANE ? PANE_TILES : GAME_TILES;
  let [across, down] = [least.cols, least.rows];
  while (Math.ceil(cols / across) * Math.ceil(rows / down) > most && down < LONGEST_TILE) {
    down++;
    across = Math.min(LONGEST_TILE, Math.round((down * least.cols) / least.rows));
  }
  const tiles: Rect[] = [];
  for (let row = 0; row < rows; row += down)
    for (let col = 0; col < cols; col += across)
      tiles.push({ col, row, cols: Math.min(across, cols - col), rows: Math.min(down, rows - row) });
  return tiles;
}
