import { mean } from '../../core/sum.js';
import type { GameInfo } from '../game.js';
import { matchOf } from '../rules/match.js';
import type { Recording, Rules } from '../rules/rules.js';

/** Where a round stood at one moment. See `Rules.progressOf` and `Rules.tally`. */
export interface Standing {
  progress: number;
  tally: number;
}

const BARS = '▁▂▃▅▇';
const MOST_BARS = 10;
/** Points also come between actions, as when Hop's hero runs through coins. */
const EVEN_SAMPLES = 100;

export const standingOf = (rules: Rules, state: unknown): Standing => ({
  progress: (rules.progressOf ?? rules.timeOf)(state),
  tally: rules.tally?.(state) ?? 0,
});

/** A round's standing at its start, just before and after each action, and at even steps up to its end. */
export function timelineOf(rules: Rules, recording: Recording): Standing[] {
  const match = matchOf(rules, recording);
  const timeline = [standingOf(rules, match.state)];
  const steps = Array.from({ length: EVEN_SAMPLES }, (_, step) =>
    Math.ceil(((step + 1) * recording.time) / EVEN_SAMPLES),
  );
  for (const time of [...recording.log.flatMap(([at]) => [at - 1, at]), ...steps].sort((a, b) => a - b)) {
    match.advance(time);
    timeline.push(standingOf(rules, match.state));
  }
  return timeline;
}

/**
 * Up to ten bars that show how a round went, and nothing of its board. Each stands for some of the moments at
 * which it scored, and is higher where those brought more points or, in a game against the clock, came sooner.
 * Gains of 1, 1, 2, 1 and 4 give ▁▁▃▁▇, and equal gains give ▃▃▃.
 */
export function stripOf(timeline: readonly Standing[], scoring: GameInfo['scoring']): string {
  const gains: number[] = [];
  let [last] = timeline;
  for (const now of timeline) {
    if (now.tally <= last.tally) continue;
    gains.push(scoring === 'points' ? now.tally - last.tally : 1 / Math.max(1, now.progress - last.progress));
    last = now;
  }
  if (gains.length === 0) return BARS[0];
  const count = Math.min(gains.length, MOST_BARS);
  const startOf = (bar: number): number => Math.round((bar * gains.length) / count);
  const means = Array.from({ length: count }, (_, bar) => {
    const group = gains.slice(startOf(bar), startOf(bar + 1));
    return mean(group);
  });
  // On a scale of ratios, so that one large bonus does not flatten all the other bars.
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const range = Math.max(Math.log(most / least), Math.log(2));
  const middle = Math.log(least * most) / 2;
  return means.map((mean) => BARS[Math.round(2 + (4 * (Math.log(mean) - middle)) / range)]).join('');
}
