import { darken, WHITE, type Rgb } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import type { RegularId } from '../../cafe/rules/rewards.js';
import type { RegularPose } from '../../cafe/rules/seating.js';
import { COATS } from '../regular-coats.js';
import { fill, HEART, leaf, outlined, steps, trace } from './brushes.js';

const INK = 0x33263d;
const PAPER = 0xfffaf0;
const GOLD = 0xffcf4d;

/** It stands on the origin, and is about 9 units wide and 6 high. A glance turns a page or the like, and a stretch puts down the pencil. */
type DeskThing = (pen: Pen, colour: Rgb, pose: RegularPose) => void;

const rectangle = (half: number, top: number): string =>
  `M${-half} -0.2 L${-half} ${top} L${half} ${top} L${half} -0.2 L${-half} -0.2`;

/** An open book, seen from behind. */
export const openBook: DeskThing = (pen, colour, pose) => {
  if (pose === 'glance') outlined(pen, 'M0 -4.6 Q0.4 -7 2.4 -7.6 L2.8 -5', PAPER, INK);
  outlined(pen, 'M-3.9 -5 L-3.8 -6.1 Q-1.4 -6.3 0 -5.2 Q1.4 -6.3 3.8 -6.1 L3.9 -5', PAPER, INK);
  outlined(pen, 'M0 -0.2 L-4.3 -0.7 L-4.3 -5.4 L0 -4.6 L4.3 -5.4 L4.3 -0.7 L0 -0.2', colour, INK);
  fill(pen, 'M0 -0.2 L-4.3 -0.7 L-4.3 -5.4 L0 -4.6', darken(colour, 0.18));
  trace(pen, 'M1 -3.5 L3.2 -3.9', 0.45, GOLD);
  trace(pen, 'M1 -2.5 L2.6 -2.8', 0.3, GOLD);
};

const notebook: DeskThing = (pen, colour, pose) => {
  outlined(pen, 'M-5.2 -0.2 L-4.6 -1.2 L4.6 -1.2 L5.2 -0.2 L-5.2 -0.2', colour, INK);
  outlined(pen, 'M-4.6 -0.9 L-3.8 -3 Q-1.4 -3.6 0 -2.8 Q1.4 -3.6 3.8 -3 L4.6 -0.9 L-4.6 -0.9', PAPER, INK);
  trace(pen, 'M0 -2.8 L0 -0.9', 0.25, INK);
  for (const y of [-2.4, -1.6]) pen.line(-3, y, -0.8, y, 0.22, 0x6a86c4);
  if (pose === 'stretch') return;
  const [x, y] = pose === 'glance' ? [5, -7.4] : [6.2, -5.6];
  pen.line(3.2, -1.6, x, y, 1.2, INK);
  pen.line(3.2, -1.6, x, y, 0.75, 0xf2665e);
};

const laptop: DeskThing = (pen, colour, pose) => {
  outlined(pen, rectangle(4, -5.6), colour, INK);
  outlined(pen, rectangle(4.8, -0.7), darken(colour, 0.2), INK);
  leaf(pen.at(-0.9, -2.3), 2.5, -0.8, pose === 'glance' ? GOLD : 0x5fb88a);
};

const sketchbook: DeskThing = (pen, colour, pose) => {
  outlined(pen, rectangle(3.7, -5.6), colour, INK);
  steps(-2.6, 2.6, 1.3, (x) => pen.line(x, -6, x, -5.1, 0.35, INK));
  trace(pen, 'M-2.8 -1 Q-1.2 -3.8 0.4 -1.6 Q1.6 -2.8 2.8 -1', 0.55, 0x5fb85a);
  pen.circle(1.7, -3.7, 0.75, pose === 'glance' ? 0xf2665e : GOLD);
  if (pose === 'stretch') return;
  pen.line(4.5, -2.4, 6, -6, 0.5, 0xb9764a);
  leaf(pen.at(5.9, -5.7), 1.9, -1.15, 0x5f9ee8);
};

const flashCards: DeskThing = (pen, colour, pose) => {
  outlined(pen, rectangle(3, -0.9), colour, INK);
  const card = pen.at(0, -1.5);
  outlined(card, rectangle(3.6, -4.4), pose === 'glance' ? colour : PAPER, INK);
  if (pose === 'glance') return trace(card, 'M-1.2 -2.2 L-0.3 -1.3 L1.3 -3.3', 0.6, 0x2a8a52);
  trace(card, 'M-0.9 -3.1 C-0.6 -4.2 1.6 -3.6 0.6 -2.6 L0 -1.9', 0.5, 0xd9564f);
  card.circle(0, -1, 0.32, 0xd9564f);
};

const THINGS: Record<RegularId, DeskThing> = {
  frog: notebook,
  fox: laptop,
  owl: openBook,
  rabbit: sketchbook,
  hedgehog: flashCards,
  capybara: openBook,
};

export function paintDeskThing(pen: Pen, id: RegularId, pose: RegularPose): void {
  THINGS[id](pen, COATS[id].thing, pose);
}

export function teacup(pen: Pen): void {
  outlined(pen, 'M-2.2 -3.4 L2.2 -3.4 Q2.3 0 0 0 Q-2.3 0 -2.2 -3.4', WHITE, INK);
  pen.ellipse(0, -3.3, 1.9, 0.45, 0xc47a3d);
  fill(pen.at(0, -1.6, 0.7), HEART, 0xf2808a);
}
