import { noise } from '../../../core/random.js';
import { darken, mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import type { Box } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { FESTIVE, GOLD, GRASS, PAPER, SKY, STRAW } from './colours.js';

function drawCloud(pen: Pen): void {
  pen.roundRect({ x: -10, y: -1, width: 20, height: 5 }, 2.5, WHITE);
  pen.circle(-3, -1, 4, WHITE);
  pen.circle(3, -0.2, 3, WHITE);
}

function drawFlower(pen: Pen, index: number): void {
  pen.line(0, 0, 0, -2.4, 0.35, darken(GRASS, 0.35));
  for (let petal = 0; petal < 5; petal++)
    pen.circle(Math.cos(petal * 1.257) * 0.7, Math.sin(petal * 1.257) * 0.7 - 2.6, 0.55, FESTIVE[index % 5]);
  pen.circle(0, -2.6, 0.4, WHITE);
}

/** Each cloud's place, as shares of the width and the height, and its size. */
const CLOUDS = [
  [0.9, 0.4, 1],
  [0.3, 0.46, 0.7],
  [0.68, 0.36, 0.55],
];

/** Sky, far hills and the grass from `ground` down. All of it is pale, so that letters stand out. */
export function drawMeadow(pen: Pen, box: Box, ground: number, hasClouds = true): void {
  const { x, y, width, height } = box;
  const size = height / 92;
  const drawClouds = (clouds: number[][]): void => {
    for (const [across, down, scale] of hasClouds ? clouds : [])
      drawCloud(pen.at(x + width * across, y + height * down, scale * size));
  };
  const drawHill = (rise: number, phase: number, colour: Rgb): void =>
    pen.skyline(box, (at) => ground - size * rise * (1 + 0.4 * Math.sin(at / (26 * size) + phase)), colour);
  const drawGrass = (): void => {
    drawHill(12, 3.6, 0xd3efb4);
    pen.rect(x, ground, width, y + height - ground, GRASS);
  };
  if (pen.isBlocks) {
    pen.gradient(box, [SKY, SKY]);
    drawClouds(CLOUDS.slice(0, 1));
    return drawGrass();
  }
  pen.gradient(box, [mix(SKY, 0x8fd3ff, 0.5), SKY, PAPER]);
  drawClouds(CLOUDS);
  drawHill(22, 1, 0xd5eedd);
  drawGrass();
  for (let i = 0; i < width / (7 * size); i++)
    drawFlower(pen.at(x + (i + noise(i)) * 7 * size, ground - noise(i + 50) * 5 * size, size * 0.9), i);
}

/** The mound of straw in which letters with these boxes have landed. */
export function drawStraw(pen: Pen, boxes: readonly Box[], ground: number, size: number): void {
  const left = Math.min(...boxes.map(({ x }) => x)) - 12 * size;
  const right = Math.max(...boxes.map(({ x, width }) => x + width)) + 12 * size;
  const topAt = (at: number): number =>
    Math.min(
      ...boxes.map(({ x, y, width }) => {
        const away = Math.max(0, Math.abs(at - x - width / 2) - width / 4) / size;
        return y + size * (Math.min(away * away * 0.06, away * 1.1) - 2.5);
      }),
    );
  const box = { x: left - 30 * size, y: 0, width: right - left + 60 * size, height: ground };
  if (pen.isBlocks) return pen.skyline(box, topAt, STRAW);
  pen.skyline(box, (at) => topAt(at) - 0.6 * size, mix(STRAW, GOLD, 0.7));
  pen.skyline(box, topAt, STRAW);
  for (let i = 0; i < 160; i++) {
    const x = left + noise(i) * (right - left);
    const y = topAt(x) + noise(i + 500) ** 2 * (ground - topAt(x) - 2 * size);
    const [dx, dy] = [(noise(i + 900) - 0.5) * 5 * size, (noise(i + 1300) - 0.5) * 3 * size];
    if (topAt(x) < ground - 3 * size) pen.line(x, y, x + dx, y + dy, 0.3 * size, mix(STRAW, GOLD, 0.6));
  }
}
