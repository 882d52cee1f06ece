import type { Pixels } from '../cells.js';
import type { Patch } from './picture.js';
import { encodePng } from './png.js';

const CHUNK = 4096;
/** Small enough that a wisp of steam costs little, and few enough that the terminal keeps up when all change. */
const LEAST_TILE = { cols: 8, rows: 3 };
const USUAL_TILES = 80;
/** A placeholder can name no more rows or columns. */
export const LONGEST_TILE = 50;

export const command = (keys: string, payload = ''): string =>
  `\x1b_G${keys}${payload && ';'}${payload}\x1b\\`;

export const deletion = (id: number): string => command(`a=d,d=I,i=${id},q=2`);

/** Sends and places an image. It replaces the one with the same id, so the terminal's memory stays level. */
export function transmission(id: number, image: Pixels, placement: string): string {
  const data = encodePng(image).toString('base64');
  let commands = '';
  for (let at = 0; at < data.length; at += CHUNK) {
    const keys = at === 0 ? `a=T,f=100,i=${id},${placement},` : '';
    commands += command(`${keys}q=2,m=${Number(at + CHUNK < data.length)}`, data.slice(at, at + CHUNK));
  }
  return commands;
}

/** The protocol cannot change a part of an image everywhere, so a picture is many images. */
export function tilesOf(cols: number, rows: number): Patch[] {
  const growth = Math.max(1, Math.sqrt((cols * rows) / (USUAL_TILES * LEAST_TILE.cols * LEAST_TILE.rows)));
  const [across, down] = [LEAST_TILE.cols, LEAST_TILE.rows].map((least) =>
    Math.min(LONGEST_TILE, Math.round(least * growth)),
  );
  const tiles: Patch[] = [];
  for (let row = 0; row < rows; row += down)
    for (let col = 0; col < cols; col += across)
      tiles.push({ col, row, cols: Math.min(across, cols - col), rows: Math.min(down, rows - row) });
  return tiles;
}
