import { findProgram } from '../../audio/find-program.js';
import { causeOf } from '../../core/failure.js';
import { insideTmux, tmux } from '../../study/tmux/client.js';
import { STATUS_OPTION, STATUS_PLACEHOLDER } from '../../study/tmux/config.js';
import { optionValue, statusFormats } from '../../study/tmux/options.js';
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
];

/** Builds with no number in front, such as `master` and `next-3.7`, are recent. */
const isBefore = (version: string, first: number): boolean => parseFloat(version) < first;

/** Inside tmux it is the server's, which may be older than the installed program. */
async function tmuxVersion(isInside: boolean): Promise<string> {
  const ofServer = isInside && (await tmux('display-message', '-p', '#{version}'));
  return ofServer || (await tmux('-V')).replace('tmux ', '');
}

function popups(version: string, isInside: boolean): Finding {
  const found = isInside ? version : `${version}; run doctor inside it to check its options`;
  const advice = `Before tmux ${SINCE.popups}, games open in a zoomed pane and not in a popup.`;
  return finding('tmux', !isBefore(version, SINCE.popups), found, advice);
}

async function option({ name, wanted, isGood, why }: (typeof OPTIONS)[number]): Promise<Finding> {
  const value = await optionValue(name);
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

async function statusLine(): Promise<Finding> {
  const check = 'tmux status line';
  const [formats, job, keys] = await Promise.all([
    statusFormats(),
    optionValue(STATUS_OPTION),
    tmux('list-keys'),
  ]);
  const jobs = formats.split('#(').filter((part) => /teabreak.* timer status/.test(part));
  const renew = 'Put the output of "teabreak tmux --config" in place of the teabreak lines in .tmux.conf';
  if (jobs.some((part) => !part.includes('--watch'))) {
    const advice = `That takes several percent of a core. ${renew}, and restart tmux. To a command of your own, add --watch.`;
    return finding(check, false, 'starts Node at every refresh', advice);
  }
  // Earlier releases set no option, but they too bound a key.
  const isConfigured = job !== '' || /^(?!.*if-shell).*teabreak.* timer toggle/m.test(keys);
  if (jobs.length === 0 && isConfigured) {
    const place = `${STATUS_PLACEHOLDER} where your theme takes text for the status line.`;
    const advice = job ? `Put ${place}` : `${renew}, and put ${place}`;
    return finding(check, false, 'has lost the timer: a theme, or a later line, set it anew', advice);
  }
  const advice = 'For the timer there, and its keys: teabreak tmux --config >> ~/.tmux.conf';
  return finding(check, jobs.length > 0, jobs.length > 0 ? 'shows the timer' : 'has no timer', advice);
}

export async function checkTmux(platform = process.platform): Promise<Finding[]> {
  const advice = 'Install tmux to keep the timer in a pane. All else works without it.';
  if (!findProgram(['tmux']))
    return platform === 'win32' ? [] : [finding('tmux', false, 'not installed', advice)];
  try {
    const isInside = insideTmux();
    const version = await tmuxVersion(isInside);
    if (!isInside) return [popups(version, false)];
    const options = OPTIONS.filter(({ since = 0 }) => !isBefore(version, since));
    return await Promise.all([
      popups(version, true),
      ...options.map(option),
      statusLine(),
      trueColour(version),
    ]);
  } catch (error) {
    return [finding('tmux', false, causeOf(error), 'Check that its server is running.')];
  }
}
