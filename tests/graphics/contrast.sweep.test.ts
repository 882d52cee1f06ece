import { describe, expect, test } from 'vitest';
import { worldOn } from '../../src/games/bridge/view/columns.js';
import { daylightAt } from '../../src/games/bridge/view/daylight.js';
import { LANDS } from '../../src/games/bridge/rules/lands.js';
import { styleOfLand } from '../../src/games/bridge/view/lands.js';
import { drawPillar, drawStick } from '../../src/games/bridge/view/structures.js';
import { drawBackdrop } from '../../src/games/bridge/view/world.js';
import { BOSS_FIGURES } from '../../src/games/hop/art/bosses.js';
import { ENEMY_FIGURES } from '../../src/games/hop/art/enemies.js';
import { SHOT_FIGURES } from '../../src/games/hop/art/shots.js';
import { THEMES } from '../../src/games/hop/art/themes.js';
import { cameraOn } from '../../src/games/hop/rules/camera.js';
import { BACKDROPS } from '../../src/games/hop/rules/level.js';
import { createWorld } from '../../src/games/hop/rules/world.js';
import { drawFigure } from '../../src/games/hop/view/figures.js';
import { drawPlatforms, drawTiles } from '../../src/games/hop/view/terrain.js';
import { drawLevel, levelUnit, viewSize } from '../../src/games/hop/view/world.js';
import { boxOf } from '../../src/graphics/geometry.js';
import { levelOf } from '../games/hop/rules/support.js';
import { canvasFor, contrastOf, DRAWINGS, faintThings } from '../support/contrast.js';
import { cases } from '../support/soak.js';

test('the measure finds a thing that only a smaller palette loses, and credits an outline', async () => {
  const faintIn = (depth, outline?: number) => {
    const canvas = canvasFor({ name: '', depth }, 20, 10);
    canvas.fill(canvas.area, 0x000070);
    const draw = () => {
      if (outline) canvas.rect(6, 6, 16, 16, outline);
      canvas.rect(8, 8, 12, 12, 0x3078d4);
    };
    return faintThings(canvas, draw, { reach: 1, share: 1 });
  };
  expect(contrastOf(0x000000, 0xffffff)).toBeCloseTo(21);
  expect(await faintIn(3)).toEqual([]);
  expect(await faintIn(1)).toEqual(['1.00 at column 4, row 2']);
  expect(await faintIn(1, 0xffffff)).toEqual([]);
});

describe.each(DRAWINGS)('in $name', (drawing) => {
  test("Bridge's pillars and a fallen stick stand out at every hour and in every land", async () => {
    const pillars = [-70, 20, 110, 200].map((left, index) => ({ left, width: 20 + 12 * index, drift: null }));
    const faint: string[] = [];
    const days = [...Array.from({ length: 29 }, (_, score) => daylightAt(score)), ...LANDS.map(styleOfLand)];
    for (const [score, day] of cases([...days.entries()], 6)) {
      const canvas = canvasFor(drawing);
      const world = worldOn(canvas, canvas.area, 0);
      drawBackdrop(canvas, world, canvas.area, score * 170, day);
      const drawPillars = () => pillars.forEach((pillar) => drawPillar(world, pillar, day, true));
      const found = [
        ...(await faintThings(canvas, drawPillars, { reach: 1.5, share: 0.9 })),
        ...(await faintThings(canvas, () => drawStick(world, pillars[0], 280, 90, day), {
          reach: 1,
          share: 0.9,
        })),
      ];
      faint.push(...found.map((place) => `score ${score}: ${place}`));
    }
    expect(faint).toEqual([]);
  });
});

const FOOTINGS = ['###', '~~~', 'xxX', '%%%', '==.', 'BQ?', 'JA ', '^^^', ' S '];
const HARMLESS_SHOTS = ['pea', 'petal', 'ball', 'beam'];
const HAZARDS = [
  ...Object.values(ENEMY_FIGURES),
  ...Object.entries(SHOT_FIGURES).flatMap(([kind, figure]) => (HARMLESS_SHOTS.includes(kind) ? [] : figure)),
];
const [WIDTH, HEIGHT] = [300, 21];

/** Rows of each footing in turn, all over a level. */
const footings = Array.from({ length: HEIGHT - 1 }, (_, row) =>
  Array.from(
    { length: row % 3 === 2 ? WIDTH / 5 - 1 : 0 },
    (_, place) => `${FOOTINGS[(place + row) % FOOTINGS.length]}  `,
  ).join(''),
);
const FLOOR = '#'.repeat(WIDTH);

/** A level with nothing in view but its scenery, its pits and its backdrop. */
function stageOf(world: string, backdrop: string) {
  const headers = [`; world: ${world}`, `; backdrop: ${backdrop}`];
  const scenery = '  m      T   b  f r   t   '.repeat(10);
  const bare = levelOf(
    ...headers,
    `${' '.repeat(WIDTH - 1)}F`,
    ...Array(HEIGHT - 5).fill(''),
    `${scenery.padEnd(WIDTH - 3)}@`,
    ...Array(3).fill(FLOOR),
  );
  return {
    bare,
    furnished: levelOf(
      ...headers,
      `${' '.repeat(WIDTH - 3)}@ F`,
      ...footings.slice(1),
      '',
      `${' '.repeat(WIDTH - 1)}#`,
    ),
  };
}

function frameOf(level) {
  const world = createWorld(level);
  return { level, world, camera: cameraOn(level, world), clock: 0, recent: [] };
}

describe.each(DRAWINGS)('Hop in $name', (drawing) => {
  const places = Object.keys(THEMES).flatMap((world) => BACKDROPS.map((backdrop) => [world, backdrop]));
  test.each(cases(places, 5))(
    'footings and hazards stand out in world %s, against its %s',
    async (world, backdrop) => {
      const { bare, furnished } = stageOf(world, backdrop);
      const faint: string[] = [];
      const look = async (what: string, x: number, draw: (cells) => void) => {
        const canvas = canvasFor(drawing);
        canvas.reducedMotion = true;
        const box = boxOf(canvas.area);
        const unit = levelUnit(canvas, box, bare);
        const y = Math.floor(bare.height - 3 - viewSize(canvas, box, unit).rows);
        const cells = drawLevel(canvas, box, frameOf(bare), viewSize(canvas, box, unit), { x, y });
        const found = await faintThings(canvas, () => draw(cells), { reach: 1.25, share: 0.95 });
        faint.push(...found.map((place) => `${what} from ${x}: ${place}`));
      };
      const spread = (figures, gap: number, x: number) => (cells) => {
        const { left, right, top, bottom } = cells.visible;
        let turn = x;
        for (let y = bottom - 1; y > top + gap; y -= gap)
          for (let across = left + gap / 2; across < right - gap / 2; across += gap)
            drawFigure(cells, figures[turn++ % figures.length], { x: across, y });
      };
      for (const x of backdrop === 'sky' ? [1, 110, 223] : [110]) {
        await look('footings', x, (cells) =>
          [drawPlatforms, drawTiles].forEach((draw) => draw(cells, frameOf(furnished))),
        );
        await look('hazards', x, spread(HAZARDS, 4.3, x));
      }
      await look('bosses', 60, spread(Object.values(BOSS_FIGURES), 6.4, 0));
      expect(faint).toEqual([]);
    },
  );
});
