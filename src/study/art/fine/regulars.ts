import { darken, lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc, star } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import type { RegularId } from '../../cafe/rules/rewards.js';
import type { RegularPose } from '../../cafe/rules/seating.js';
import { COATS, type Coat } from '../regular-coats.js';
import { fill, leaf, outlined, trace } from './brushes.js';
import { paintDeskThing, teacup } from './desk-things.js';

// Like the companion, the regulars have flat colours, which compress well.

const INK = 0x33263d;
const BLUSH = 0xff9aa8;
const BEAK = 0xffb13d;

/** A head is about 12 units wide and 10 high, about its middle. */
interface Head {
  paint(pen: Pen, coat: Coat): void;
  /** What lies over the face. */
  front?(pen: Pen): void;
  /** Where the right eye is. */
  eye: readonly [x: number, y: number];
  /** The height of the mouth. */
  mouth: number;
  hasBeak?: true;
}

const eachSide = (pen: Pen, draw: (side: Pen) => void): void =>
  [-1, 1].forEach((facing) => draw(pen.at(0, 0, 1, facing)));

const HEADS: Record<RegularId, Head> = {
  frog: {
    eye: [3.1, -3.3],
    mouth: 0.9,
    paint(pen, { fur, pale }) {
      eachSide(pen, (side) => outlined(side, arc(3.1, -3.3, 2.4, 2.4), fur, INK));
      outlined(pen, arc(0, 0.7, 6.3, 4.2), fur, INK);
      fill(pen, 'M-5.2 2.4 Q0 0.6 5.2 2.4 Q3.4 4.8 0 4.8 Q-3.4 4.8 -5.2 2.4', pale);
      eachSide(pen, (side) => {
        side.circle(3.1, -3.3, 2.35, fur);
        side.circle(3.1, -3.3, 1.65, WHITE);
        side.circle(0.6, -0.5, 0.2, INK);
      });
    },
  },
  fox: {
    eye: [2.5, -0.2],
    mouth: 2.8,
    paint(pen, { fur, pale, dark }) {
      eachSide(pen, (side) => {
        outlined(side, 'M1.2 -4 Q3 -7.4 5.2 -8.4 Q6.4 -5 5.2 -1.6', fur, INK);
        fill(side, 'M2.8 -4.2 L4.8 -6.8 Q5.3 -5 4.8 -3', dark);
      });
      outlined(
        pen,
        'M0 -4.6 C4 -4.6 5.4 -2 6.7 1.6 Q4 4.9 0 4.9 Q-4 4.9 -6.7 1.6 C-5.4 -2 -4 -4.6 0 -4.6',
        fur,
        INK,
      );
      eachSide(pen, (side) => fill(side, 'M-0.1 1.8 Q2.6 0.2 6.5 1.6 Q4 4.8 -0.1 4.8', pale));
      pen.ellipse(0, 1.9, 0.85, 0.6, INK);
    },
  },
  owl: {
    eye: [2.5, -0.2],
    mouth: 1.9,
    hasBeak: true,
    paint(pen, { fur, pale, dark }) {
      eachSide(pen, (side) => outlined(side, 'M1.6 -4.4 Q4 -5.2 5.8 -7 Q6.4 -4 5.4 -1.6', dark, INK));
      outlined(pen, arc(0, 0, 6.1, 5), fur, INK);
      eachSide(pen, (side) => side.ellipse(2.4, 0.3, 3, 3.4, pale));
      trace(pen, 'M-1 -4 L0 -3 L1 -4', 0.4, dark);
    },
    front(pen) {
      eachSide(pen, (side) => side.ring(2.5, -0.2, 2.05, 0.42, 0xb87a1f));
    },
  },
  rabbit: {
    eye: [2.4, 0.2],
    mouth: 2.4,
    paint(pen, { fur, pale }) {
      outlined(pen, arc(-2.3, -6.4, 1.7, 4.1), fur, INK);
      pen.ellipse(-2.3, -6.4, 0.8, 3, BLUSH);
      outlined(pen, 'M0.8 -3 C0.2 -10 5.6 -10.4 6.8 -5.4 Q5.2 -4.8 3.9 -6.4 L3.8 -3', fur, INK);
      trace(pen, 'M2.3 -4 Q2.2 -6.4 3 -7.2', 1.1, BLUSH);
      outlined(pen, arc(0, 0.4, 5.6, 4.5), fur, INK);
      pen.ellipse(0, 2.4, 2.2, 1.7, pale);
      fill(pen, 'M-0.7 1.2 L0.7 1.2 L0 2', 0xe8708a);
      for (const [x, y] of arc(-4.2, -3, 0.85, 0.85, -90, 198, 72)) pen.circle(x, y, 0.65, 0xff8fb0);
      pen.circle(-4.2, -3, 0.5, 0xffd84d);
    },
  },
  hedgehog: {
    eye: [2.1, 0.6],
    mouth: 2.9,
    paint(pen, { fur, pale, dark }) {
      outlined(pen, star(0, -0.9, 7, 5.5, 15), dark, INK);
      pen.polygon(star(0, -0.6, 5.7, 4.2, 13), lighten(dark, 0.22));
      eachSide(pen, (side) => {
        outlined(side, arc(4, -1.7, 1.2, 1.2), fur, INK);
        side.circle(4, -1.7, 0.6, BLUSH);
      });
      outlined(pen, 'M0 -1.4 C2 -4 5 -2 5 1.4 Q4.6 4.9 0 4.9 Q-4.6 4.9 -5 1.4 C-5 -2 -2 -4 0 -1.4', fur, INK);
      pen.ellipse(0, 2.8, 2, 1.6, pale);
      pen.ellipse(0, 2, 0.8, 0.6, INK);
    },
  },
  capybara: {
    eye: [3.2, -0.9],
    mouth: 3.2,
    paint(pen, { fur, dark }) {
      eachSide(pen, (side) => outlined(side, arc(4.1, -4.1, 1.2, 1.3), dark, INK));
      outlined(
        pen,
        'M0 -4.5 C4.6 -4.5 5 -3 5.6 1 C6 4.4 3.4 5 0 5 C-3.4 5 -6 4.4 -5.6 1 C-5 -3 -4.6 -4.5 0 -4.5',
        fur,
        INK,
      );
      pen.roundRect({ x: -2.5, y: -0.4, width: 5, height: 5 }, 2.1, dark);
      eachSide(pen, (side) => side.line(0.8, 1.1, 1.2, 0.7, 0.5, INK));
      pen.line(0, 1.8, 0, 3.2, 0.3, INK);
      outlined(pen, arc(0, -6, 2, 1.7), 0xffb52e, INK);
      leaf(pen.at(0, -7.6), 2.2, -0.5, 0x5fb85a);
    },
  },
};

