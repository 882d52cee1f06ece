import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, WHITE } from '../../../graphics/colour.js';
import { arc, curve } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import { BARK, INK } from './colours.js';
import { DOT } from './dot-font.js';

export type Mood = 'calm' | 'glad' | 'puzzled' | 'tickled' | 'sneezing' | 'asleep';

const PLAIN_FACES: Record<Mood, string[]> = {
  calm: ['o   o', ' \\_/ '],
  glad: ['^   ^', ' \\O/ '],
  puzzled: ['o   O', '  o  '],
  tickled: ['>   <', ' ~~~ '],
  sneezing: ['>   <', ' (O) '],
  asleep: ['-   -', '  o  '],
};

const DOT_FACES: Record<Mood, string> = {
  calm: 'www...www wkk...wkk wkk...wkk ......... .k.....k. ..kkkkk..',
  glad: '.k.....k. k.k...k.k ......... .kkkkkkk. ..krrrk.. ...kkk...',
  puzzled: 'www...www wkw...wkw www...www ......... ....k.... ....k....',
  tickled: 'k.......k .kk...kk. k...r...k ......... ..k.k.k.. .k.k.k.k.',
  sneezing: 'k.......k .kk...kk. k...r...k ...kkk... ..kkkkk.. ...kkk...',
  asleep: '......... k.k...k.k .k.....k. ......... ....k.... .........',
};
const ROSE = 0xf0707a;
const MOSS = 0x7fb069;
/** In blocks, a drawn face is a smudge below this scale. */
const LEAST_DRAWN_SCALE = 1.7;

function drawEye(eye: Pen, mood: Mood, gaze: number): void {
  if (mood === 'glad') eye.stroke(curve('M-2 1 Q0 -2.6 2 1'), 1.1, INK);
  else if (mood === 'asleep') eye.stroke(curve('M-2.2 -0.4 Q0 2.6 2.2 -0.4'), 1, INK);
  else if (mood === 'tickled' || mood === 'sneezing') eye.stroke([2, -1.6, -1.6, 0, 2, 1.4], 1, INK);
  else {
    eye.circle(0, 0, mood === 'puzzled' ? 3.1 : 2.8, WHITE);
    eye.circle(gaze * 0.9, 0.4, 1.35, INK);
    eye.circle(gaze * 0.9 + 0.4, -0.2, 0.45, WHITE);
  }
  eye.stroke(curve(mood === 'puzzled' ? 'M-2 -5 Q0 -5.4 2.6 -4' : 'M-2 -4 Q0.4 -5.2 2.6 -3.6'), 1.2, MOSS);
}

function drawMouth(pen: Pen, mood: Mood): void {
  if (mood === 'calm') return pen.stroke(curve('M-3.6 4.6 Q0 8 3.6 4.6'), 0.9, INK);
  if (mood === 'tickled') return pen.stroke([-4, 5.5, -2, 4.5, 0, 6, 2, 4.5, 4, 5.5], 0.9, INK);
  if (mood === 'puzzled' || mood === 'asleep') return pen.ellipse(0, 5.6, 1.4, 1.6, INK);
  pen.polygon(
    mood === 'glad' ? curve('M-4.4 3.8 L4.4 3.8 C4 9.6 -4 9.6 -4.4 3.8') : arc(0, 6.4, 3.4, 3.2),
    0x5a1f2b,
  );
  pen.ellipse(0, 7.2, 1.9, 0.9, ROSE);
}

/** The tree's face, around the origin and 18 units wide. `gaze` runs from -1 for left to 1 for right. */
export function drawFace(canvas: Canvas, mood: Mood, gaze = 1): void {
  if (canvas.plain) {
    const { col, row } = canvas.cellAt(0, 0);
    return canvas.art(Math.floor(col) - 2, Math.floor(row) - 1, PLAIN_FACES[mood], INK);
  }
  if (canvas.isBlocks && canvas.scale < LEAST_DRAWN_SCALE) {
    const dots = canvas.unscaled().at(-9, -5).snapped().at(0, 0, DOT);
    return dots.sprite(DOT_FACES[mood].split(' '), { w: WHITE, k: INK, r: ROSE });
  }
  for (const side of [-1, 1]) {
    canvas.ellipse(side * 7, 2.6, 2, 1.3, 0xf08a70, 0.7);
    drawEye(canvas.at(side * 4.5, -2, 1, side), mood, gaze * side);
  }
  drawMouth(canvas, mood);
  canvas.ellipse(0.2, 2, 1.9, 1.6, darken(BARK, 0.3));
  canvas.ellipse(0, 1.6, 1.8, 1.5, mood === 'tickled' || mood === 'sneezing' ? 0xe8604f : lighten(BARK, 0.2));
}
