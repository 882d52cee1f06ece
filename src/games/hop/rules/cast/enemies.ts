import { DT, launchSpeed } from '../feel.js';
import { trackShare } from '../platforms.js';
import { emit } from '../state.js';
import { fall, moveAcross } from '../terrain.js';
import {
  advance,
  type Behaviour,
  type Build,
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

interface Enemy extends Build {
  /** `fixture` is part of the scenery: it neither hurts by touch nor can be hurt. */
  touch: 'stompable' | 'spiky' | 'fixture';
  points: number;
  act: Behaviour;
}

const hop: Behaviour = (frog, scene) => {
  fall(scene, frog);
  if (frog.mode === 'attack') {
    moveAcross(scene, frog, frog.vx * DT);
    if (!frog.grounded) return;
    frog.vx = 0;
    setMode(frog, 'move');
  } else if (frog.mode === 'move' && frog.timer >= 45) {
    if (!canGo(frog, scene, 3, 6)) turn(frog);
    setMode(frog, 'windup');
  } else if (frog.mode === 'windup' && frog.timer >= 30) {
    frog.vx = canGo(frog, scene, 3, 6) ? frog.facing * 4 : 0;
    frog.vy = -launchSpeed(scene.level.feel.gravity, 3.5);
    setMode(frog, 'attack');
  }
};

const fly: Behaviour = (bee, scene) => {
  const x = bee.home.x + 3 - 6 * trackShare(bee.age + 75, 300);
  bee.facing = x < bee.x ? -1 : 1;
  moveAcross(scene, bee, x - bee.x);
  bee.y = bee.home.y - trackShare(bee.age, 100);
};

const charge: Behaviour = (penguin, scene) => {
  const { hero } = scene.world;
  if (penguin.mode === 'move') {
    if (!advance(penguin, scene, 1.5, 4)) turn(penguin);
    if (!inSight(penguin, scene) || Math.abs(hero.y - penguin.y) > 1) return;
    faceHero(penguin, scene);
    penguin.vx = 0;
    windUp(penguin, scene);
  } else if (penguin.mode === 'windup') {
    if (penguin.timer >= 40) setMode(penguin, inSight(penguin, scene) ? 'attack' : 'move');
  } else if (penguin.mode === 'attack') {
    if (advance(penguin, scene, 10, 12) && penguin.timer < 70) return;
    penguin.vx = 0;
    setMode(penguin, 'rest');
  } else if (penguin.timer >= 70) setMode(penguin, 'move');
};

const drop: Behaviour = (icicle, scene) => {
  const { hero } = scene.world;
  if (icicle.mode === 'move') {
    if (Math.abs(hero.x - icicle.x) < 6 && hero.y > icicle.y && inSight(icicle, scene)) windUp(icicle, scene);
  } else if (icicle.mode === 'windup') {
    if (icicle.timer >= 45) setMode(icicle, 'attack');
  } else {
    fall(scene, icicle);
    if (!icicle.grounded) return;
    icicle.health = 0;
    emit(scene, 'fizzle', icicle, 'shard');
  }
};

function standing(act: Behaviour): Behaviour {
  return (actor, scene) => {
    fall(scene, actor);
    act(actor, scene);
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
    act: standing(sentry(40, 100, (actor, scene) => aimShot(scene, 'dart', mouthOf(actor), 8))),
  },
  lobber: {
    character: 'l',
    meaning: 'mole: lobs acorns at where the hero stands',
    width: 2,
    height: 1.8,
    health: 3,
    touch: 'stompable',
    points: 200,
    act: standing(
      sentry(35, 90, (actor, scene) => lobShot(scene, 'acorn', mouthOf(actor), scene.world.hero, 1.3)),
    ),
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
    act: sentry(40, 120, (actor, scene) => {
      const muzzle = { x: actor.x + actor.facing * 1.2, y: actor.y - 1 };
      addShot(scene, 'cannonball', muzzle, actor.facing * 7, 0);
    }),
  },
};
