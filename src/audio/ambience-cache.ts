import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageFailure } from '../core/failure.js';
import { writeAtomically } from '../storage/files.js';
import type { Storage } from '../storage/storage.js';
import { audibleLayers, LAYERS, type Ambience, type Layer } from './ambience.js';
import { gainOf } from './level.js';
import { readRendering, renderElsewhere, type MusicFile } from './music-cache.js';
import { tryTo } from './quiet-copy.js';
import { LAYERS_REVISION, limit, renderLayer, ROUND_SECONDS } from './synth/layers.js';
import { MUSIC_RATE } from './synth/score.js';
import { encodeWav, samplesOf } from './wav.js';

/** The mix that is playing must outlast the few that are tried after it. */
const KEPT_MIXES = 3;
const ENDING = `-r${LAYERS_REVISION}.wav`;

const levelsOf = (ambience: Ambience): string[] => LAYERS.map((layer) => String(ambience[layer] ?? 0));

/** Reads the arguments of `audio-mix`: a level for each layer, in order. */
export function ambienceOf(levels: readonly string[]): Ambience {
  if (levels.length !== LAYERS.length || !levels.every((level) => /^(100|\d\d?)$/.test(level)))
    throw new UsageFailure(`Give a level from 0 to 100 for each of ${LAYERS.join(', ')}.`);
  return Object.fromEntries(LAYERS.map((layer, index) => [layer, Number(levels[index])]));
}

const mixPath = (storage: Storage, ambience: Ambience): string =>
  storage.path('cache', `ambience/mix-${levelsOf(ambience).join('-')}${ENDING}`);

/** Each layer is kept by itself too, so that a change of level only has to add them up again. */
function cachedLayer(storage: Storage, layer: Layer): Int16Array {
  const path = storage.path('cache', `ambience/${layer}${ENDING}`);
  let wav = readRendering(path);
  if (!wav) writeAtomically(path, (wav = encodeWav(renderLayer(layer), MUSIC_RATE)));
  return samplesOf(wav);
}

function removeOldRenderings(folder: string): void {
  const names = readdirSync(folder).filter((name) => name.endsWith('.wav'));
  const usedAt = (name: string): number => statSync(join(folder, name)).mtimeMs;
  const mixes = names.filter((name) => name.startsWith('mix-')).sort((a, b) => usedAt(b) - usedAt(a));
  for (const name of [...mixes.slice(KEPT_MIXES), ...names.filter((other) => !other.endsWith(ENDING))])
    rmSync(join(folder, name), { force: true });
}

/** Adds the layers up into one file, so that any number of them takes one player. */
export function renderAmbienceToCache(storage: Storage, ambience: Ambience): void {
  let sides: Float32Array[] | undefined;
  for (const layer of audibleLayers(ambience)) {
    const samples = cachedLayer(storage, layer);
    const gain = gainOf({ mute: false, volume: ambience[layer]! }) / 32767;
    sides ??= [0, 1].map(() => new Float32Array(samples.length / 2));
    for (let i = 0; i < samples.length; i++) sides[i & 1][i >> 1] += samples[i] * gain;
  }
  if (!sides) return;
  for (const side of sides) for (let i = 0; i < side.length; i++) side[i] = limit(side[i]);
  const path = mixPath(storage, ambience);
  writeAtomically(path, encodeWav(sides, MUSIC_RATE));
  // Windows keeps a file that a player still has open, and the next rendering removes it.
  tryTo(() => removeOldRenderings(dirname(path)));
}

/** The mix's WAV file. Another process renders it on first use. */
export async function cachedAmbience(
  storage: Storage,
  ambience: Ambience,
  signal: AbortSignal,
): Promise<MusicFile> {
  const file = mixPath(storage, ambience);
  if (readRendering(file)) tryTo(() => utimesSync(file, new Date(), new Date()));
  else await renderElsewhere(['audio-mix', ...levelsOf(ambience)], signal);
  return { file, roundMs: ROUND_SECONDS * 1000 };
}
