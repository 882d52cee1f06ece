import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileStamp } from '../../../storage/files.js';
import type { Storage } from '../../../storage/storage.js';
import { groupedBy, type Version } from '../rules/versions.js';
import { fileNameFor, recordFileNamed, signatureOf, type RecordFile } from './file-names.js';
import { appendVersions, readVersions } from './lines.js';

/** Lists of versions, by shard. */
export type Shards = ReadonlyMap<string, Version[]>;

/** The record's files, as one look at their folder found them. Methods throw a Failure. */
export class RecordFiles {
  readonly all: RecordFile[];

  constructor(
    private readonly storage: Storage,
    readonly folder: string,
    names: readonly string[],
    /** Versions that belong in the folder but could not be written there. They are read with the rest. */
    private readonly unsaved: Shards = new Map(),
  ) {
    this.all = names.flatMap((name) => recordFileNamed(name) ?? []);
  }

  /** In order. With a month, only those that may hold an entry which ends in it or later. */
  shards(fromMonth = ''): string[] {
    const shards = this.all.filter(({ lastMonth }) => lastMonth >= fromMonth).map(({ shard }) => shard);
    return [...new Set([...shards, ...this.unsaved.keys()])].sort();
  }

  /** Every machine's versions. The caller says what the shard holds. */
  read<T>(shard: string): Version<T>[] {
    const saved = this.pathsOf(shard).map((path) => readVersions(path, shard, this.storage.notices).values);
    return (this.unsaved.get(shard) ?? []).concat(...saved) as Version<T>[];
  }

  /** Changes whenever the shard does. */
  stamp(shard: string): string {
    return `${this.pathsOf(shard).map(fileStamp)} ${this.unsaved.get(shard)?.length ?? 0}`;
  }

  /** Writes only to this machine's own files. */
  append(shards: Shards): void {
    if ([...shards.values()].every((versions) => versions.length === 0)) return;
    const by = signatureOf(this.storage.machine);
    appendVersions(
      [...shards].flatMap(([shard, versions]) => [
        ...groupedBy(versions, (version) => join(this.folder, fileNameFor(shard, version, by))),
      ]),
    );
    try {
      // An append does not change the folder's stamp, by which open screens notice changes.
      utimesSync(this.folder, new Date(), new Date());
    } catch {
      // The folder is another user's. Screens still watch its newest files.
    }
  }

  private pathsOf(shard: string): string[] {
    return this.all.filter((file) => file.shard === shard).map(({ name }) => join(this.folder, name));
  }
}
