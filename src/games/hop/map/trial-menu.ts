import type { GameContext } from '../../../arcade/game.js';
import { replayed } from '../../../arcade/rules/match.js';
import type { Command } from '../../../ui/elements/button.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { WORLDS } from '../campaign.js';
import type { HopProgress } from '../progress.js';
import { timeTrialRules } from '../rules/time-trial.js';
import { legsOf, type Run, runOf } from '../runs.js';
import { playTimeTrial } from '../time-trials.js';
import { BOSS_RUN, trialMode, worldRun } from '../trial-modes.js';
import { formatTicks } from '../view/status.js';

const NAME_COLS = 24;

const labelOf = (name: string, note: string): string => name.padEnd(NAME_COLS) + note.padStart(15);
const bestText = (ticks?: number): string => (ticks === undefined ? 'no time yet' : formatTicks(ticks, 1));

/** A run that was left is taken up again, and its restart key begins it anew. */
function runCommand(context: GameContext, progress: HopProgress, run: Run): Command {
  const mode = trialMode(run.course);
  const unfinished = run.levels.find((id) => !progress.bests()[id]);
  if (unfinished)
    return {
      label: labelOf(run.name, 'not open yet'),
      run: () => context.screen.toast(`Finish ${unfinished} to open this run.`),
    };
  const rules = timeTrialRules(legsOf(run));
  const [save, ghost] = [context.saved(mode), progress.runGhost(mode, rules)];
  return {
    label: labelOf(run.name, save ? 'continue' : bestText(ghost && replayed(rules, ghost).state.clock)),
    run() {
      if (!save || !context.resume(save)) playTimeTrial(context, run.course);
    },
  };
}

/** The map's keys at a level that has been finished. In the campaign `t` also offers its world, and the bosses. */
export function trialKeys(stage: Stage, context: GameContext, progress: HopProgress, mode: string): KeyRow[] {
  const timeLevel = (): void => playTimeTrial(context, mode);
  const world = WORLDS.findIndex(({ levels }) => levels.includes(mode)) + 1;
  const choose = (): void =>
    void stage.openDialog({
      title: 'Time trial',
      lines: ['Race the clock, and the ghost of your best.'],
      isList: true,
      actions: [
        { label: labelOf(`Level ${mode}`, bestText(progress.bests()[mode]?.ticks)), run: timeLevel },
        ...[worldRun(world), BOSS_RUN].map((course) => runCommand(context, progress, runOf(course)!)),
      ],
    });
  return [
    { keys: ['t'], label: 'time trial', listed: 'help', run: world > 0 ? choose : timeLevel },
    { keys: ['g'], label: 'race your ghost', listed: 'help', run: timeLevel },
  ];
}
