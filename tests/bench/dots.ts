import { playPar } from '../../src/games/dots/rules/search.js';
import { biggestClear, longestChain, scoreOf } from '../games/dots/players.js';
import { percentile, timeMs, type Figure } from './measure.js';

const SEEDS = Array.from({ length: 100 }, (_, index) => `bench-${index}`);
const FRAME_MS = 1000 / 60;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

export function measure(): Figure[] {
  const stepsMs: number[] = [];
  const pars = SEEDS.map((seed) => {
    const search = playPar(seed);
    let step;
    do stepsMs.push(timeMs(() => (step = search.next())));
    while (!step.done);
    return step.value.score;
  });
  const against = (what: string, player: typeof biggestClear): Figure => {
    const scores = SEEDS.map((seed) => scoreOf(player, seed));
    const gain = mean(pars) / mean(scores) - 1;
    const wins = scores.filter((score, index) => pars[index] > score).length;
    return {
      what: `Par against ${what}, 100 seeds`,
      measured: `${mean(pars).toFixed(0)} / ${mean(scores).toFixed(0)} = +${(gain * 100).toFixed(0)}%, ahead on ${wins}`,
      target: '≥ +80%',
      holds: gain >= 0.8,
    };
  };
  const slowStep = percentile(stepsMs, 0.999);
  return [
    against('the longest chain', longestChain),
    against('the biggest clear', biggestClear),
    {
      what: 'One step of the search, 99.9th percentile',
      measured: `${slowStep.toFixed(2)} ms, ${((mean(stepsMs) * stepsMs.length) / SEEDS.length).toFixed(0)} ms a game`,
      target: 'within a frame',
      holds: slowStep < FRAME_MS,
    },
  ];
}
