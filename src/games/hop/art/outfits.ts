import type { Figure } from './figure.js';
import { type Dress, HERO, heroIn } from './hero.js';
import { PAINT } from './paints.js';

export interface Outfit {
  id: string;
  name: string;
  /** The stars that open it. */
  stars: number;
  figure: Figure;
}

const { blue, navy, cream, yellow, gold, green, pink, brown, cyan, plum, red } = PAINT;

const SAILOR: Dress = {
  scarf: 'B',
  text: '=##=',
  dots: ['...R...', '.BBBBB.', 'bbbbbbb'],
  paint(hat) {
    hat.box(0, 0, 1.3, 0.3, navy);
    hat.ellipse(0, 0.4, 0.9, 0.27, blue);
    hat.circle(0, 0.75, 0.2, red);
  },
};

const GARDENER: Dress = {
  scarf: 'g',
  text: '_n*_',
  dots: ['..gggPg..', 'YYYYYYYYY'],
  paint(hat) {
    hat.dome(0, 0.1, 0.62, 0.75, yellow);
    hat.box(0, 0.15, 1.24, 0.25, green);
    hat.ellipse(0, 0.08, 1.35, 0.2, yellow);
    hat.circle(0.5, 0.4, 0.22, pink);
  },
};

const PILOT: Dress = {
  scarf: 'O',
  text: '-88-',
  dots: ['.nnnnn.', 'nnnCnCn'],
  paint(hat) {
    hat.dome(0, -0.1, 0.95, 0.75, brown);
    for (const x of [-0.1, 0.55]) {
      hat.circle(x, 0.22, 0.34, gold);
      hat.circle(x, 0.22, 0.22, cyan);
    }
  },
};

const WIZARD: Dress = {
  scarf: 'V',
  text: '_/\\_',
  dots: ['...vv....', '....vv...', '...vYv...', '..vvvvv..', 'vvvvvvvvv'],
  paint(hat) {
    hat.polygon([-0.65, 0.1, 0.65, 0.1, 0.2, 1.1, -0.45, 1.6, -0.25, 1], plum);
    hat.ellipse(0, 0.08, 1.25, 0.2, plum);
    hat.star(0.03, 0.62, 0.3, 0.14, 5, yellow);
  },
};

const MONARCH: Dress = {
  scarf: 'y',
  text: 'WWWW',
  dots: ['Y..Y..Y', 'YYYYYYY', '.yyRyy.'],
  paint(hat) {
    hat.polygon([-0.62, 0, 0.62, 0, 0.85, 0.95, 0.35, 0.55, 0, 1.1, -0.35, 0.55, -0.85, 0.95], yellow);
    for (const x of [-0.85, 0, 0.85]) hat.circle(x, x ? 0.98 : 1.13, 0.14, cream);
    hat.circle(0, 0.3, 0.17, red);
  },
};

/** In the order in which they open. The last takes every star, those of the B-sides too. */
export const OUTFITS: readonly Outfit[] = [
  { id: 'scarf', name: 'Red scarf', stars: 0, figure: HERO },
  { id: 'sailor', name: 'Sailor', stars: 6, figure: heroIn(SAILOR) },
  { id: 'gardener', name: 'Gardener', stars: 21, figure: heroIn(GARDENER) },
  { id: 'pilot', name: 'Pilot', stars: 36, figure: heroIn(PILOT) },
  { id: 'wizard', name: 'Wizard', stars: 51, figure: heroIn(WIZARD) },
  { id: 'monarch', name: 'Monarch', stars: 69, figure: heroIn(MONARCH) },
];
