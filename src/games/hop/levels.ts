import { resolve } from 'node:path';
import * as v from 'valibot';
import type { Setup } from '../../arcade/rules/rules.js';
import { Failure } from '../../core/failure.js';
import type { Settings } from '../../storage/settings-table.js';
import { CAMPAIGN, loadCampaignLevel } from './campaign.js';
import { loadLevel } from './level-file.js';
import { levelsFolder } from './own-levels.js';
import type { Level } from './rules/level.js';
import { readLevel } from './rules/levels/read.js';
import { SnapshotSchema } from './rules/rules.js';

/** The mode of daily and seeded levels. Every other level is a mode of its own. */
export const GENERATED = 'generated';

export function generatedText({ level, snapshot }: Setup): string | undefined {
  return level ?? (v.is(SnapshotSchema, snapshot?.state) ? snapshot.state.text : undefined);
}

/** A setup holds a generated level's text, or its mode is an id in the campaign or a file among the player's own or elsewhere. */
export function levelOf(setup: Setup, settings: Settings): Level {
  const [{ mode }, text] = [setup, generatedText(setup)];
  if (text === undefined)
    return CAMPAIGN.includes(mode)
      ? loadCampaignLevel(mode)
      : loadLevel(resolve(levelsFolder(settings), mode));
  const { level } = readLevel(text);
  if (!level) throw new Failure('Its level cannot be read.');
  return level;
}
