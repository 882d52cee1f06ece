import type { Outcome, Round, Setup, Table } from '../../../arcade/game.js';
import type { Action } from '../../../ui/buttons.js';
import { CAMPAIGN, loadCampaignLevel } from '../campaign.js';
import { GENERATED } from '../ids.js';
import { loadLevel } from '../level-file.js';
import { EndingScene } from '../map/ending-scene.js';
import { ownLevelPath, saveOwnLevel } from '../own-levels.js';
import { readGhost, recordFinish, recordGhost } from '../progress.js';
import type { Level } from '../rules/level.js';
import { dailyLevel } from '../rules/levels/daily.js';
import { readLevel } from '../rules/levels/read.js';
import { starsOf } from '../rules/pickups.js';
import type { Checkpoint } from '../rules/state.js';
import { createWorld, resumeWorld } from '../rules/world.js';
import { formatTicks } from '../view/status.js';
import { LevelRound } from './level-round.js';
import type { Run } from './run.js';
import { SearchingRound } from './searching-round.js';

/** A level to play for the record. Its setup's mode is a campaign id, a file, or `GENERATED`. */
interface Attempt {
  setup: Setup;
  level: Level;
  /** A generated level's file. */
  text?: string;
  checkpoint?: Checkpoint;
  race?: boolean;
}

export function levelOfMode(mode: string): Level {
  return CAMPAIGN.includes(mode) ? loadCampaignLevel(mode) : loadLevel(ownLevelPath(mode));
}

function titleOf({ setup, level }: Attempt): string {
  return CAMPAIGN.includes(setup.mode) ? `${setup.mode} ${level.name}` : level.name;
}

/** Only the first round begins at the checkpoint: playing again is from the start. */
function play(table: Table, attempt: Attempt): void {
  let { checkpoint } = attempt;
  table.play(attempt.setup, { create: () => attemptRound(table, { ...attempt, checkpoint }) });
  checkpoint = undefined;
}

/** Plays a level of the campaign, or a file. */
export function playLevel(
  table: Table,
  mode: string,
  { level = levelOfMode(mode), ...rest }: Partial<Pick<Attempt, 'level' | 'race' | 'checkpoint'>> = {},
): void {
  play(table, { setup: { mode, seed: '' }, level, ...rest });
}

function nextAction(table: Table, mode: string): Action | undefined {
  if (!CAMPAIGN.includes(mode)) return undefined;
  const next = CAMPAIGN[CAMPAIGN.indexOf(mode) + 1];
  return next
    ? { label: 'Next level', key: 'n', run: () => playLevel(table, next) }
    : { label: 'Tea time', key: 'n', run: () => table.stage.replace(new EndingScene(table.stage)) };
}

function finishWon(table: Table, attempt: Attempt, { world, route }: Run, usual: Outcome): Outcome {
  const { setup, level } = attempt;
  const rival = readGhost(setup.mode, level);
  const stars = starsOf(level).flatMap(({ id }, place) => (world.stars.includes(id) ? [place] : []));
  if (setup.mode !== GENERATED) recordFinish(setup.mode, { score: world.score, ticks: world.tick, stars });
  // A run taken up from a checkpoint has no route from the start.
  if (!attempt.checkpoint?.tick) recordGhost(setup.mode, level, world.tick, route);

  const lines = [...(usual.lines ?? [])];
  if (rival)
    lines.push(
      world.tick < rival.ticks
        ? `Faster than your ghost's ${formatTicks(rival.ticks, 1)}!`
        : `Your ghost took ${formatTicks(rival.ticks, 1)}`,
    );
  const race = {
    label: 'Race ghost',
    key: 'g',
    run: () => play(table, { ...attempt, checkpoint: undefined, race: true }),
  };
  const actions = [...(readGhost(setup.mode, level) ? [race] : []), ...(usual.actions ?? [])];
  return { ...usual, lines, actions, next: nextAction(table, setup.mode) };
}

export function attemptRound(table: Table, attempt: Attempt): Round {
  const { stage } = table;
  const { setup, level, text, checkpoint } = attempt;
  const keep = (): void => stage.toast(`Saved as ${saveOwnLevel(setup.seed, text!)}`);
  return new LevelRound(level, checkpoint ? resumeWorld(level, checkpoint) : createWorld(level), stage, {
    title: titleOf(attempt),
    ghost: attempt.race ? readGhost(setup.mode, level)?.route : undefined,
    actions: text === undefined ? [] : [{ label: 'Save level', key: 'v', run: keep }],
    save: (reached) => ({ text, checkpoint: reached }),
    finish(run, usual) {
      const outcome = text === undefined ? { ...usual, footnote: titleOf(attempt) } : usual;
      return run.world.status === 'won' ? finishWon(table, attempt, run, outcome) : outcome;
    },
  });
}

/** The generator hands over a level only once the checker has found and replayed a route through it. */
export function generatedRound(table: Table, setup: Setup): Round {
  return new SearchingRound('Making sure that it can be finished…', dailyLevel(setup.seed), (text) =>
    attemptRound(table, { setup, text, level: readLevel(text).level! }),
  );
}
