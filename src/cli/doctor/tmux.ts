import { findProgram } from '../../audio/find-program.js';
import { causeOf } from '../../core/failure.js';
import { insideTmux, tmux } from '../../study/tmux/client.js';
import { finding, type Finding } from './finding.js';

const isOn = (value: string): boolean => value === 'on';

/** The first version of tmux that has each thing. Options not named here are older than all of these. */
const SINCE = { mouse: 2.1, trueColour: 2.2, popups: 3.2, terminalFeatures: 3.2 };

const OPTIONS = [
  { name: 'mouse', wanted: 'on', isGood: isOn, why: 'To click into a pane', since: SINCE.mouse },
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

/** Builds with no number in front, such as `master` and `next-3.7`, are recent. */
const isBefore = (version: string, first: number): boolean => parseFloat(version) < first;

/** Inside tmux it is the server's, which may be older than the installed program. */
async function tmuxVersion(): Promise<string> {
  const ofServer = insideTmux() && (await tmux('display-message', '-p', '#{version}'));
  return ofServer || (await tmux('-V')).replace('tmux ', '');
}

function popups(version: string): Finding {
  const found = insideTmux() ? version : `${version}; run doctor inside it to check its options`;
  const advice = `Before tmux ${SINCE.popups}, games open in a zoomed pane and not in a popup.`;
  return finding('tmux', !isBefore(version, SINCE.popups), found, advice);
}

async function option({ name, wanted, isGood, why }: (typeof OPTIONS)[number]): Promise<Finding> {
  const value = await tmux('show-options', '-gv', name);
  return finding(`tmux ${name}`, isGood(value), value, `${why}, add to .tmux.conf: set -g ${name} ${wanted}`);
}

async function trueColour(version: string): Promise<Finding> {
  const hasFeatures = !isBefore(version, SINCE.terminalFeatures);
  const isPassedOn = hasFeatures
    ? (await tmux('display-message', '-p', '#{client_termfeatures}')).includes('RGB')
    : /\b(Tc|RGB): \(flag\) true/.test(await tmux('show-messages', '-T'));
  const line = hasFeatures ? "terminal-features ',*:RGB'" : "terminal-overrides ',*:Tc'";
  const advice = isBefore(version, SINCE.trueColour)
    ? `True colour needs tmux ${SINCE.trueColour} or later.`
    : `If your terminal has true colour, add to .tmux.conf: set -as ${line}`;
  return finding('tmux true colour', isPassedOn, isPassedOn ? 'passed on' : 'reduced', advice);
}

export async function checkTmux(): Promise<Finding[]> {
  const advice = 'Install tmux to keep the timer in a pane. All else works without it.';
  if (!findProgram(['tmux'])) return [finding('tmux', false, 'not installed', advice)];
  try {
    const version = await tmuxVersion();
    if (!insideTmux()) return [popups(version)];
    const options = OPTIONS.filter(({ since = 0 }) => !isBefore(version, since));
    return await Promise.all([popups(version), ...options.map(option), trueColour(version)]);
  } catch (error) {
    return [finding('tmux', false, causeOf(error), 'Check that its server is running.')];
  }
}
