import { act as actOnBridge, advance } from '../../src/games/bridge/rules/play.js';
import { newGame as newBridge } from '../../src/games/bridge/rules/state.js';
import { drawCover as bridgeCover } from '../../src/games/bridge/view/cover.js';
import { drawBridge } from '../../src/games/bridge/view/draw.js';
import { drawCard as bridgeCard } from '../../src/games/bridge/card.js';
import { drawCard as dotsCard } from '../../src/games/dots/card.js';
import { shippedLevel } from '../../src/games/dots/levels.js';
import { drawMap as drawDotsMap } from '../../src/games/dots/map/map-view.js';
import { BOARD_LOOKS } from '../../src/games/dots/looks/board-looks.js';
import { DOT_LOOKS } from '../../src/games/dots/looks/dot-looks.js';
import { newLevelGame } from '../../src/games/dots/rules/journey/attempt.js';
import { newGame as newDots } from '../../src/games/dots/rules/state.js';
import { BoardAnimation } from '../../src/games/dots/view/animation.js';
import { drawCover as dotsCover } from '../../src/games/dots/view/cover.js';
import { drawDots } from '../../src/games/dots/view/draw.js';
import { loadCampaignLevel } from '../../src/games/hop/campaign.js';
import { drawCard as hopCard } from '../../src/games/hop/card.js';
import { drawCover as hopCover } from '../../src/games/hop/cover.js';
import { drawMap } from '../../src/games/hop/map/map-view.js';
import { HERO } from '../../src/games/hop/art/hero.js';
import { mapLayoutOf } from '../../src/games/hop/map/stops.js';
import { step } from '../../src/games/hop/rules/step.js';
import { createWorld } from '../../src/games/hop/rules/world.js';
import { cameraOn } from '../../src/games/hop/rules/camera.js';
import { drawWorld } from '../../src/games/hop/view/world.js';
import { drawCard as lettersCard } from '../../src/games/letters/card.js';
import { deal } from '../../src/games/letters/rules/round.js';
import { drawCover as lettersCover } from '../../src/games/letters/view/cover.js';
import { heapFrames } from '../../src/games/letters/view/frame.js';
import { drawRound } from '../../src/games/letters/view/round.js';
import type { Canvas } from '../../src/graphics/canvas.js';
import { boxOf } from '../../src/graphics/geometry.js';
import { drawCompanion } from '../../src/study/art/companion.js';
import { drawDrink } from '../../src/study/art/drinks.js';
import { RECIPES } from '../../src/study/art/recipes.js';
import { drawFullCafe } from '../study/cafe/furnished.js';
import { drawCounter } from '../../src/study/art/counter.js';
import { drawPlace } from '../../src/study/art/places.js';
import { PLACES } from '../../src/study/cafe/places.js';
import { readFileSync } from 'node:fs';
import { ENGLISH } from '../games/letters/support.js';

type Draw = (canvas: Canvas) => void;

/** A stick is grown for `heldMs`, and the picture is taken `laterMs` after it is let go. */
function bridge(score: number, heldMs: number, laterMs: number): Draw {
  const state = { ...newBridge('classic', 'gallery'), score };
  actOnBridge(state, 'press', 0);
  actOnBridge(state, 'release', heldMs);
  advance(state, heldMs + laterMs);
  const cheer = score > 0 ? { at: state.now - 300, points: 2, pillar: state.next } : undefined;
  return (canvas) => drawBridge(canvas, state, { best: 12, popup: cheer });
}

function dots(shapes: boolean, game = newDots('moves', 'gallery', 40)): Draw {
  const state = { ...game, chain: [9], score: 37 };
  const hand = { cell: 20, shown: true, pointer: [51, 30] as const };
  const animation = new BoardAnimation(state.board, 5000);
  const looks = { dots: DOT_LOOKS[0], board: BOARD_LOOKS[0] };
  return (canvas) => drawDots(canvas, { state, animation, hand, hint: [], shapes, looks });
}

function letters(mode: string, found: number): Draw {
  const state = deal(ENGLISH, 'gallery', mode);
  state.foundAt = Array.from({ length: found }, (_, index) => index * 500);
  const showing = {
    nudgedAt: -Infinity,
    isWon: false,
    canSpeak: false,
    stickers: [],
  };
  return (canvas) => drawRound(canvas, heapFrames(ENGLISH, state, false)(canvas, canvas.plain), showing);
}

