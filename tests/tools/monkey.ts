// npm run monkey [EVENTS] [SEED]
import { inFreshHome } from '../bench/measure.js';
import { ENTRANCES, runMonkey } from '../faults/monkey.js';

const [events = '1000000', seed = 'monkey'] = process.argv.slice(2);
const share = Math.ceil(Number(events) / ENTRANCES.length);
for (const name of ['TODO_FILE', 'TMUX', 'TMUX_PANE']) delete process.env[name];
for (const [index, entrance] of ENTRANCES.entries()) {
  const starts = await inFreshHome(() => runMonkey(`${seed}-${index}`, entrance, share));
  console.log(`teabreak ${entrance.args.join(' ')}: ${share} events over ${starts} starts, all restored`);
}
