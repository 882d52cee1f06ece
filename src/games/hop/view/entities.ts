import type { Canvas } from '../../../graphics/canvas.js';
import { ROW } from '../../../graphics/geometry.js';
import { BOSS_FIGURES } from '../art/bosses.js';
import { ENEMY_FIGURES } from '../art/enemies.js';
import type { Figure } from '../art/figure.js';
import { PAINT } from '../art/paints.js';
import { PICKUP_FIGURES } from '../art/pickups.js';
import { ALERT, CHECKPOINT, FLAG, TARGET, TWINKLE } from '../art/props.js';
import { SHOT_FIGURES } from '../art/shots.js';
import { ENEMIES } from '../rules/entities/enemies.js';
import { between } from '../rules/columns.js';
import { Tile, tileAt } from '../rules/level.js';
import { isTreasure } from '../rules/pickups.js';
import { type Actor, isSpent } from '../rules/state.js';
import { drawFigure, drawLabel, figureOf } from './figures.js';
import { alternatingPose, type LevelFrame } from './frame.js';
import type { Medium } from './medium.js';

const COIN_TURN = [...Array<string>(7).fill('a'), 'turned', 'edge', 'turned'];
const WINGBEAT_TICKS = 6;
const STRIDE_TICKS = 14;
const DEEPEST_WARNING = 13;

export function drawPosts(canvas: Canvas, { level, world, clock }: LevelFrame): void {
  for (const post of between(level.checkpoints, canvas.visible.left, canvas.visible.right))
    drawFigure(canvas, CHECKPOINT, post, { pose: isSpent(world, post.id) ? 'lit' : 'dark' });
  drawFigure(canvas, FLAG, level.flag, { pose: canvas.reducedMotion ? 'a' : alternatingPose(clock, 22) });
}

export function drawPickups(canvas: Canvas, { level, world, clock }: LevelFrame, medium: Medium): void {
  const time = canvas.reducedMotion ? 0 : clock;
  for (const pickup of between(level.pickups, canvas.visible.left - 1, canvas.visible.right + 1)) {
    if (isSpent(world, pickup.id) || (world.bare && !isTreasure(pickup))) continue;
    const bob = pickup.kind === 'coin' ? 0 : medium.bob * (0.4 + Math.sin(time / 16) * 0.2);
    // The turn runs along a row of coins like a wave.
    const turn = canvas.reducedMotion
      ? 0
      : Math.floor(time / 6 + (level.width - pickup.x) * 0.75 + pickup.y * 2);
    const pose = pickup.kind === 'coin' ? COIN_TURN[turn % COIN_TURN.length] : 'a';
    drawFigure(canvas, figureOf(PICKUP_FIGURES, pickup.kind), { x: pickup.x, y: pickup.y - bob }, { pose });
  }
}

function drawActor(canvas: Canvas, figure: Figure, actor: Actor, tint?: number): void {
  const { mode, facing, age } = actor;
  const isShaking = mode === 'windup' && !canvas.reducedMotion && alternatingPose(age, 4) === 'a';
  const pose =
    mode === 'move' ? alternatingPose(age, actor.kind === 'flyer' ? WINGBEAT_TICKS : STRIDE_TICKS) : mode;
  const at = { x: actor.x + (isShaking ? 0.2 : 0), y: actor.y };
  drawFigure(canvas, figure, at, { pose, facing, tint: actor.flinch > 0 ? tint : undefined });
  if (mode !== 'windup') return;
  // An icicle hangs from a ceiling, so its warning goes underneath.
  drawFigure(canvas, ALERT, {
    x: actor.x,
    y: actor.kind === 'icicle' ? actor.y + 2 : actor.y - actor.height * 1.15 - 0.5,
  });
}

export function drawEnemies(canvas: Canvas, { world }: LevelFrame): void {
  for (const enemy of world.enemies)
    drawActor(canvas, figureOf(ENEMY_FIGURES, enemy.kind), enemy, PAINT.white);
}

/** Points from the foot of the view at each enemy further down that a drop could land on. */
export function drawEnemiesBelow(canvas: Canvas, { level, world }: LevelFrame): void {
  const { bottom } = canvas.visible;
  for (const { kind, x, y, height } of world.enemies) {
    if (y - height / 2 < bottom || y > bottom + DEEPEST_WARNING || ENEMIES[kind].touch === 'fixture')
      continue;
    let row = Math.floor(bottom) - 1;
    while (row < y - height && tileAt(level, Math.floor(x), row) < Tile.ground) row++;
    if (row < y - height) continue;
    const at = { x, y: bottom - ROW / canvas.scale };
    drawLabel(canvas, at, ' ▼ ', figureOf(ENEMY_FIGURES, kind).ink, PAINT.ink);
  }
}

export function drawBoss(canvas: Canvas, { level, world, clock }: LevelFrame): void {
  const { arena } = level;
  const boss = world.boss ?? world.chaser;
  const home = arena?.boss ?? level.chaser;
  if (!home || world.bare || isSpent(world, home.id)) return;
  const figure = figureOf(BOSS_FIGURES, home.kind);
  if (!boss) {
    drawFigure(canvas, figure, home, { pose: 'rest', facing: -1 });
    return drawLabel(canvas, { x: home.x + 3, y: home.y - 5 }, 'z Z', PAINT.white);
  }

  // A boss is large and is hit often, so a white flash would be too strong.
  drawActor(canvas, figure, boss, PAINT.pink);
  if (boss.mode !== 'rest') return;
  for (const third of [0, 2.1, 4.2]) {
    const angle = third + (canvas.reducedMotion ? 0 : clock / 10);
    drawFigure(canvas, TWINKLE, {
      x: boss.x + Math.sin(angle) * 2,
      y: boss.y - boss.height - 0.9 + Math.cos(angle) * 0.4,
    });
  }
}

/** A red glow stands on each, wider than the hero, who is most often in it. */
export function drawTargets(canvas: Canvas, { level, world }: LevelFrame, medium: Medium): void {
  for (const x of world.boss?.marks ?? []) {
    const floor = level.arena!.bottom;
    medium.targetGlow.forEach((alpha, up) => canvas.block(x - 2, floor - up - 1, 4, 1, PAINT.red, alpha));
    drawFigure(canvas, TARGET, { x, y: floor + 1 });
  }
}

export function drawShots(canvas: Canvas, { world }: LevelFrame): void {
  for (const shot of world.shots)
    drawFigure(canvas, figureOf(SHOT_FIGURES, shot.kind), shot, {
      pose: alternatingPose(shot.age, 8),
      facing: shot.vx,
    });
}