/** A moment of a level's winning route, as a share of its length. It is a close-up, since in play pixels show more. */
function hop(id: string, share: number): Draw {
  const level = loadCampaignLevel(id);
  const { route } = JSON.parse(
    readFileSync(new URL(`../games/hop/routes/${id}.json`, import.meta.url), 'utf8'),
  );
  const world = createWorld(level);
  const recent = [];
  while (world.tick < route.at(-1)[0] * share) {
    const actions = route.filter(([tick]) => tick === world.tick).map(([, action]) => action);
    recent.push(...step(level, world, actions).map((event) => ({ ...event, at: world.tick })));
  }
  const frame = { level, world, clock: world.tick, recent: recent.filter(({ at }) => at > world.tick - 90) };
  return (canvas) => {
    const box = boxOf({ ...canvas.area, row: 1, rows: canvas.rows - 1 });
    drawWorld(canvas, box, { ...frame, camera: cameraOn(level, world) }, 14);
  };
}

const map =
  (place: number): Draw =>
  (canvas) =>
    drawMap(canvas, {
      layout: mapLayoutOf([]),
      bests: {},
      goldsLacking: { 'b-side-1': 0, 'b-side-2': 1 },
      hero: HERO,
      furthest: 6,
      place,
      aside: 0,
      facing: 1,
    });

const cover =
  (draw): Draw =>
  (canvas) =>
    draw(canvas, { ...canvas.area, cols: canvas.cols - 26 });

/** Draws each thing in a part of the canvas, `across` to a row. */
const grid =
  (across: number, things): Draw =>
  (canvas) => {
    const [cols, rows] = [canvas.cols / across, canvas.rows / Math.ceil(things.length / across)].map(
      Math.floor,
    );
    things.forEach((draw, index) => {
      const area = { col: (index % across) * cols, row: Math.floor(index / across) * rows, cols, rows };
      canvas.clip(boxOf(area), () => draw(canvas, area));
    });
  };

const session =
  (place, drink: string, rows: number): Draw =>
  (canvas) => {
    const { area } = canvas;
    const floor = area.rows - 2;
    drawPlace(canvas, place, { ...area, rows: floor }, 7000);
    drawCounter(canvas, { ...area, row: floor, rows: 2 });
    drawDrink(canvas, drink, { col: 30, row: floor - 8, cols: 20, rows: 8 }, 0.7, 7000);
    // Before its first rest, which it takes only in pixels.
    drawCompanion(canvas, { ...area, row: floor - rows, rows }, 1500);
  };

/** Every game, cover, card and café scene, at some telling moment. */
export const GALLERY: Record<string, Draw> = {
  'Bridge by day': bridge(0, 500, 150),
  'Bridge at dusk': bridge(24, 500, 700),
  'Bridge at night': bridge(60, 650, 450),
  Dots: dots(false),
  'Dots in shapes': dots(true),
  'A level of Dots': dots(false, newLevelGame(shippedLevel('level-48'), 'gallery')),
  "Dots' map": (canvas) => drawDotsMap(canvas, { bests: { 'level-1': { stars: 2, moves: 20 } }, chosen: 1 }),
  Letters: letters('capitals', 7),
  'Letters when hard': letters('hard', 0),
  'Hop 1-1': hop('1-1', 0.1),
  "Hop's map": map(2),
  "Hop's map between pages": map(4.4),
  "Bridge's cover": cover(bridgeCover),
  "Dots' cover": cover(dotsCover),
  "Hop's cover": cover(hopCover),
  "Letters' cover": cover((canvas, clear) => lettersCover(canvas, clear, ENGLISH)),
  cards: grid(2, [bridgeCard, dotsCard, hopCard, lettersCard]),
  café: (canvas) => drawFullCafe(canvas, canvas.area),
  ...Object.fromEntries(
    PLACES.map((place, index) => [
      place.name,
      session(place, Object.keys(RECIPES)[index * 2], 3 + 2 * index),
    ]),
  ),
  drinks: grid(
    4,
    Object.keys(RECIPES).map((id) => (canvas, area) => drawDrink(canvas, id, area, 0.85, 0)),
  ),
};
