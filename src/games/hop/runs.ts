import { loadCampaignLevel, WORLDS } from './campaign.js';
import { arenaDoor } from './rules/rules.js';
import type { Leg } from './rules/time-trial.js';
import { BOSS_RUN, worldRun } from './trial-modes.js';

/** A time trial through several levels. */
export interface Run {
  course: string;
  name: string;
  levels: string[];
}

export const RUNS: readonly Run[] = [
  ...WORLDS.map(({ name, levels }, index) => ({
    course: worldRun(index + 1),
    name: `All of ${name}`,
    levels,
  })),
  { course: BOSS_RUN, name: 'The four bosses', levels: WORLDS.map(({ levels }) => levels.at(-1)!) },
];

export const runOf = (course: string): Run | undefined => RUNS.find((run) => run.course === course);

/** A run has no secret exits, which would be short cuts. That of the bosses begins each fight at its arena. */
export function legsOf({ course, levels }: Run): Leg[] {
  return levels.map((id) => {
    const level = { ...loadCampaignLevel(id), secret: null };
    return { level, at: course === BOSS_RUN ? arenaDoor(level) : undefined };
  });
}
