import { basename, isAbsolute, parse, resolve } from 'node:path';
import * as v from 'valibot';
import type { Setup } from '../../arcade/rules/rules.js';
import { type VersionOf, versionsOfFiles } from '../../arcade/stores/level-versions.js';
import { Failure } from '../../core/failure.js';
import type { Storage } from '../../storage/storage.js';
import { CAMPAIGN, editionOf } from './campaign.js';
import { loadLevel, readLevelFile } from './level-file.js';
import { levelsFolder } from './own-levels.js';
import type { Level } from './rules/level.js';
import { SnapshotSchema } from './rules/rules.js';
import { bareText } from './shelf/level-code.js';
import { readSharedLevels } from './shelf/rules/shared-text.js';
import { courseOf, isTimeTrial } from './trial-modes.js';

/** The mode of daily and seeded levels. Every other level is a mode of its own. */
export const GENERATED = 'generated';

export const isEndless = (setup: Setup): boolean =>
  setup.mode === 'endless' && generatedText(setup) === undefined;

export function generatedText({ level, snapshot }: Setup): string | undefined {
  return level ?? (v.is(SnapshotSchema, snapshot?.state) ? snapshot.state.text : undefined);
}

/** A mode that is not generated, endless or in the campaign is a file, among the player's own or elsewhere. */
function fileOf(setup: Setup, storage: Storage): string | undefined {
  const isFile = generatedText(setup) === undefined && !CAMPAIGN.includes(setup.mode) && !isEndless(setup);
  return isFile ? resolve(levelsFolder(storage), setup.mode) : undefined;
}

/** A level whose text is in the setup, or else one of the campaign. It never reads another file. */
export function sharedLevel(setup: Setup, fingerprint?: number): Level {
  const text = generatedText(setup);
  if (text === undefined && CAMPAIGN.includes(setup.mode)) return editionOf(setup.mode, fingerprint);
  if (text === undefined) throw new Failure('Its level is not one that this teabreak has.');
  if (CAMPAIGN.includes(setup.mode)) throw new Failure('Its level is not the one that it names.');
  return readSharedLevels([text])[0];
}

export function levelOf(setup: Setup, storage: Storage, fingerprint?: number): Level {
  const file = fileOf(setup, storage);
  return file === undefined ? sharedLevel(setup, fingerprint) : loadLevel(file);
}

export const levelVersions = (storage: Storage): VersionOf =>
  versionsOfFiles(
    (mode) => {
      const course = courseOf(mode);
      return isAbsolute(course) || /\.txt$/i.test(course)
        ? resolve(levelsFolder(storage), course)
        : undefined;
    },
    (file, mode) => {
      const { name, fingerprint } = loadLevel(file);
      return { name: `${isTimeTrial(mode) ? 'Timed ' : ''}${name}`, fingerprint };
    },
  );

export function portable(setup: Setup, storage: Storage): Setup {
  const file = fileOf(setup, storage);
  if (file === undefined) return setup;
  const level = bareText(readLevelFile(file).lines.join('\n'), parse(file).name);
  // This throws if the level is past a limit, so that no code is made which nobody could open.
  readSharedLevels([level]);
  return { ...setup, mode: basename(file), level };
}
