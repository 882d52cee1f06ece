import { WHITE } from '../../graphics/colour.js';
import type { Point } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import { mirrorArt, type PlainArt } from '../../graphics/plain-art.js';
import type { TrickId } from '../cafe/rules/rewards.js';
import { openBook } from './fine/desk-things.js';
import type { CompanionPose } from './walk.js';

const SOAP = 0xbfeaff;
const GOLD = 0xffcf4d;
const RED = 0xe8625a;
const BALLS = [RED, GOLD, 0x6fd9a0];

/** What the companion holds or makes during a trick. `frame` counts seconds. */
interface Trick {
  pose: CompanionPose;
  /** The origin is between the feet of a companion that is 30 units wide, and whose spout ends near (12, -14). */
  paint(pen: Pen, frame: number): void;
  /** Two lines that go over its head, for even and for odd frames. */
  plain: readonly [readonly string[], readonly string[]];
}

function bubble(pen: Pen, radius: number): void {
  if (pen.isBlocks) return pen.block(-radius / 2, -radius / 2, radius, radius, SOAP);
  pen.circle(0, 0, radius, SOAP, 0.3);
  pen.ring(0, 0, radius, 0.45, SOAP);
  pen.circle(-radius * 0.35, -radius * 0.4, radius * 0.22, WHITE);
}

/** The places that a ball passes, from the spout up and round. */
const JUGGLED: Point[] = [
  [12, -18.5],
  [13, -24],
  [9, -28],
  [3, -28],
  [0, -23],
  [5, -19],
];

const TRICKS: Record<TrickId, Trick> = {
  reading: {
    pose: 'stand',
    plain: [
      ['', '   \\_|_/'],
      ['', '   \\_//_'],
    ],
    paint(pen, frame) {
      const isTurning = frame % 4 === 3;
      if (pen.isBlocks) {
        const dot = Math.max(pen.dot, pen.snap(2));
        const book = [isTurning ? '..w..' : '', 'ww.ww', 'rwwwr', '.rrr.'];
        return pen
          .at(15 - 5 * dot, -16.5 - 4 * dot, dot)
          .snapped()
          .sprite(book, { w: WHITE, r: RED });
      }
      openBook(pen.at(11, -13.6, 1.15), RED, isTurning ? 'glance' : 'study');
      pen.ring(3.8, -10.1, 2, 0.45, 0xb87a1f);
      pen.line(1.8, -10.4, 0.4, -11, 0.4, 0xb87a1f);
    },
  },
  bubbles: {
    pose: 'blink',
    plain: [
      ['   O    ', '      o '],
      ['     O  ', ' o     o'],
    ],
    paint(pen, frame) {
      const rise = (frame % 2) / 2;
      for (const along of [rise, rise + 1, rise + 2])
        bubble(pen.at(11.5 - along ** 2 * 2, (pen.isBlocks ? -20 : -17) - along * 4.4), 1.6 + along * 0.7);
    },
  },
  juggling: {
    pose: 'stand',
    plain: [
      ['    o   ', '  o    o'],
      ['  o   o ', '    o   '],
    ],
    paint(pen, frame) {
      BALLS.forEach((colour, ball) => {
        const [x, y] = JUGGLED[(frame + 2 * ball) % JUGGLED.length];
        pen.spot(x - 1.9, y - 1.9, 3.8, 3.8, colour);
        if (!pen.isBlocks) pen.circle(x - 0.6, y - 0.7, 0.55, WHITE, 0.8);
      });
    },
  },
};

export const poseDuring = (trick: TrickId): CompanionPose => TRICKS[trick].pose;

/** Paints what goes with a trick, over a companion that is `width` wide and has the pen between its feet. */
export function paintTrick(feet: Pen, width: number, trick: TrickId, frame: number): void {
  TRICKS[trick].paint(feet.at(0, 0, width / (feet.isBlocks ? 30 : 35)), frame);
}

/** The plain companion with a trick over its head. */
export function withPlainTrick(companion: PlainArt, trick: TrickId, frame: number, flip: boolean): PlainArt {
  const width = companion.lines[0].length;
  const above = TRICKS[trick].plain[frame % 2].map((line) => line.padStart(width));
  return { ...companion, lines: [...(flip ? above.map(mirrorArt) : above), ...companion.lines] };
}
