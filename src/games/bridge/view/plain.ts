import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE } from '../../../graphics/colour.js';
import { inset, lineOf, rectOf } from '../../../graphics/geometry.js';
import { stand } from '../../../graphics/plain-art.js';
import { drawFrame } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { COLOURS } from '../colours.js';
import { rightOf, type Pillar } from '../rules/pillars.js';
import { columnAt, pillarColumns } from './columns.js';
import { POLE_HEIGHT } from './flags.js';
import { HONEY } from './gap.js';
import { legsOf, type HeroPose } from './hero.js';
import { INKS, type Hero } from './heroes.js';
import type { Medium } from './medium.js';
import { drawPlainScenery } from './plain-scenery.js';
import { MARK } from './structures.js';

const STONE = 0xb9b3d6;
const STICK = 0xffd9a0;
const LEGS = ['  | | ', '  / \\ '];

/** Bridge in plain characters. */
export const PLAIN: Medium = {
  drawScenery: drawPlainScenery,
  drawStick,
  drawHero,
  scrollStep: () => 1,
  stickThickness: () => 0,
  inkOn: () => WHITE,
  scoreColour: COLOURS.accent,
  leastScoreRows: 5,
  drawPillar(world, pillar, _day, isTarget) {
    const { left, markLeft, markRight, right } = pillarColumns(world, pillar);
    const { row } = world.cellAt(0, 0);
    world.art(left, row, Array<string>(Math.max(0, world.rows - row)).fill('#'.repeat(right - left)), STONE);
    if (isTarget)
      world.text(markLeft, row, 'V'.repeat(markRight - markLeft), {
        fg: WHITE,
        bg: MARK,
        bold: true,
        marked: true,
      });
  },
  drawCard(canvas, area, _colour, isLit) {
    const card = lineOf(area, 0, area.rows - 2);
    drawFrame(canvas, card, isLit ? COLOURS.accent : THEME.muted, isLit);
    return inset(card, 1, 1);
  },
  drawLandscape(canvas, area, { plainProps }) {
    const lines = plainProps.at(-1)!;
    canvas.art(
      area.col + ((area.cols - lines[0].length) >> 1),
      area.row + area.rows - lines.length,
      lines,
      WHITE,
    );
  },
  drawProgress(canvas, { col, row, cols }, share) {
    const filled = '#'.repeat(Math.ceil((cols - 2) * share));
    canvas.text(col, row, `[${filled.padEnd(cols - 2, '.')}]`, { fg: COLOURS.accent });
  },
  drawGoalFlag(foot, colour) {
    const { col, row } = foot.cellAt(0, 0);
    const top = Math.floor(foot.cellAt(0, -POLE_HEIGHT).row);
    foot.art(Math.floor(col), top, ['|===<', ...Array<string>(row - top - 1).fill('|')], colour);
  },
  drawDrop(at) {
    const { col, row } = at.cellAt(0, 0);
    at.text(col, Math.floor(row), '(6)', { fg: HONEY, bold: true, align: 'centre' });
  },
  drawWasp(at) {
    const { col, row } = at.cellAt(0, 0);
    at.art(col - 2, row - 1, [' \\/ ', '<WW}'], INKS.r);
  },
  drawFlag(foot, gust) {
    const { col, row } = foot.cellAt(0, 0);
    foot.art(col - 3, row - 6, [gust > 0 ? '   |>>>' : '<<<|', ...Array<string>(5).fill('   |')], INKS.r);
  },
  drawPointer: (world, col) =>
    world.text(col - 1, world.cellAt(0, 0).row - 1, '▼', { fg: WHITE, bold: true }),
};

function drawHero(feet: Canvas, pose: HeroPose, hero: Hero): void {
  const at = feet.cellAt(0, 0);
  const [col, ground] = [Math.round(at.col) - 4, Math.round(at.row)];
  const lines = pose.isUnder ? hero.plain.toReversed() : hero.plain;
  stand(
    feet,
    col,
    pose.isUnder ? ground + 3 : ground - 2,
    { lines, colour: hero.colour, colours: { o: INKS.w } },
    1,
  );
  // His legs share a row with the stick, so they get no margin, which would break it.
  feet.art(col, pose.isUnder ? ground : ground - 1, [LEGS[legsOf(pose)]], hero.colour);
}

function drawStick(world: Canvas, pillar: Pillar, length: number, angle: number): void {
  if (length <= 0) return;
  const foot = columnAt(world, rightOf(pillar));
  const [reach, radians] = [length * world.scale, (angle * Math.PI) / 180];
  const { cols, rows } = rectOf({
    x: 0,
    y: 0,
    width: reach * Math.sin(radians),
    height: reach * Math.cos(radians),
  });
  const groundRow = world.cellAt(0, 0).row;
  const put = (col: number, row: number, character: string): void =>
    void world.text(col, row, character, { fg: STICK, bold: true });
  if (angle === 90) return put(foot, groundRow - 1, '_'.repeat(Math.round(cols)));
  if (angle === 0) {
    for (let row = 0; row < rows; row++) put(foot, groundRow - 1 - row, rows - row < 0.5 ? ',' : '|');
    return;
  }
  const isSteep = Math.abs(rows) * 3 > cols;
  const steps = Math.ceil(isSteep ? Math.abs(rows) : cols);
  const slant = angle < 15 || angle > 165 ? '|' : angle < 90 ? '/' : '\\';
  for (let step = 0.5; step < steps; step++) {
    const y = groundRow - (rows * step) / steps;
    put(Math.floor(foot + (cols * step) / steps), Math.floor(y), isSteep ? slant : '=');
  }
}
