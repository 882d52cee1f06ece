import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc, curve, turned } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import type { CompanionPose } from '../walk.js';
import { fill, form, HEART, outlined, trace, type Outline } from './brushes.js';

// The companion is sent to the terminal again at every step, so it has flat colours, which compress well.

const CHINA = 0xe6f4ff;
const SHADE = 0xa9ccf0;
const GLAZE = 0x4f86d9;
const LINE = 0x35508f;
const PINK = 0xffadc2;
const GOLD = 0xffcf4d;
const EYE = 0x24203d;

/** How far the legs swing and the ear turns, in radians, and how far the body, trunk and lid are lifted. */
const POSES: Record<CompanionPose, { swing: number; ear: number; bob: number; trunk: number; lid: number }> =
  {
    stride: { swing: 0.36, ear: 0.1, bob: 0, trunk: -0.6, lid: 0 },
    pass: { swing: -0.14, ear: -0.08, bob: 0.45, trunk: 0.2, lid: 0.15 },
    stand: { swing: 0, ear: 0, bob: 0, trunk: 0, lid: 0 },
    blink: { swing: 0, ear: 0, bob: 0, trunk: 0, lid: 0 },
    puff: { swing: 0, ear: 0, bob: 0, trunk: 0, lid: 0.9 },
    reach: { swing: 0, ear: 0.45, bob: 1.2, trunk: 3.6, lid: 0.6 },
  };

/** The origin is the companion's hip. */
function leg(pen: Pen, swing: number, colour: Rgb): void {
  const outline = turned(curve('M-1.7 0 L-1.6 3.4 Q-1.6 4.1 -0.8 4.1 L1 4.1 Q1.8 4.1 1.7 3.3 L1.7 0'), swing);
  outlined(pen, outline, colour, LINE);
  for (const [x, y] of turned(
    [
      [0, 3.6],
      [1, 3.6],
    ],
    swing,
  ))
    pen.circle(x, y, 0.38, colour === CHINA ? PINK : CHINA);
}

function lid(pen: Pen, tilt: number): void {
  const part = (path: string): Outline => turned(curve(path), tilt);
  outlined(pen, turned(arc(0, -2.8, 1, 1), tilt), GOLD, LINE);
  outlined(pen, part('M-4.4 0 Q-3.2 -2.1 0 -2.1 Q3.2 -2.1 4.4 0 Q0 0.9 -4.4 0'), GLAZE, LINE);
  trace(pen, part('M-4.3 0 Q0 0.9 4.3 0'), 0.55, GOLD);
  trace(pen, part('M-2.6 -0.9 Q-1.8 -1.5 -0.6 -1.5'), 0.4, 0xb4d4ff);
}

function face(pen: Pen, isShut: boolean): void {
  pen.ellipse(2.4, -7.6, 1.35, 0.85, PINK);
  trace(pen, 'M4.2 -7.2 Q5.1 -6.3 5.9 -7.1', 0.32, LINE);
  if (isShut) return trace(pen, 'M2.7 -9.7 Q3.8 -11.3 4.9 -9.7', 0.5, EYE);
  pen.ellipse(3.8, -10.1, 0.95, 1.2, EYE);
  pen.circle(4.1, -10.55, 0.4, WHITE);
  trace(pen, 'M2.9 -12 Q3.6 -12.5 4.3 -12.2', 0.25, LINE);
}

/** 30 units wide and 20 high, about the middle of its feet. */
export function paintFineCompanion(feet: Pen, pose: CompanionPose): void {
  const { swing, ear, bob, trunk, lid: lift } = POSES[pose];
  const pen = feet.at(0, -bob);
  const tip = -13.2 - trunk;
  leg(feet.at(-4, -4.5), -swing, SHADE);
  leg(feet.at(3.4, -4.5), swing, SHADE);
  for (const [thickness, colour] of [
    [1.75, LINE],
    [1.2, GOLD],
  ])
    trace(pen, 'M-8 -11.4 C-13.6 -14.4 -14 -6.4 -8.4 -6.2', thickness, colour);
  const body = curve(
    `M-1.4 -15 C2.6 -15 5.6 -13.4 6.8 -10.6 C8.6 -9.4 9.8 -10.6 9.8 ${tip} L12.4 ${tip + 0.3} ` +
      'C12.2 -8 9.6 -6.2 6.6 -6.4 C5.2 -3.6 2 -2.8 -1.4 -2.8 C-6.4 -2.8 -9.6 -4.8 -9.6 -8.8 C-9.6 -12.6 -6 -15 -1.4 -15',
  );
  trace(pen, body, 0.55, LINE);
  form(pen, body, [SHADE], () => {
    pen.at(-0.1, -1.1).polygon(body, CHINA);
    for (const [x, y] of arc(-7.1, -8, 0.75, 0.75, -90, 198, 72)) pen.circle(x, y, 0.45, GLAZE);
    pen.circle(-7.1, -8, 0.36, GOLD);
    trace(pen, 'M-7.9 -11 Q-7 -12.8 -5.2 -13.4', 0.6, WHITE);
  });
  leg(feet.at(-5.6, -4.4), swing, CHINA);
  leg(feet.at(1.6, -4.4), -swing, CHINA);
  outlined(pen, arc(11.1, tip, 1.5, 0.6), GOLD, LINE);
  pen.ellipse(11.1, tip, 0.8, 0.25, LINE);
  lid(pen.at(-1.4, -14.3 - lift), -0.16 * lift);
  const flap = turned(
    curve('M0 0 C-1.6 -2.6 -6 -1.6 -5.8 1.8 C-5.6 4.4 -3.6 6.4 -1.8 6 C-0.6 5.6 -0.2 4.8 0 4'),
    ear,
  );
  outlined(pen.at(0.5, -11.6), flap, CHINA, LINE);
  fill(pen.at(-0.2, -11, 0.74), flap, PINK);
  face(pen, pose === 'puff' || pose === 'blink' || pose === 'reach');
  if (pose !== 'puff') return;
  fill(pen.at(12.2, -18.4, 1.8), HEART, WHITE, 0.92);
  pen.circle(11, -15.6, 0.45, WHITE, 0.8);
}
