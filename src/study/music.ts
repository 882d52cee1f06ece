import { readdirSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { MUSIC_FORMATS } from '../audio/players.js';
import type { Track } from '../audio/sound.js';
import { causeOf } from '../core/failure.js';
import type { Storage } from '../storage/storage.js';
import { printable } from '../terminal/printable.js';

export interface MusicChoice {
  /** The name by which the mix remembers it. */
  id: string;
  title: string;
  tracks: Track[];
}

export const NO_MUSIC: MusicChoice = { id: '', title: 'Off', tracks: [] };

const BUILT_IN: MusicChoice[] = [
  { id: 'harbour', title: 'Harbour Lights', tracks: [{ score: 'harbour' }] },
  { id: 'clover', title: 'Clover Waltz', tracks: [{ score: 'clover' }] },
  { id: 'lanterns', title: 'Paper Lanterns', tracks: [{ score: 'lanterns' }] },
];
/** With more files than this, stepping round to "Off" would take too long, so they share one step. */
const MAX_FILE_STEPS = 8;

/** Pads numbers, so that "2" sorts before "10". */
const sortKey = (name: string): string =>
  name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(9, '0'));

function musicFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
    .map((entry) => entry.name)
    .filter((name) => MUSIC_FORMATS.includes(extname(name).slice(1).toLowerCase()))
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
}

/** Each step starts at one file and plays on through the folder. */
function ownMusic(storage: Storage, folder: string): MusicChoice[] {
  let names: string[];
  try {
    names = musicFiles(folder);
  } catch (error) {
    storage.notices.report(`Cannot read the music folder ${folder}: ${causeOf(error)}.`);
    return BUILT_IN;
  }
  if (names.length === 0) {
    storage.notices.report(`The music folder ${folder} has no ${MUSIC_FORMATS.join(', ')} file.`);
    return BUILT_IN;
  }
  const tracks = names.map((name) => ({ file: join(folder, name) }));
  if (names.length > MAX_FILE_STEPS) return [{ id: 'folder', title: printable(parse(folder).base), tracks }];
  return names.map((name, first) => ({
    id: name,
    title: printable(parse(name).name),
    tracks: [...tracks.slice(first), ...tracks.slice(0, first)],
  }));
}

/** The music to step through. */
export function musicChoices(storage: Storage): MusicChoice[] {
  const { musicFolder } = storage.settings.read();
  return [
    NO_MUSIC,
    ...(musicFolder.trim() ? ownMusic(storage, storage.settingPath(musicFolder.trim())) : BUILT_IN),
  ];
}