function eye(pen: Pen, pose: RegularPose): void {
  if (pose === 'stretch') return trace(pen, 'M0.9 -0.7 L-0.7 0 L0.9 0.6', 0.45, INK);
  if (pose === 'sip') return trace(pen, 'M-0.9 0.4 Q0 -1.1 0.9 0.4', 0.45, INK);
  const down = pose === 'study' ? 0.4 : -0.1;
  pen.ellipse(0, down, 0.78, pose === 'study' ? 0.78 : 1.05, INK);
  pen.circle(-0.2, down - 0.3, pose === 'study' ? 0.22 : 0.34, WHITE);
}

function face(pen: Pen, head: Head, pose: RegularPose): void {
  const mouth = pen.at(0, head.mouth);
  eachSide(pen, (side) => {
    side.ellipse(3.9, Math.min(2.5, head.mouth + 0.2), 0.95, 0.6, BLUSH);
    eye(side.at(...head.eye), pose);
  });
  if (pose === 'stretch') {
    mouth.ellipse(0, 0.7, 0.95, 1.1, INK);
    mouth.ellipse(0, 1.2, 0.6, 0.45, BLUSH);
  } else if (!head.hasBeak) trace(mouth, 'M-1.1 0.1 Q0 1.1 1.1 0.1', 0.32, INK);
  if (head.hasBeak) outlined(mouth, 'M-0.9 -0.5 Q0 -1 0.9 -0.5 L0 0.8 L-0.9 -0.5', BEAK, 0xb8701f);
  head.front?.(pen);
}

function arm(pen: Pen, path: string, sleeve: Rgb): void {
  trace(pen, path, 2.7, INK);
  trace(pen, path, 2.15, sleeve);
}

/** Where the right paw is, and the way of the arm to it. */
const ARMS: Record<RegularPose, { path: string; paw: readonly [number, number] }> = {
  study: { path: 'M3.6 -7 Q5.8 -4.6 4.6 -2.6', paw: [4.5, -2.4] },
  glance: { path: 'M3.6 -7 Q5.8 -4.6 4.6 -2.6', paw: [4.5, -2.4] },
  stretch: { path: 'M3.4 -8.6 Q7.4 -11.4 6.9 -19', paw: [6.8, -19.6] },
  sip: { path: 'M3.6 -7 Q6 -3.6 3 -4.2', paw: [2.5, -4.4] },
};
const HEAD_HEIGHTS: Record<RegularPose, number> = { study: 12, glance: 12.7, stretch: 13.6, sip: 12.7 };

/** The origin is the middle of the counter's edge, behind which the animal sits. */
export function paintFineRegular(pen: Pen, id: RegularId, pose: RegularPose): void {
  const [coat, head] = [COATS[id], HEADS[id]];
  const { path, paw } = ARMS[pose];
  const neck = pen.at(0, -HEAD_HEIGHTS[pose]);
  const paws = (): void => eachSide(pen, (side) => outlined(side, arc(...paw, 1.15, 1.15), coat.fur, INK));
  outlined(pen, 'M-5 -0.2 C-5.2 -7 -4 -10.4 0 -10.4 C4 -10.4 5.2 -7 5 -0.2', coat.jumper, INK);
  trace(pen, 'M-4.5 -4.6 L-3 -5.6 L-1.5 -4.6 L0 -5.6 L1.5 -4.6 L3 -5.6 L4.5 -4.6', 0.5, WHITE, 0.6);
  eachSide(pen, (side) => arm(side, path, darken(coat.jumper, 0.1)));
  head.paint(neck, coat);
  face(neck, head, pose);
  if (pose === 'sip') teacup(pen.at(0, -2.8));
  else paintDeskThing(pen, id, pose);
  paws();
}
