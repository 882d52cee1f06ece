import { bumpBlocks } from './blocks.js';
import { heldRun } from './controls.js';
import { CORNER_NUDGE, DT, GRACE_TICKS, launchSpeed, POUND, UPDRAFT_SPEED, WALL } from './feel.js';
import { Tile, tileAt } from './level.js';
import { isDiving, makeMoves } from './moves.js';
import { carryHero, landOnPlatform } from './platforms.js';
import { emit, powerLeft, type Simulation } from './state.js';
import { approach, feetIn, firstColumn, fits, lastColumn, moveAcross, moveDown, moveUp } from './terrain.js';
import { canWallJump, kickOff, touchWalls } from './walls.js';
import { inUpdraft, sideWind } from './wind.js';

/** Throws the hero up to `height` above where the feet are now. */
export function launch({ level, world: { hero } }: Simulation, height: number): void {
  hero.vy = -launchSpeed(level.feel.gravity, height);
  hero.grounded = hero.jumping = false;
  hero.grace = hero.dashing = hero.pounding = 0;
  hero.hasDash = true;
  hero.kickedColumn = null;
}

function jumpIfAsked(sim: Simulation): void {
  const { hero } = sim.world;
  const { hopHeight, jumpHeight, pogoHeight } = sim.level.feel;
  if (hero.wantsJump > 0 && (hero.grounded || hero.grace > 0)) {
    const hasPogo = powerLeft(sim.world, 'pogo') > 0;
    launch(sim, hero.wantsShort ? hopHeight : hasPogo ? pogoHeight : jumpHeight);
    hero.jumping = true;
    hero.wantsJump = 0;
    emit(sim, 'jump', hero, hero.wantsShort ? 'hop' : hasPogo ? 'pogo' : '');
  } else if (hero.wantsJump > 0 && canWallJump(sim)) {
    launch(sim, WALL.jumpHeight);
    kickOff(hero, sim.level.feel.run);
    hero.wantsJump = 0;
    emit(sim, 'wallJump', hero);
  }
  if (hero.wantsJump > 0) hero.wantsJump--;
  if (hero.grace > 0) hero.grace--;
}

function runAcross(sim: Simulation): void {
  const { level, world } = sim;
  const { hero } = world;
  const { feel } = level;
  const onIce = hero.grounded && tileAt(level, Math.floor(hero.x), Math.floor(hero.y)) === Tile.ice;
  const grip = onIce ? feel.iceGrip : hero.grounded ? feel.groundGrip : feel.airGrip;
  if (hero.pounding > 0) return;
  if (hero.dashing === 0 && hero.kicking === 0) hero.vx = approach(hero.vx, hero.run * feel.run, grip * DT);
  if (hero.stepping > 0 && --hero.stepping === 0) hero.run = heldRun(hero);
  if (hero.run !== 0 || (hero.grounded && hero.riding < 0)) hero.drift = 0;

  // Standing still braces against the wind, so that waiting for a lull is always safe.
  const wind = hero.grounded && hero.run === 0 ? 0 : sideWind(level, hero, world.tick);
  const dx = (hero.vx + wind + (world.boss?.gust ?? 0) + (hero.riding < 0 ? hero.drift : 0)) * DT;
  if (!moveAcross(sim, hero, dx)) return;
  const lip = hero.y - Math.floor(hero.y);
  if (!hero.grounded && lip > 0 && lip <= CORNER_NUDGE && fits(sim, hero, Math.sign(dx) * 0.01, -lip)) {
    hero.y -= lip;
    hero.x += Math.sign(dx) * 0.01;
  } else hero.vx = hero.kicking = 0;
}

function slipPastCorner(sim: Simulation): boolean {
  const { hero } = sim.world;
  const toRight = firstColumn(hero) + 1 - (hero.x - hero.width / 2);
  const toLeft = lastColumn(hero) - (hero.x + hero.width / 2);
  const nudge = [toRight, toLeft].find((dx) => Math.abs(dx) <= CORNER_NUDGE && fits(sim, hero, dx, -0.01));
  hero.x += nudge ?? 0;
  return nudge !== undefined;
}

function speedDown({ level, world: { hero } }: Simulation): number {
  const { gravity, fastestFall } = level.feel;
  if (hero.pounding > 0) return isDiving(hero) ? POUND.speed : hero.vy;
  // A dash along the ground keeps a little gravity, so that the hero still counts as standing.
  if (hero.dashing > 0) return hero.grounded ? gravity * DT : 0;
  if (inUpdraft(level, hero)) return approach(hero.vy, -UPDRAFT_SPEED, 2 * gravity * DT);
  return Math.min(hero.vy + gravity * DT, hero.sliding ? WALL.slideSpeed : fastestFall);
}

function riseOrFall(sim: Simulation): void {
  const { hero } = sim.world;
  hero.vy = speedDown(sim);
  const fromY = hero.y;
  const wasGrounded = hero.grounded;
  hero.riding = -1;
  hero.grounded = false;
  if (hero.vy < 0) {
    if (moveUp(sim, hero, -hero.vy * DT) && !slipPastCorner(sim)) {
      hero.vy = 0;
      bumpBlocks(sim);
    }
  } else hero.jumping = false;
  const onTile = hero.vy > 0 && moveDown(sim, hero, hero.vy * DT);
  // Tried on the way up too, since a rising lift can overtake a hero near the top of a jump.
  if (!(hero.dropping === 0 && landOnPlatform(sim, fromY)) && !onTile) return;
  if (!wasGrounded) emit(sim, isDiving(hero) ? 'poundLand' : 'land', hero);
  hero.grounded = hero.hasDash = true;
  hero.vy = hero.combo = hero.pounding = 0;
  hero.grace = GRACE_TICKS + 1;
}

function bounceOnSpring(sim: Simulation, isPounded: boolean): void {
  const { hero } = sim.world;
  const column = hero.vy < 0 ? -1 : feetIn(sim.level, hero, Tile.spring, 0);
  if (column < 0) return;
  const base = Math.floor(hero.y - 0.3) + 1;
  launch(sim, (isPounded ? POUND.springHeight : sim.level.feel.springHeight) - (base - hero.y));
  emit(sim, 'spring', { x: column + 0.5, y: base }, isPounded ? 'pound' : '');
}

export function moveHero(sim: Simulation): void {
  const { moves } = sim.level;
  jumpIfAsked(sim);
  if (moves.length > 0) makeMoves(sim);
  const isPounding = isDiving(sim.world.hero);
  carryHero(sim);
  runAcross(sim);
  riseOrFall(sim);
  bounceOnSpring(sim, isPounding);
  if (moves.includes('wall')) touchWalls(sim);
}
