/**
 * A time trial is a mode of its own, so that it has its own table and save. Its name is that of what is timed
 * after this prefix: `time/1-1`, `time/cave.txt`, `time/world-2` or `time/bosses`. No file's name holds a slash.
 */
const PREFIX = 'time/';

export const BOSS_RUN = 'bosses';
export const worldRun = (world: number): string => `world-${world}`;

export const trialMode = (course: string): string => PREFIX + course;
export const isTimeTrial = (mode: string): boolean => mode.startsWith(PREFIX);

/** What a time trial goes through. Any other mode is its own course. */
export const courseOf = (mode: string): string => (isTimeTrial(mode) ? mode.slice(PREFIX.length) : mode);

function shippedTitle(mode: string): string | undefined {
  if (/^b-side-\d$/.test(mode)) return `B-side ${mode.at(-1)}`;
  return /^\d-\w$/.test(mode) ? `Level ${mode}` : undefined;
}

/** What screens call a shipped level or a time trial. A level of the player's own has no title here. */
export function levelTitle(mode: string): string | undefined {
  if (!isTimeTrial(mode)) return shippedTitle(mode);
  const course = courseOf(mode);
  if (course === BOSS_RUN) return 'Boss run';
  if (/^world-\d$/.test(course)) return `World ${course.at(-1)} run`;
  const name = course === 'generated' ? 'seeded' : shippedTitle(course)?.replace('Level ', '');
  return name && `Timed ${name}`;
}
