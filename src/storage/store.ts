import { renameSync } from 'node:fs';
import { Failure, fileFailure } from '../core/failure.js';
import { fileStamp, readIfPresent, withLock, writeAtomically } from './files.js';
import { decodeFile, encodeFile, type Format, type Reading } from './format.js';
import { reportNotice } from './notices.js';
import { storedPath } from './paths.js';

/** One versioned JSON file, shared safely between processes. */
export class Store<T extends object> {
  private cached?: { stamp: string; value: T };

  constructor(private readonly format: Format<T>) {}

  get path(): string {
    return storedPath(this.format.folder, this.format.name);
  }

  /** The current value: the same object until the file changes. Problems become notices. */
  read(): T {
    const stamp = this.stamp();
    if (this.cached?.stamp !== stamp) this.cached = { stamp, value: this.readOrEmpty() };
    return this.cached.value;
  }

  /** Throws a Failure where `read` would pass off a newer or unreadable file as an empty one. */
  assertReadable(): void {
    this.parse();
  }

  /** Reads, changes and writes under the lock. Returning the argument writes nothing. Throws a Failure. */
  update(change: (current: T) => T): T {
    return withLock(this.path, () => {
      const current = this.readSettingAside();
      const value = change(current);
      if (value !== current) writeAtomically(this.path, encodeFile(this.format, value));
      this.cached = { stamp: this.stamp(), value };
      return value;
    });
  }

  /** Like `update`, but where the file cannot be written it says so and keeps the change in memory. */
  updateOrRemember(change: (current: T) => T): T {
    try {
      return this.update(change);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      reportNotice(`${error.message} Changes last only until you quit.`);
      this.cached = { value: change(this.read()), stamp: this.stamp() };
      return this.cached.value;
    }
  }

  private stamp(): string {
    const path = this.path;
    return `${path}:${fileStamp(path)}`;
  }

  private readOrEmpty(): T {
    let value = this.format.empty();
    try {
      const reading = this.parse();
      if (reading.kind === 'whole') return reading.value;
      if (reading.kind === 'partial') value = reading.value;
      if (!this.format.handEdited) return withLock(this.path, () => this.readSettingAside());
      const outcome = reading.kind === 'partial' ? 'That entry is left out' : 'The defaults apply';
      reportNotice(`${this.path} has a mistake (${reading.cause}). ${outcome} until it is mended.`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      reportNotice(error.message);
    }
    return value;
  }

  private readSettingAside(): T {
    const reading = this.parse();
    if (reading.kind === 'whole') return reading.value;
    const aside = `${this.path}.damaged-${Date.now()}`;
    if (reading.kind === 'partial') {
      writeAtomically(aside, readIfPresent(this.path) ?? '');
      writeAtomically(this.path, encodeFile(this.format, reading.value));
      const entries = reading.badEntries === 1 ? 'a bad entry' : `${reading.badEntries} bad entries`;
      reportNotice(
        `${this.format.name} had ${entries} (${reading.cause}). The rest is kept, and the original is ${aside}`,
      );
      return reading.value;
    }
    try {
      renameSync(this.path, aside);
    } catch (error) {
      throw fileFailure('set aside the damaged', this.path, error);
    }
    reportNotice(`${this.format.name} was damaged (${reading.cause}) and is set aside as ${aside}`);
    return this.format.empty();
  }

  private parse(): Exclude<Reading<T>, { kind: 'newer' }> {
    const reading = decodeFile(this.format, readIfPresent(this.path));
    if (reading.kind !== 'newer') return reading;
    throw new Failure(
      `${this.path} is from a newer teabreak (format ${reading.version}), so it is left alone.`,
    );
  }
}
