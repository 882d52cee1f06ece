import { groupedBy } from '../rules/versions.js';
import { machineSigned, type RecordFile } from './file-names.js';
import type { RecordFiles } from './record-files.js';

export interface MachineSeen {
  id: string;
  name: string;
  /** When it last changed the record. Undefined if it has only brought in what was there before. */
  lastChange?: number;
}

/**
 * Gives each machine one name, although its host may have had several. Machines whose hosts have the same name get
 * a part of their id too.
 */
export function machineNames(files: readonly RecordFile[]): (signature: string) => string {
  const hostNames = new Map(files.map(({ by }) => machineSigned(by)).map(({ id, name }) => [id, name]));
  const nameOf = (signature: string): string => {
    const { id, name: signed } = machineSigned(signature);
    const name = hostNames.get(id) ?? signed;
    const isShared = [...hostNames].some(([other, itsName]) => other !== id && itsName === name);
    return isShared ? `${name}-${id.slice(0, 4)}` : name;
  };
  const known = new Map<string, string>();
  return (signature) => known.get(signature) ?? known.set(signature, nameOf(signature)).get(signature)!;
}

/** Every machine that has written to the record, by name. Throws a Failure. */
export function machinesSeen(files: RecordFiles): MachineSeen[] {
  const nameOf = machineNames(files.all);
  const lastChanges = new Map(files.all.map(({ by }) => [by, 0]));
  for (const shard of files.shards()) {
    for (const { by, at } of files.read(shard))
      if (by !== undefined) lastChanges.set(by, Math.max(at, lastChanges.get(by) ?? 0));
  }
  return [...groupedBy(lastChanges, ([by]) => machineSigned(by).id)]
    .map(([id, own]) => ({
      id,
      name: nameOf(own[0][0]),
      lastChange: Math.max(...own.map(([, at]) => at)) || undefined,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
