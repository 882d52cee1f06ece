import { DT, launchSpeed } from '../feel.js';
import { trackShare } from '../platforms.js';
import { emit } from '../state.js';
import { fall, moveAcross } from '../terrain.js';
import {
  advance,
  type Behaviour,
  type ActorType,
  canGo,
  faceHero,
  inSight,
  mouthOf,
  patrol,
  sentry,
  setMode,
  turn,
  windUp,
} from './behaviours.js';
import { addShot, aimShot, lobShot } from './shots.js';

interface Enemy extends ActorType {
  /** `fixture` is part of the scenery: it neither hurts by touch nor can be hurt. */
  touch: 'stompable' | 'spiky' | 'fixture';
  points: number;
  act: Behaviour;
}

const hop: Behaviour = (frog, sim) => {
  fall(sim, frog);
  if (frog.mode === 'attack') {
    moveAcross(sim, frog, frog.vx * DT);
    if (!frog.grounded) return;
    frog.vx = 0;
    setMode(frog, 'move');
  } else if (frog.mode === 'move' && frog.timer >= 45) {
    if (!canGo(frog, sim, 3, 6)) turn(frog);
    setMode(frog, 'windup');
  } else if (frog.mode === 'windup' && frog.timer >= 30) {
    frog.vx = canGo(frog, sim, 3, 6) ? frog.facing * 4 : 0;
    frog.vy = -launchSpeed(sim.level.feel.gravity, 3.5);
    setMode(frog, 'attack');
  }
};

const fly: Behaviour = (bee, sim) => {
  const x = bee.home.x + 3 - 6 * trackShare(bee.age + 75, 300);
  bee.facing = x < bee.x ? -1 : 1;
  moveAcross(sim, bee, x - bee.x);
  bee.y = bee.home.y - trackShare(bee.age, 100);
};

const charge: Behaviour = (penguin, sim) => {
  const { hero } = sim.world;
  if (penguin.mode === 'move') {
    if (!advance(penguin, sim, 1.5, 4)) turn(penguin);
    if (!inSight(penguin, sim) || Math.abs(hero.y - penguin.y) > 1) return;
    faceHero(penguin, sim);
    penguin.vx = 0;
    windUp(penguin, sim);
  } else if (penguin.mode === 'windup') {
    if (penguin.timer >= 40) setMode(penguin, inSight(penguin, sim) ? 'attack' : 'move');
  } else if (penguin.mode === 'attack') {
    if (advance(penguin, sim, 10, 12) && penguin.timer < 70) return;
    penguin.vx = 0;
    setMode(penguin, 'rest');
  } else if (penguin.timer >= 70) setMode(penguin, 'move');
};

const drop: Behaviour = (icicle, sim) => {
  const { hero } = sim.world;
  if (icicle.mode === 'move') {
    if (Math.abs(hero.x - icicle.x) < 6 && hero.y > icicle.y && inSight(icicle, sim)) windUp(icicle, sim);
  } else if (icicle.mode === 'windup') {
    if (icicle.timer >= 45) setMode(icicle, 'attack');
  } else {
    fall(sim, icicle);
    if (!icicle.grounded) return;
    icicle.health = 0;
    emit(sim, 'fizzle', icicle, 'shard');
  }
};

function standing(act: Behaviour): Behaviour {
  return (actor, sim) => {
    fall(sim, actor);
    act(actor, sim);
  };
}

export const ENEMIES: Record<string, Enemy> = {
  slime: {
    character: 'p',
    meaning: 'slime: walks to and fro',
    width: 1.8,
    height: 1.5,
    health: 2,
    touch: 'stompable',
    points: 100,
    act: patrol(2.5, 5),
  },
  spiky: {
    character: 'G',
    meaning: 'big spiky enemy: cannot be stomped',
    width: 2.4,
    height: 2.2,
    health: 4,
    touch: 'spiky',
    points: 200,
    act: patrol(1.8, 4),
  },
  hopper: {
    character: 'h',
    meaning: 'frog: crouches, then hops',
    width: 1.8,
    height: 1.6,
    health: 2,
    touch: 'stompable',
    points: 150,
    act: hop,
  },
  flyer: {
    character: 'v',
    meaning: 'bee: flies to and fro',
    width: 1.8,
    height: 1.5,
    health: 1,
    touch: 'stompable',
    points: 150,
    act: fly,
  },
  archer: {
    character: 'a',
    meaning: 'snapdragon: aims darts at the hero',
    width: 1.6,
    height: 2.4,
    health: 3,
    touch: 'stompable',
    points: 200,
    act: standing(sentry(40, 100, (actor, sim) => aimShot(sim, 'dart', mouthOf(actor), 8))),
  },
  lobber: {
    character: 'l',
    meaning: 'mole: lobs acorns at where the hero stands',
    width: 2,
    height: 1.8,
    health: 3,
    touch: 'stompable',
    points: 200,
    act: standing(sentry(35, 90, (actor, sim) => lobShot(sim, 'acorn', mouthOf(actor), sim.world.hero, 1.3))),
  },
  charger: {
    character: 'k',
    meaning: 'penguin: flaps, then slides at the hero',
    width: 1.8,
    height: 1.8,
    health: 2,
    touch: 'stompable',
    points: 200,
    act: charge,
  },
  icicle: {
    character: 'V',
    meaning: 'icicle: put it two rows under a ceiling; shakes, then drops',
    width: 1.2,
    height: 2,
    health: 1,
    touch: 'spiky',
    points: 50,
    act: drop,
  },
  cannon: {
    character: 'K',
    meaning: 'cannon: fires level shots, and cannot be defeated',
    width: 2,
    height: 2,
    health: 1,
    touch: 'fixture',
    points: 0,
    act: sentry(40, 120, (actor, sim) => {
      const muzzle = { x: actor.x + actor.facing * 1.2, y: actor.y - 1 };
      addShot(sim, 'cannonball', muzzle, actor.facing * 7, 0);
    }),
  },
};
