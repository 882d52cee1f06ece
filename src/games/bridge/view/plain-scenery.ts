import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, mix } from '../../../graphics/colour.js';
import { cellCentre, ROW, type Point } from '../../../graphics/geometry.js';
import { stand } from '../../../graphics/plain-art.js';
import type { SceneryStyle } from './daylight.js';
import { FAR_HILLS, NEAR_HILLS, type Landscape } from './landscape.js';

const SUN = [' \\ | / ', '- ( ) -', ' / | \\ '];
const MOON = [' .-.', '( ( ', " '-'"];
const CLOUD = ['  .--.   ', '(      ).', " `-----' "];
/** A slope's height within its row, from the top down. */
const SLOPE = "''..";

/** In a smaller picture the scenery would crowd out the hero. */
const LEAST_ROWS = 12;

/** Dotted outlines on a dark sky, which leave the pillars, the stick and the hero to stand out. */
export function drawPlainScenery(canvas: Canvas, land: Landscape, style: SceneryStyle): void {
  const { area, box } = land;
  const stamp = ([x, y]: Point, lines: readonly string[], colour: number): void => {
    const { col, row } = canvas.cellAt(x, y);
    const margin = lines.length > 1 ? 1 : 0;
    stand(canvas, Math.floor(col) - (lines[0].length >> 1), Math.floor(row), { lines, colour }, margin);
  };
  const sky = [style.zenith, style.sky, style.horizon].map((colour) => darken(colour, 0.78));
  canvas.gradient(box, sky);
  if (area.rows < LEAST_ROWS) return;
  if (style.hour > 0.65)
    land.stars().forEach((star, index) => stamp(star, [index % 4 === 0 ? '+' : '.'], 0xb4bbe8));
  else for (const { centre } of land.clouds()) stamp(centre, CLOUD, darken(style.cloud, 0.25));
  const { centre, isMoon } = land.light(style.hour);
  if (centre[1] < land.hillTop(FAR_HILLS, centre[0]))
    stamp(centre, isMoon ? MOON : SUN, isMoon ? 0xf2f0ff : 0xffd84a);

  for (const [hills, colour] of [
    [FAR_HILLS, style.farHill],
    [NEAR_HILLS, style.nearHill],
  ] as const) {
    const ink = mix(darken(colour, 0.25), 0x6f86b8, style.hour);
    for (let col = area.col; col < area.col + area.cols; col += 2) {
      const [x] = cellCentre({ col, row: 0 });
      const y = land.hillTop(hills, x);
      stamp([x, y], [SLOPE[Math.floor((y / ROW) * SLOPE.length) % SLOPE.length]], ink);
    }
    for (const tree of hills === NEAR_HILLS ? land.trees(hills) : [])
      stamp(tree.foot, style.plainProps[Math.round(tree.variation)], lighten(ink, 0.1));
  }
}
