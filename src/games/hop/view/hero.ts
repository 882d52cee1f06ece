import { clamp, easeOut, lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { BUBBLE, HERO, POGO_STICK } from '../art/hero.js';
import { PAINT } from '../art/paints.js';
import { PICKUP_FIGURES } from '../art/pickups.js';
import { TWINKLE } from '../art/props.js';
import { SHOT_FIGURES } from '../art/shots.js';
import { BASIC_WEAPON, WEAPONS } from '../rules/entities/weapons.js';
import type { Level, Point } from '../rules/level.js';
import { isDiving } from '../rules/moves.js';
import { type Hero, powerLeft, type World } from '../rules/state.js';
import { isSolid } from '../rules/terrain.js';
import { drawFigure, figureOf } from './figures.js';
import { alternatingPose, type LevelFrame, since } from './frame.js';
import type { Medium } from './medium.js';

const HURT_TICKS = 24;
const LAND_TICKS = 5;
/** Half a blink. Any quicker would flash more than three times a second. */
const BLINK_TICKS = 12;
const CHEER_TICKS = 150;
/** Half the width of the hero's picture: in cells, or in dots where those are coarse enough to be more. */
const HALF_WIDTH = { cells: 1, dots: 5 };

export function runningPose(clock: number): string {
  return `run${Math.floor(clock / 5) % 4}`;
}

function movingPose(hero: Hero, clock: number): string {
  if (hero.dashing > 0) return 'dash';
  if (hero.pounding > 0) return isDiving(hero) ? 'dive' : 'curl';
  if (hero.sliding) return 'slide';
  if (hero.kicking > 0) return 'kick';
  // The first tick of a level finds the hero on the ground, but not yet known to be.
  if (!hero.grounded && hero.vy !== 0) return hero.vy < 0 ? 'jump' : 'fall';
  return hero.run === 0 ? 'stand' : runningPose(clock);
}

function poseOf(frame: LevelFrame, reducedMotion: boolean): string {
  const { world, clock } = frame;
  if (world.status === 'won') return 'cheer';
  if (world.status === 'lost' || since(frame, 'hurt', 'shieldLost') < HURT_TICKS) return 'hurt';
  const pose = movingPose(world.hero, clock);
  if (pose !== 'stand') return pose;
  return since(frame, 'land', 'poundLand') < LAND_TICKS
    ? 'land'
    : !reducedMotion && clock % 200 > 188
      ? 'blink'
      : pose;
}

/**
 * The picture is wider than the body, in blocks twice as wide, so beside a wall it is drawn further off. It
 * eases back over the last cell of the wall's height, and between two walls it keeps to the middle.
 */
function clearOfWalls(canvas: Canvas, level: Level, world: World): Point {
  const { x, y, height } = world.hero;
  const half = Math.max(HALF_WIDTH.cells, canvas.plain ? 0 : HALF_WIDTH.dots * canvas.dot);
  const overlap = (side: number): number => {
    const column = Math.floor(x + side * half);
    let beside = 0;
    for (let row = Math.floor(y - height); row < y; row++)
      if (isSolid(level, world, column, row)) beside += Math.min(y, row + 1) - Math.max(y - height, row);
    const gap = side > 0 ? column - x : x - column - 1;
    return (half - gap) * clamp(beside);
  };
  return { x: x + overlap(-1) - overlap(1), y };
}

/** The rules stand still once a level is over, so the last hops and the last tumble are only drawn. */
function placeOf(canvas: Canvas, frame: LevelFrame): Point {
  const { hero, status } = frame.world;
  const age = Math.min(CHEER_TICKS, since(frame, 'won', 'lost'));
  if (status === 'lost') return { x: hero.x, y: hero.y - age * 0.25 + age * age * 0.007 };
  if (status !== 'won') return clearOfWalls(canvas, frame.level, frame.world);
  const hop = Math.abs(Math.sin((age * Math.PI) / 30)) * 1.3;
  return {
    x: hero.x,
    y:
      lerp(
        hero.y,
        frame.world.bySecret ? frame.level.secret!.y + 0.5 : frame.level.flag.y,
        easeOut(age / 30),
      ) - hop,
  };
}

export function drawHero(canvas: Canvas, frame: LevelFrame, medium: Medium): void {
  const { world, ghost, clock } = frame;
  const { hero, gear } = world;
  // A sliding hero looks the way that the jump will go.
  const facing = hero.sliding ? -hero.wallSide : hero.facing;
  const { reducedMotion } = canvas;
  if (ghost)
    drawFigure(canvas, HERO, clearOfWalls(canvas, frame.level, ghost), {
      pose: ghost.status === 'won' ? 'cheer' : movingPose(ghost.hero, clock),
      facing: ghost.hero.facing,
      alpha: 0.5,
      tint: PAINT.cyan,
    });

  const feet = placeOf(canvas, frame);
  const powers = Object.keys(gear.powers).filter((kind) => powerLeft(world, kind) > 0);
  const [hasPogo, isInvincible] = [powers.includes('pogo'), powers.includes('invincible')];
  const y = feet.y - (hasPogo ? medium.pogoLift : 0);
  const beside = (ahead: number, up: number): Point => ({ x: feet.x + facing * ahead, y: y - up });
  const pose = poseOf(frame, reducedMotion);
  const isBlinking =
    world.status === 'playing' &&
    hero.safe > 0 &&
    pose !== 'hurt' &&
    (reducedMotion || alternatingPose(hero.safe, BLINK_TICKS) === 'a');
  const isWinded = !hero.hasDash && hero.dashing === 0 && world.status === 'playing';
  // A power with no look of its own floats behind the hero.
  powers
    .filter((kind) => kind !== 'pogo' && kind !== 'invincible')
    .forEach((kind, place) =>
      drawFigure(canvas, figureOf(PICKUP_FIGURES, kind), beside(-2.3 - 2.4 * place, 2.3)),
    );
  if (gear.shield) drawFigure(canvas, BUBBLE, beside(0, 1.4));
  drawFigure(canvas, frame.heroFigure ?? HERO, beside(0, 0), {
    pose: hasPogo && pose.startsWith('run') ? 'run2' : pose,
    facing,
    alpha: isBlinking ? 0.55 : 1,
    tint: isInvincible ? PAINT.yellow : isWinded ? PAINT.blue : undefined,
  });
  if (hasPogo) drawFigure(canvas, POGO_STICK, feet, { facing });
  if (gear.weapon !== BASIC_WEAPON) {
    const shot = figureOf(SHOT_FIGURES, WEAPONS[gear.weapon].shot);
    drawFigure(canvas, shot, beside(medium.weaponReach, 0.9), { pose: 'held', facing });
  }
  if (isInvincible)
    for (const half of [0, Math.PI]) {
      const angle = half + (reducedMotion ? 1 : clock / 7);
      drawFigure(canvas, TWINKLE, beside(Math.sin(angle) * 1.8, 1.4 + Math.cos(angle) * 1.8));
    }
}
