import { EARLY_JUMP_TICKS, EARLY_MOVE_TICKS, EARLY_SHOT_TICKS, launchSpeed, STEP_TICKS } from './feel.js';
import type { HopAction, Hero, Simulation, Side } from './state.js';

/** Releasing the jump key leaves the speed to rise this much further. */
const RELEASED_RISE = 0.7;

function setRun(hero: Hero, run: Side | 0, stepping = 0): void {
  hero.run = run;
  hero.stepping = stepping;
  if (run !== 0) hero.facing = run;
}

/** The way that the held keys point, which is none in a terminal without releases. */
export function heldRun({ holdsLeft, holdsRight }: Hero): Side | 0 {
  return holdsLeft ? -1 : holdsRight ? 1 : 0;
}

function latch(hero: Hero, side: Side): void {
  setRun(hero, hero.run === -side && hero.stepping === 0 ? 0 : side);
}

/** With both directions held the later one wins, and letting it go returns to the other. */
function hold(hero: Hero, side: Side, held: boolean): void {
  if (side < 0) hero.holdsLeft = held;
  else hero.holdsRight = held;
  setRun(hero, held ? side : heldRun(hero));
}

export function applyAction(sim: Simulation, action: HopAction): void {
  const { world } = sim;
  const { hero } = world;
  switch (action) {
    case 'left':
    case 'right':
      return latch(hero, action === 'left' ? -1 : 1);
    case 'stop':
      hero.holdsLeft = hero.holdsRight = false;
      return setRun(hero, 0);
    case 'stepLeft':
    case 'stepRight':
      return setRun(hero, action === 'stepLeft' ? -1 : 1, STEP_TICKS);
    case 'holdLeft':
    case 'releaseLeft':
      return hold(hero, -1, action === 'holdLeft');
    case 'holdRight':
    case 'releaseRight':
      return hold(hero, 1, action === 'holdRight');
    case 'jump':
    case 'hop':
      hero.wantsJump = EARLY_JUMP_TICKS;
      hero.wantsShort = action === 'hop';
      return;
    case 'releaseJump':
      hero.wantsShort = true;
      if (hero.jumping) hero.vy = Math.max(hero.vy, -launchSpeed(sim.level.feel.gravity, RELEASED_RISE));
      return;
    case 'dash':
    case 'pound':
    case 'drop':
      if (!sim.level.moves.includes(action)) return;
      hero.wantedMove = action;
      hero.wantsMove = EARLY_MOVE_TICKS;
      return;
    case 'slowSpeed':
    case 'endlessLives':
      world.assists = world.assists.includes(action)
        ? world.assists.filter((assist) => assist !== action)
        : [...world.assists, action];
      world.assisted = true;
      return;
    case 'shoot':
      hero.wantsShot = EARLY_SHOT_TICKS;
  }
}
