import { expect, test } from 'vitest';
import { CAMPAIGN, loadCampaignLevel } from '../../../src/games/hop/campaign.js';
import { cameraOn, follow, viewOf } from '../../../src/games/hop/rules/camera.js';
import type { Level, Point } from '../../../src/games/hop/rules/level.js';
import { roomAt } from '../../../src/games/hop/rules/levels/places.js';
import { FloorIndex } from '../../../src/games/hop/rules/routes/floors.js';
import { step } from '../../../src/games/hop/rules/step.js';
import { createWorld } from '../../../src/games/hop/rules/world.js';

/** Runs right off a ledge, or jumps from it. Gives the ticks for which the smallest window showed the landing. */
function notice(level: Level, { x, y }: Point, jumps: boolean) {
  const world = createWorld(level, { at: { x: x - 2.5, y }, bare: true });
  const { hero } = world;
  let camera = cameraOn(level, world);
  const views = [];
  for (let hasJumped = false; views.length < 300 && world.status === 'playing' && hero.y < level.height;) {
    const isDue = jumps && !hasJumped && hero.x > x;
    hasJumped ||= isDue;
    step(level, world, [isDue ? 'jump' : 'right']);
    camera = follow(camera, level, world);
    views.push(viewOf(camera, level, world));
    if (hero.grounded && hero.y > y)
      return views.length - 1 - views.findLastIndex(({ right, bottom }) => hero.x > right || hero.y > bottom);
  }
  return undefined;
}

function landingsIn(id: string) {
  const level = loadCampaignLevel(id);
  const floors = new FloorIndex(level);
  const landings = [];
  for (let y = 0; y < level.height; y++)
    for (let x = 3; x < level.width; x++)
      if (floors.at(x - 3, y) && floors.at(x, y) && !floors.at(x + 1, y) && roomAt(level, { x, y }))
        for (const jumps of [false, true]) landings.push({ id, x, y, ticks: notice(level, { x, y }, jumps) });
  return landings.filter(({ ticks }) => ticks !== undefined);
}

test('each landing below a ledge of the campaign is in view for 200 ms', () => {
  const landings = CAMPAIGN.flatMap(landingsIn);
  expect(landings.length).toBeGreaterThan(100);
  expect(landings.filter(({ ticks }) => ticks! < 12)).toEqual([]);
});
