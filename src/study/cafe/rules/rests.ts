import type { TimerStatus } from '../../timer/rules/status.js';

/** A break is under way, or waits to begin. */
export const isBreakTime = ({ state, phase, next }: TimerStatus): boolean =>
  (state === 'finished' ? next : (phase ?? 'focus')) !== 'focus';

export type RestId = 'breathe' | 'stretch' | 'water' | 'look';

/** What the picture shows during a step. */
export type RestAction =
  'in' | 'out' | 'reach' | 'ease' | 'left' | 'right' | 'pour' | 'drink' | 'gaze' | 'done';

interface RestStep {
  action: RestAction;
  seconds: number;
  text: string;
}

export interface Rest {
  id: RestId;
  title: string;
  steps: readonly RestStep[];
  /** What it says when the steps are over. */
  ending: string;
}

const BREATH: RestStep[] = [
  { action: 'in', seconds: 4, text: 'Breathe in' },
  { action: 'out', seconds: 6, text: 'Breathe out, slowly' },
];

export const RESTS: readonly Rest[] = [
  {
    id: 'breathe',
    title: 'Breathe',
    steps: Array.from({ length: 6 }, () => BREATH).flat(),
    ending: 'Now breathe as you like.',
  },
  {
    id: 'stretch',
    title: 'Stretch',
    steps: [
      { action: 'reach', seconds: 10, text: 'Reach up, as far as feels good' },
      { action: 'ease', seconds: 10, text: 'Arms down. Roll your shoulders' },
      { action: 'left', seconds: 8, text: 'Turn your head gently to the left' },
      { action: 'right', seconds: 8, text: 'And gently to the right' },
      { action: 'reach', seconds: 10, text: 'Reach up once more' },
    ],
    ending: 'Shake out your hands.',
  },
  {
    id: 'water',
    title: 'Water',
    steps: [
      { action: 'pour', seconds: 20, text: 'Go and pour a glass of water' },
      { action: 'drink', seconds: 30, text: 'Drink it a sip at a time' },
    ],
    ending: 'Fill it again for later.',
  },
  {
    id: 'look',
    title: 'Look far',
    steps: [{ action: 'gaze', seconds: 25, text: 'Look at the farthest thing in view' }],
    ending: 'Blink a few times. Welcome back.',
  },
];

/** A rest at one instant. */
export interface RestMoment {
  action: RestAction;
  text: string;
  /** From 0 to 1 through the step. */
  progress: number;
  /** Of the step, rounded up. */
  secondsLeft: number;
}

export function restAt({ steps, ending }: Rest, elapsedMs: number): RestMoment {
  let into = Math.max(0, elapsedMs) / 1000;
  for (const { action, seconds, text } of steps) {
    if (into < seconds)
      return { action, text, progress: into / seconds, secondsLeft: Math.ceil(seconds - into) };
    into -= seconds;
  }
  return { action: 'done', text: ending, progress: 1, secondsLeft: 0 };
}
