import { findProgram } from '../../audio/find-program.js';
import { causeOf } from '../../core/failure.js';
import { insideTmux, tmux } from '../../study/tmux/client.js';
import { finding, type Finding } from './finding.js';

const isOn = (value: string): boolean => value === 'on';

const OPTIONS = [
  { name: 'mouse', wanted: 'on', isGood: isOn, why: 'To click into a pane' },
  { name: 'focus-events', wanted: 'on', isGood: isOn, why: 'For games to pause when you look away' },
  {
    name: 'escape-time',
    wanted: '10',
    isGood: (value: string) => Number(value) <= 50,
    why: 'For Esc to answer at once',
  },
  {
    name: 'status-interval',
    wanted: '1',
    isGood: (value: string) => value === '1',
    why: 'For seconds in the status line',
  },
];

async function version(): Promise<Finding> {
  const number = (await tmux('-V')).replace('tmux ', '');
  const hasPopups = !/^([12]\.|3\.[01](?!\d))/.test(number);
  const found = insideTmux() ? number : `${number}; run doctor inside it to check its options`;
  return finding(
    'tmux',
    hasPopups,
    found,
    'Before tmux 3.2, games open in a zoomed pane and not in a popup.',
  );
}

async function option({ name, wanted, isGood, why }: (typeof OPTIONS)[number]): Promise<Finding> {
  const value = await tmux('show-options', '-gv', name);
  return finding(`tmux ${name}`, isGood(value), value, `${why}, add to .tmux.conf: set -g ${name} ${wanted}`);
}

async function trueColour(): Promise<Finding> {
  const isPassedOn = (await tmux('display-message', '-p', '#{client_termfeatures}')).includes('RGB');
  const advice = "If your terminal has true colour, add to .tmux.conf: set -as terminal-features ',*:RGB'";
  return finding('tmux true colour', isPassedOn, isPassedOn ? 'passed on' : 'reduced', advice);
}

export async function checkTmux(): Promise<Finding[]> {
  const advice = 'Install tmux to keep the timer in a pane. All else works without it.';
  if (!findProgram(['tmux'])) return [finding('tmux', false, 'not installed', advice)];
  try {
    return await Promise.all([version(), ...(insideTmux() ? [...OPTIONS.map(option), trueColour()] : [])]);
  } catch (error) {
    return [finding('tmux', false, causeOf(error), 'Check that its server is running.')];
  }
}
