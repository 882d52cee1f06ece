import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { Failure, UsageFailure } from '../core/failure.js';
import { readIfPresent, writeAtomically } from '../storage/files.js';
import { selfCommand } from '../storage/install.js';
import type { Storage } from '../storage/storage.js';
import { SCORES } from './scores/all.js';
import { MUSIC_RATE, renderScore, roundSeconds, type Composition } from './synth/score.js';
import { encodeWav, isWholeWav } from './wav.js';

export interface MusicFile {
  file: string;
  /** For music without an ending: when it starts again, while its last notes still ring. */
  roundMs?: number;
}

function scoreNamed(name: string): Composition {
  if (Object.hasOwn(SCORES, name)) return SCORES[name];
  throw new UsageFailure(`There is no score named "${name}".`);
}

/** The name holds a hash of the score and our version, so that a stale rendering is never played. */
function cachePath(storage: Storage, name: string): string {
  const hash = createHash('sha256').update(manifest.version + JSON.stringify(scoreNamed(name)));
  return storage.path('cache', `music/${name}-${hash.digest('hex').slice(0, 8)}.wav`);
}

/** Also removes what older releases rendered of this score. */
export function renderToCache(storage: Storage, name: string): void {
  const path = cachePath(storage, name);
  writeAtomically(path, encodeWav(renderScore(scoreNamed(name)), MUSIC_RATE));
  const rendering = new RegExp(`^${name}-\\w+\\.wav$`);
  for (const other of readdirSync(dirname(path)))
    if (rendering.test(other) && other !== basename(path))
      rmSync(join(dirname(path), other), { force: true });
}

/** The score's WAV file. Another process renders it on first use, so that effects play meanwhile. */
export async function cachedScore(storage: Storage, name: string, signal: AbortSignal): Promise<MusicFile> {
  const score = scoreNamed(name);
  const music = {
    file: cachePath(storage, name),
    roundMs: score.isEndless ? roundSeconds(score) * 1000 : undefined,
  };
  if (!readRendering(music.file)) await renderElsewhere(['audio-render', name], signal);
  return music;
}

/** Undefined if the file is missing or was cut short. */
export function readRendering(path: string): Buffer | undefined {
  const wav = readIfPresent(path);
  return wav && isWholeWav(wav) ? wav : undefined;
}

/** Runs one of our own rendering commands, and throws what it printed if it fails. */
export async function renderElsewhere(command: string[], signal: AbortSignal): Promise<void> {
  const [program, ...args] = selfCommand(...command);
  await promisify(execFile)(program, args, { signal, windowsHide: true }).catch(
    (error: Error & { stderr?: string }) => {
      throw new Failure(error.stderr?.trim().replace(/^teabreak: /, '') || error.message);
    },
  );
}
