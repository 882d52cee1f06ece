import { Failure, fileFailure } from '../core/failure.js';
import { changeFile } from './change-file.js';
import { changeEditedFile } from './edited/change-edited-file.js';
import { fileStamp, readIfPresent, renamePatiently, writeAtomically, type Change } from './files.js';
import { decodeFile, encodeFile, type Format, type Reading } from './format.js';
import type { Notices } from './notices.js';

/** One versioned JSON file, shared safely between processes. */
export class Store<T extends object> {
  private cached?: { stamp: string; value: T };

  constructor(
    private readonly format: Format<T>,
    readonly path: string,
    private readonly notices: Notices,
  ) {}

  /** The current value: the same object until the file changes. Problems become notices. */
  read(): T {
    const stamp = this.stamp();
    if (this.cached?.stamp !== stamp) this.cached = { stamp, value: this.readOrEmpty() };
    return this.cached.value;
  }

  /** Changes whenever the file does, at the cost of one `stat`. */
  stamp(): string {
    return fileStamp(this.path);
  }

  /** Throws a Failure where `read` would pass off a newer, unreadable or mistyped file as an empty one. */
  readOrFail(): T {
    const reading = this.parse(readIfPresent(this.path));
    return reading.kind === 'whole' ? reading.value : this.read();
  }

  /**
   * Reads, changes and writes under the lock. Returning the argument writes nothing.
   * If another process writes first, `change` runs again. Throws a Failure.
   */
  update(change: (current: T) => T): T {
    let value!: T;
    const { path, notices } = this;
    const changeBytes: Change = (bytes) => {
      const reading = this.parse(bytes);
      if (bytes && reading.kind !== 'whole') this.setAside(bytes, reading);
      const current = reading.kind === 'damaged' ? this.format.empty() : reading.value;
      value = change(current);
      return value !== current || reading.kind === 'partial' ? encodeFile(this.format, value) : undefined;
    };
    if (this.format.handEdited) changeEditedFile(path, changeBytes, { notices });
    else changeFile(path, changeBytes, notices);
    this.cached = undefined;
    return value;
  }

  /** Like `update`, but where the file cannot be written it says so and keeps the change in memory. */
  updateOrRemember(change: (current: T) => T): T {
    try {
      return this.update(change);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.notices.report(`${error.message} Changes last only until you quit.`);
      this.cached = { value: change(this.read()), stamp: this.stamp() };
      return this.cached.value;
    }
  }

  private readOrEmpty(): T {
    let value = this.format.empty();
    try {
      const reading = this.parse(readIfPresent(this.path));
      if (reading.kind === 'whole') return reading.value;
      if (reading.kind === 'partial') value = reading.value;
      if (!this.format.handEdited) return this.update((current) => current);
      this.notices.report(
        `${this.path} has a mistake (${reading.cause}). That entry is left out until it is mended.`,
      );
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.notices.report(error.message);
    }
    return value;
  }

  private setAside(bytes: Buffer, reading: Extract<Reading<T>, { cause: string }>): void {
    const { name } = this.format;
    const aside = `${this.path}.damaged-${Date.now()}`;
    if (reading.kind === 'partial') {
      writeAtomically(aside, bytes);
      const entries = reading.badEntries === 1 ? 'a bad entry' : `${reading.badEntries} bad entries`;
      return this.notices.report(
        `${name} had ${entries} (${reading.cause}). The rest is kept, and the original is ${aside}`,
      );
    }
    try {
      renamePatiently(this.path, aside);
    } catch (error) {
      throw fileFailure('set aside the damaged', this.path, error);
    }
    this.notices.report(`${name} was damaged (${reading.cause}) and is set aside as ${aside}`);
  }

  private parse(bytes: Buffer | undefined): Exclude<Reading<T>, { kind: 'newer' }> {
    const reading = decodeFile(this.format, bytes);
    if (reading.kind === 'damaged' && this.format.handEdited)
      throw new Failure(`${this.path} has a mistake (${reading.cause}). Mend it, or delete the file.`);
    if (reading.kind !== 'newer') return reading;
    throw new Failure(
      `${this.path} is from a newer teabreak (format ${reading.version}), so it is left alone.`,
    );
  }
}
