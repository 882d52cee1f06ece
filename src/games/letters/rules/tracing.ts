import { sumBy } from '../../../core/sum.js';

type Point = readonly [x: number, y: number];

// Lengths are in the stroke font's units, in which a capital is 10 high.
/** The space between the points at which a stroke is followed. */
const PITCH = 0.4;
/** How far the pointer may stray from the line: a quarter of the letter's height to either side. */
const REACH = 2.5;
/** The pen looks so many points ahead. Any further, and it could jump across a loop. */
const LOOK_AHEAD = 3;
/** A stroke is finished this near its end, and a short one at its middle. A dot needs only a touch. */
const END_SLACK = 1.8;
/** The points that a key moves the pen. */
const KEY_STEP = 4;

const distance = ([x1, y1]: Point, [x2, y2]: Point): number => Math.hypot(x2 - x1, y2 - y1);

const lengthOf = (path: readonly Point[]): number =>
  sumBy(path.slice(1), (point, at) => distance(path[at], point));

/** The same path, with its corners, in steps of at most `PITCH`. */
function evenly(path: readonly Point[]): Point[] {
  const points = [path[0]];
  for (const [x, y] of path.slice(1)) {
    const [fromX, fromY] = points.at(-1)!;
    const steps = Math.ceil(distance([fromX, fromY], [x, y]) / PITCH);
    for (let step = 1; step <= steps; step++)
      points.push([fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps]);
  }
  return points;
}

/** A pen that follows the pointer along a letter's strokes, in order and only forwards. Straying loses nothing. */
export class Tracing {
  readonly strokes: Point[][];
  /** The stroke that is being drawn, and the point that the pen has reached in it. */
  stroke = 0;
  point = 0;
  private pointer?: Point;

  constructor(paths: readonly (readonly Point[])[]) {
    this.strokes = paths.map(evenly);
  }

  get isDone(): boolean {
    return this.stroke === this.strokes.length;
  }

  /** What has been drawn. */
  get drawn(): Point[][] {
    const begun = this.point > 0 ? [this.strokes[this.stroke].slice(0, this.point + 1)] : [];
    return [...this.strokes.slice(0, this.stroke), ...begun];
  }

  /** The rest of this stroke, from the pen on. */
  get ahead(): Point[] {
    return this.strokes[this.stroke]?.slice(this.point) ?? [];
  }

  /** A quick hand is reported in jumps, so the way between is followed too, unless the pointer was `lifted`. */
  moveTo(pointer: Point, isLifted = false): void {
    const { stroke } = this;
    const way = this.pointer && !isLifted ? evenly([this.pointer, pointer]) : [pointer];
    this.pointer = pointer;
    for (const each of way) if (this.stroke === stroke && !this.isDone) this.follow(each);
  }

  /** For the keyboard: moves on a little, unless a `direction` is given in which the stroke does not go. */
  step(direction?: Point): void {
    if (this.isDone) return;
    const { ahead } = this;
    const [from, to] = [ahead[0], ahead[Math.min(KEY_STEP, ahead.length - 1)]];
    const along = direction && (to[0] - from[0]) * direction[0] + (to[1] - from[1]) * direction[1];
    if (along === undefined || along >= 0.3 * distance(from, to)) this.advance(KEY_STEP);
  }

  private follow(pointer: Point): void {
    for (const { stroke } = this; this.stroke === stroke;) {
      const distances = this.ahead.slice(0, LOOK_AHEAD + 1).map((point) => distance(point, pointer));
      const nearest = Math.min(...distances);
      // At a sharp corner the hand turns early, so the points past the corner count as well.
      const by = nearest > REACH ? 0 : distances.indexOf(nearest) || this.pastCorner(pointer, nearest);
      if (nearest <= REACH) this.advance(by);
      if (by === 0) return;
    }
  }

  /** The first point within twice the reach along the stroke that is nearer than the pen, or 0. */
  private pastCorner(pointer: Point, penDistance: number): number {
    const points = this.ahead.slice(0, Math.ceil((2 * REACH) / PITCH) + 1);
    return Math.max(
      0,
      points.findIndex((point) => distance(point, pointer) < penDistance - PITCH),
    );
  }

  private advance(by: number): void {
    this.point += by;
    const slack = Math.min(END_SLACK, Math.max(PITCH, lengthOf(this.strokes[this.stroke]) / 2));
    if (lengthOf(this.ahead) > slack) return;
    this.stroke++;
    this.point = 0;
  }
}
