import { basename, isAbsolute } from 'node:path';
import { levelIn, readFileWith } from '../../arcade/level-file.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { type VersionOf, versionsOfFiles } from '../../arcade/stores/level-versions.js';
import { Failure } from '../../core/failure.js';
import { shippedPath } from '../../storage/install.js';
import { printable } from '../../terminal/printable.js';
import { FIXED_TWISTS, JOURNEY, placeOf, twistLevelId, WEEKLY_TWISTS } from './journey.js';
import type { Level } from './rules/journey/level.js';
import { readLevel } from './rules/journey/read.js';
import { levelRules, rules, type DotsRules } from './rules/rules.js';
import { isClassic } from './rules/state.js';

export const loadLevel = (path: string): Level => levelIn(readFileWith(path, readLevel));

export const shippedFile = (id: string): string => shippedPath('levels', 'dots', `${id}.txt`);

export const shippedLevel = (id: string): Level => loadLevel(shippedFile(id));

/** These were made gentler. Rounds that were recorded before play on the file `earlier-` and the id. */
const RETUNED = JOURNEY.slice(0, 5);

function journeyRules(id: string, fingerprint: number | undefined): DotsRules {
  const rules = levelRules(shippedLevel(id));
  const isEarlier = RETUNED.includes(id) && (fingerprint ?? rules.fingerprint) !== rules.fingerprint;
  return isEarlier ? levelRules(shippedLevel(`earlier-${id}`)) : rules;
}

/** Whether a setup is of a level that the generator makes: a daily game from 2027, or one past the files. */
export function isGenerated({ mode, twist }: Setup): boolean {
  if (twist !== undefined) return WEEKLY_TWISTS.some(({ id }) => id === twist);
  return (placeOf(mode) ?? 0) >= JOURNEY.length;
}

/** A mode that is none of the game's own is the path of a file. */
const isFile = ({ mode, level, twist }: Setup): boolean =>
  level === undefined && twist === undefined && !isClassic(mode) && placeOf(mode) === undefined;

export function levelOfText(text: string): Level {
  const { level } = readLevel(text);
  if (!level) throw new Failure('Its level cannot be read.');
  return level;
}

/** For a mode, a shipped level, or a level whose text is in the setup. It never reads another file. */
export function sharedRules(setup: Setup, fingerprint?: number): DotsRules {
  const { mode, level: text, twist } = setup;
  if (text !== undefined) {
    if (!isGenerated(setup) && (twist !== undefined || isClassic(mode) || JOURNEY.includes(mode)))
      throw new Failure('Its level is not the one that it names.');
    const level = levelOfText(text);
    return levelRules({ ...level, name: printable(level.name || mode) }, { scoresLoss: twist !== undefined });
  }
  if (twist !== undefined && FIXED_TWISTS.some(({ id }) => id === twist))
    return levelRules(shippedLevel(twistLevelId(twist)), { scoresLoss: true });
  if (twist === undefined && isClassic(mode)) return rules;
  if (twist === undefined && JOURNEY.includes(mode)) return journeyRules(mode, fingerprint);
  throw new Failure('Its level is not one that this teabreak has.');
}

export const rulesOf = (setup: Setup, fingerprint?: number): DotsRules =>
  isFile(setup) ? levelRules(loadLevel(setup.mode)) : sharedRules(setup, fingerprint);

export const levelVersions = (): VersionOf =>
  versionsOfFiles(
    (mode) => (isAbsolute(mode) ? mode : undefined),
    (file) => {
      const level = loadLevel(file);
      return { name: level.name, fingerprint: levelRules(level).fingerprint! };
    },
  );

export function portable(setup: Setup): Setup {
  if (!isFile(setup)) return setup;
  return {
    ...setup,
    mode: basename(setup.mode),
    level: readFileWith(setup.mode, readLevel).lines.join('\n'),
  };
}
