import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { Failure, UsageFailure } from '../core/failure.js';
import { readIfPresent, writeAtomically } from '../storage/files.js';
import { selfCommand } from '../storage/install.js';
import { storedPath } from '../storage/paths.js';
import { SCORES } from './scores/all.js';
import { MUSIC_RATE, renderScore, type Score } from './synth/score.js';
import { encodeWav, isWholeWav } from './wav.js';

function scoreNamed(name: string): Score {
  if (Object.hasOwn(SCORES, name)) return SCORES[name];
  throw new UsageFailure(`There is no score named "${name}".`);
}

/** A changed score, or another release's synthesiser, gives another name. */
function cachePath(name: string): string {
  const hash = createHash('sha256').update(manifest.version + JSON.stringify(scoreNamed(name)));
  return storedPath('cache', `music/${name}-${hash.digest('hex').slice(0, 8)}.wav`);
}

export function renderToCache(name: string): void {
  writeAtomically(cachePath(name), encodeWav(renderScore(scoreNamed(name)), MUSIC_RATE));
}

/** The score's WAV file. Another process renders it on first use, so that effects play meanwhile. */
export async function cachedScore(name: string, signal: AbortSignal): Promise<string> {
  const path = cachePath(name);
  const cached = readIfPresent(path);
  if (cached && isWholeWav(cached)) return path;
  const [program, ...args] = selfCommand('audio-render', name);
  await promisify(execFile)(program, args, { signal, windowsHide: true }).catch(
    (error: Error & { stderr?: string }) => {
      throw new Failure(error.stderr?.trim().replace(/^teabreak: /, '') || error.message);
    },
  );
  return path;
}
