import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Failure, fileFailure, orElse } from '../../../core/failure.js';
import { fileStamp, PRIVATE_FOLDER } from '../../../storage/files.js';
import { machineFileName } from '../../../storage/machine-files.js';
import type { Storage } from '../../../storage/storage.js';
import type { Store } from '../../../storage/store.js';
import { groupedBy } from '../rules/versions.js';
import { namesIn } from './lines.js';
import { RecordFiles, type Shards } from './record-files.js';
import { missingFrom, oldMonthsIn, oldRenames, recordFilesIn, type Source } from './sources.js';

const WATCHED_FILES = 8;

/** What this machine has brought into the record. Without it the work is only done again. */
interface Progress {
  /** Where the record was when it was last used. Empty for the usual place. */
  folder: string;
  /** Folders where it was before, and which have not been brought along yet. */
  earlierFolders: string[];
  /** The stamp of each source when it was read, by its path. */
  sources: Record<string, string>;
  /** The size of each file of the record after that. If one has shrunk or gone, the sources are read again. */
  sizes: Record<string, number>;
}

const openProgress = (storage: Storage): Store<Progress> =>
  storage.open({
    folder: 'data',
    name: machineFileName(storage, 'record-sources.json'),
    version: 1,
    schema: v.object({
      folder: v.string(),
      earlierFolders: v.array(v.string()),
      sources: v.record(v.string(), v.string()),
      sizes: v.record(v.string(), v.number()),
    }),
    empty: () => ({ folder: '', earlierFolders: [], sources: {}, sizes: {} }),
  });

const hadFiles = ({ sizes }: Progress): boolean => Object.keys(sizes).length > 0;

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return -1;
  }
}

/**
 * Finds the record's folder, and brings into it whatever belongs there: the files of earlier releases, and the
 * record from where it was before. Those are only read, and a version that the record has is not added again.
 * So a kill at any point costs nothing, and any number of machines can bring in the same files.
 */
export class RecordFolder {
  private progressStore?: Store<Progress>;
  /** The progress whose `sizes` have been found to hold, which saves looking at every file for each read. */
  private checked?: Progress;

  constructor(private readonly storage: Storage) {}

  /** The folder that `recordFolder` names, or an empty string. Throws a Failure. */
  chosen(): string {
    const setting = this.storage.settings.read().recordFolder.trim();
    const path = setting && this.storage.settingPath(setting);
    return path === this.usual() ? '' : path;
  }

  /** Throws a Failure. */
  path(): string {
    return this.chosen() || this.usual();
  }

  /**
   * Changes when a file with such a name does. Screens ask every second, and years make hundreds of files. The
   * folder's own stamp shows what teabreak appends and what a syncing program renames into place, so only the
   * newest files are looked at too, in case a program such as scp overwrites them.
   */
  stamp(pattern: RegExp): string {
    const stampOf = (folder: string): string => {
      const newest = (namesIn(folder) ?? []).filter((name) => pattern.test(name)).slice(-WATCHED_FILES);
      return [folder, ...newest.map((name) => join(folder, name))].map(fileStamp).join();
    };
    return orElse(
      () => stampOf(this.path()),
      ({ message }) => message,
    );
  }

  /** Throws a Failure. */
  open(): RecordFiles {
    const [chosen, folder] = [this.chosen(), this.path()];
    const progress = this.progress().read();
    const names = chosen ? this.namesInChosen(chosen, progress) : (namesIn(folder) ?? []);
    const files = new RecordFiles(this.storage, folder, names);

    const earlier = [...new Set([progress.folder, ...progress.earlierFolders])].filter(
      (other) => other !== '' && other !== folder,
    );
    const elsewhere = new Map(
      [...(chosen ? [this.usual()] : []), ...earlier].map((other) => [other, this.sourcesIn(other)]),
    );
    const sources = [
      ...oldMonthsIn(this.storage, folder, names),
      ...oldRenames(this.storage),
      ...[...elsewhere.values()].flatMap((found) => found ?? []),
    ];
    const isValid = progress.folder === chosen && this.stillHolds(progress, folder);
    // Stamps are taken before reading, so that a change in between is noticed next time.
    const stamps = new Map(sources.map(({ path }) => [path, fileStamp(path)]));
    const unread = sources.filter(({ path }) => !isValid || progress.sources[path] !== stamps.get(path));
    const hasFirstFiles = chosen !== '' && files.all.length > 0 && !hadFiles(progress);
    if (isValid && unread.length === 0 && !hasFirstFiles) return files;

    const { missing, damaged } = this.compare(files, unread);
    const isSaved = this.storage.notices.attempt(() => (files.append(missing), true));
    const after = new RecordFiles(this.storage, folder, namesIn(folder) ?? [], isSaved ? undefined : missing);
    // A damaged file is read again each time, so that it goes on being reported.
    for (const path of damaged) stamps.delete(path);
    const isBrought = (other: string): boolean =>
      elsewhere.get(other)?.every(({ path }) => stamps.has(path)) ?? false;
    if (isSaved) {
      this.remember(progress, {
        folder: chosen,
        earlierFolders: earlier.filter((other) => !isBrought(other)),
        sources: Object.fromEntries(stamps),
        sizes: Object.fromEntries(after.all.map(({ name }) => [name, sizeOf(join(folder, name))])),
      });
    }
    return after;
  }

  private usual(): string {
    return this.storage.path('data', 'history');
  }

  private progress(): Store<Progress> {
    return (this.progressStore ??= openProgress(this.storage));
  }

  private remember(before: Progress, after: Progress): void {
    if (JSON.stringify(before) !== JSON.stringify(after))
      this.storage.notices.attempt(() => this.progress().update(() => after));
  }

  /**
   * Makes a folder that has just been chosen. One that has gone or been emptied is not written to, because its disk
   * may only be disconnected, and would hide the new lines when it comes back.
   */
  private namesInChosen(chosen: string, progress: Progress): string[] {
    const names = namesIn(chosen);
    const isEmptied = names?.length === 0 && hadFiles(progress);
    if (progress.folder === chosen && (!names || isEmptied)) {
      throw new Failure(
        `The record's folder ${chosen} is ${names ? 'empty' : 'missing'}. Connect its disk, or change "recordFolder". ` +
          'To start afresh there, make the folder and put any file in it.',
      );
    }
    try {
      if (!names) mkdirSync(chosen, { recursive: true, mode: PRIVATE_FOLDER });
    } catch (error) {
      throw fileFailure('make', chosen, error);
    }
    return names ?? [];
  }

  private stillHolds(progress: Progress, folder: string): boolean {
    if (this.checked === progress) return true;
    const holds = Object.entries(progress.sizes).every(([name, size]) => sizeOf(join(folder, name)) >= size);
    if (holds) this.checked = progress;
    return holds;
  }

  /** Undefined while the folder cannot be listed. */
  private sourcesIn(folder: string): Source[] | undefined {
    const { storage } = this;
    const names = storage.notices.attempt(() => namesIn(folder));
    return names && [...oldMonthsIn(storage, folder, names), ...recordFilesIn(storage, folder, names)];
  }

  private compare(files: RecordFiles, sources: readonly Source[]): { missing: Shards; damaged: string[] } {
    const contents = sources.map((source) => ({ path: source.path, ...source.read() }));
    const incoming = groupedBy(
      contents.flatMap(({ values }) => values),
      ({ shard }) => shard,
    );
    return {
      missing: new Map([...incoming].map(([shard, own]) => [shard, missingFrom(files.read(shard), own)])),
      damaged: contents.filter(({ isDamaged }) => isDamaged).map(({ path }) => path),
    };
  }
}
