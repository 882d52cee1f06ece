import type { Clock } from '../../core/clock.js';
import type { Storage } from '../../storage/storage.js';
import type { Rename, RenamesChange } from './rules/renames.js';
import { compareText, firstVersion, itemsOf, nextVersion, type Version } from './rules/versions.js';
import { RENAMES, signatureOf } from './store/file-names.js';
import type { RecordFolder } from './store/record-folder.js';
import { renameId, storedRename } from './store/values.js';

/** The renames in force on all machines. */
export class RenamesFile {
  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
    private readonly folder: RecordFolder,
  ) {}

  /** Oldest first. Problems become notices. */
  read(): readonly Rename[] {
    const versions = this.storage.notices.attempt(() => this.folder.open().read<Rename>(RENAMES)) ?? [];
    const inForce = new Map<string, Rename>();
    for (const { standing } of itemsOf(versions))
      if (standing.value) inForce.set(standing.id, standing.value);
    return [...inForce]
      .sort(([idA, a], [idB, b]) => a.at - b.at || compareText(idA, idB))
      .map(([, one]) => one);
  }

  /** Changes whenever the renames do. */
  stamp(): string {
    return this.folder.stamp(/^renames\./);
  }

  /** Making a change twice is the same as making it once. Throws a Failure. */
  change({ removed, added }: RenamesChange): void {
    if (added.length + removed.length === 0) return;
    const files = this.folder.open();
    const items = itemsOf(files.read<Rename>(RENAMES));
    const author = { by: signatureOf(this.storage.machine), now: this.clock.now() };
    const wanted = new Map<string, Rename | null>([
      ...removed.map((rename) => [renameId(rename), null] as const),
      ...added.map((rename) => [renameId(rename), storedRename(rename)] as const),
    ]);
    const versions = [...wanted].flatMap(([id, value]): Version<Rename>[] => {
      const known = items.filter(({ standing }) => standing.id === id);
      if (known.length > 0) return known.map((item) => nextVersion(item, value, author));
      return value ? [firstVersion(id, value, author)] : [];
    });
    files.append(new Map([[RENAMES, versions]]));
  }
}
