import type { Machine } from '../../../storage/machine.js';
import { endOf } from '../rules/entries.js';
import type { Version } from '../rules/versions.js';
import type { StoredEntry } from './values.js';

/*
 * The record is split into shards: one for the renames, and one for each month. Each machine has its own file in
 * each, such as `2027-01.laptop.0k3f9a1b7c.jsonl`.
 *
 * All versions of an entry lie in the month that its id names, so one month can be read without the others. If an
 * entry of January is moved into March, that version goes in `2027-01_2027-03.laptop.0k3f9a1b7c.jsonl`. Whoever reads
 * March sees from the name that January is needed too.
 */
export const RENAMES = 'renames';

/** A syncing program may add its mark for a conflict copy before the extension. */
const RECORD_FILE = /^(renames|\d{4}-\d\d)(?:_(\d{4}-\d\d))?\.([\w-]+\.[a-z0-9]{10}).*\.jsonl$/;

export interface RecordFile {
  name: string;
  shard: string;
  /** The last month in which an entry of it ends. */
  lastMonth: string;
  by: string;
}

export function recordFileNamed(name: string): RecordFile | undefined {
  const match = RECORD_FILE.exec(name);
  return match ? { name, shard: match[1], lastMonth: match[2] ?? match[1], by: match[3] } : undefined;
}

export const monthOf = (instant: number): string => new Date(instant).toISOString().slice(0, 7);

/** An id begins with its entry's first start, as seconds in base 36. That has a seventh digit from 2038 on. */
export const monthOfId = (id: string): string =>
  monthOf(1000 * parseInt(/^[12][a-z0-9]{6}|^[a-z0-9]{1,6}/.exec(id)?.[0] ?? '0', 36));

export function fileNameFor(shard: string, { value }: Version, by: string): string {
  const lastMonth = shard === RENAMES || value === null ? shard : monthOf(endOf(value as StoredEntry));
  return `${lastMonth > shard ? `${shard}_${lastMonth}` : shard}.${by}.jsonl`;
}

/** NAME.ID, in characters that every file system and syncing program takes. */
export function signatureOf({ name, id }: Machine): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['machine'];
  return `${words.join('-').slice(0, 40)}.${id}`;
}

export function machineSigned(signature: string): Machine {
  const [name, id = ''] = signature.split('.');
  return { name, id };
}
