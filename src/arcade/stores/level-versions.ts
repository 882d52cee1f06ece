import * as v from 'valibot';
import { readCode } from '../../core/code.js';
import { orElse } from '../../core/failure.js';
import { fileStamp } from '../../storage/files.js';

/**
 * A level of the player's own can be rewritten, and a score that was made on it may then be impossible. So such a
 * score holds the fingerprint of the level's content. While the file has other content, the score is listed under
 * another mode: `cave.txt/earlier` for `cave.txt`. Nothing stored changes, so undoing the edit brings it back.
 */
export const LevelVersionSchema = v.object({ name: v.string(), fingerprint: v.number() });
export type LevelVersion = v.InferOutput<typeof LevelVersionSchema>;

/** What a mode's file holds now. Undefined for a mode that is no file, and for a file that is gone. */
export type VersionOf = (mode: string) => LevelVersion | undefined;

/** Makes a `VersionOf` that reads a file again only once it has changed. `read` may throw a Failure. */
export function versionsOfFiles(
  fileOf: (mode: string) => string | undefined,
  read: (file: string, mode: string) => LevelVersion,
): VersionOf {
  const known = new Map<string, { stamp: string; version?: LevelVersion }>();
  return (mode) => {
    const file = fileOf(mode);
    if (file === undefined) return undefined;
    const stamp = fileStamp(file);
    if (known.get(mode)?.stamp !== stamp) known.set(mode, { stamp, version: orElse(() => read(file, mode)) });
    return known.get(mode)!.version;
  };
}

/** What is needed here of a score. */
interface Scored {
  mode: string;
  level?: LevelVersion;
  replay?: string;
}

const EARLIER = '/earlier';

export const isEarlier = (mode: string): boolean => mode.endsWith(EARLIER);
export const withoutEarlier = (mode: string): string =>
  isEarlier(mode) ? mode.slice(0, -EARLIER.length) : mode;

/** The last release stored no fingerprint, but the header of a round's code has it. See round-code.ts. */
function fingerprintIn(replay: string): number | undefined {
  try {
    const bytes = readCode('round', replay);
    return JSON.parse(bytes.toString('utf8', 0, bytes.indexOf('\n')))[4][1];
  } catch {
    return undefined;
  }
}

/** Screens list scores at every frame, and a code is slow to open. */
const inCodes = new WeakMap<Scored, number | undefined>();

function fingerprintOf(score: Scored): number | undefined {
  if (score.level || !score.replay) return score.level?.fingerprint;
  if (!inCodes.has(score)) inCodes.set(score, fingerprintIn(score.replay));
  return inCodes.get(score);
}

/** One game's scores, oldest first, with those of other content moved to their `/earlier` mode. */
export function keptApart<Score extends Scored>(scores: readonly Score[], versionOf?: VersionOf): Score[] {
  const earlier = new Set<Score>();
  for (const mode of new Set(scores.map((score) => score.mode))) {
    const own = scores.filter((score) => score.mode === mode);
    const now = (versionOf?.(mode) ?? own.at(-1)!.level)?.fingerprint;
    if (now === undefined) continue;
    const made = own.map(fingerprintOf);
    // A score that says nothing of its level is in doubt only if the level is known to have changed.
    const hasChanged = made.some((fingerprint) => fingerprint !== undefined && fingerprint !== now);
    own.forEach((score, place) => hasChanged && made[place] !== now && earlier.add(score));
  }
  return scores.map((score) => (earlier.has(score) ? { ...score, mode: score.mode + EARLIER } : score));
}
