import * as v from 'valibot';
import { LAYERS, type Ambience, type Layer } from '../audio/ambience.js';
import type { Storage } from '../storage/storage.js';
import type { Store } from '../storage/store.js';
import type { Place } from './cafe/places.js';

/** With no accent, since `--ascii` shows them too. */
export const LAYER_NAMES: Record<Layer, string> = {
  rain: 'Rain',
  waves: 'Waves',
  fire: 'Fire',
  cafe: 'Cafe murmur',
  brown: 'Brown noise',
  clock: 'Clock',
};

/** What the user has chosen to hear while working. */
export interface SoundMix {
  /** The id of a `MusicChoice`. */
  music: string;
  musicLevel: number;
  ambience: Ambience;
}

export const SUGGESTED_AMBIENCE: Record<Place['id'], Ambience> = {
  harbour: { waves: 80, cafe: 40 },
  meadow: { rain: 50, brown: 50 },
  marsh: { rain: 70, fire: 70, clock: 40 },
  'lantern-town': { waves: 40, fire: 50, cafe: 80 },
};

const Level = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100));

export const soundMixFile = (storage: Storage): Store<SoundMix> =>
  storage.open({
    folder: 'data',
    name: 'sound-mix.json',
    version: 1,
    schema: v.object({ music: v.string(), musicLevel: Level, ambience: v.record(v.picklist(LAYERS), Level) }),
    empty: (): SoundMix => ({ music: '', musicLevel: 100, ambience: {} }),
  });
