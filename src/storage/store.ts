import { renameSync } from 'node:fs';
import * as v from 'valibot';
import { causeOf, Failure, fileFailure } from '../core/failure.js';
import { fileStamp, readIfPresent, withLock, writeAtomically } from './files.js';
import { reportNotice } from './notices.js';
import { storedPath, type Folder } from './paths.js';

interface Format<T extends object> {
  folder: Folder;
  name: string;
  /** Written to the file as `version`, beside the fields of `T`. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  empty: () => T;
  /** People edit it, so it is indented, and a slip leaves it in place until something must be written. */
  handEdited?: boolean;
}

type Reading<T> = { kind: 'whole'; value: T } | { kind: 'damaged'; cause: string };

/** V8 counts characters, and quotes the text with its line ends. A person needs one line, with a line number. */
function syntaxCause(error: unknown, text: string): string {
  return causeOf(error)
    .replace(/\s+/g, ' ')
    .replace(/at position (\d+).*/, (_, at) => `on line ${text.slice(0, Number(at)).split('\n').length}`);
}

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
      if (value !== current) writeAtomically(this.path, this.serialise(value));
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

  private serialise(value: T): string {
    const { version, handEdited } = this.format;
    return `${JSON.stringify({ version, ...value }, null, handEdited ? 2 : undefined)}\n`;
  }

  private readOrEmpty(): T {
    try {
      const reading = this.parse();
      if (reading.kind === 'whole') return reading.value;
      if (!this.format.handEdited) return withLock(this.path, () => this.readSettingAside());
      reportNotice(`${this.path} has a mistake (${reading.cause}). The defaults apply until it is mended.`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      reportNotice(error.message);
    }
    return this.format.empty();
  }

  private readSettingAside(): T {
    const reading = this.parse();
    if (reading.kind === 'whole') return reading.value;
    const aside = `${this.path}.damaged-${Date.now()}`;
    try {
      renameSync(this.path, aside);
    } catch (error) {
      throw fileFailure('set aside the damaged', this.path, error);
    }
    reportNotice(`${this.format.name} was damaged (${reading.cause}) and is set aside as ${aside}`);
    return this.format.empty();
  }

  private parse(): Reading<T> {
    const bytes = readIfPresent(this.path);
    if (!bytes) return { kind: 'whole', value: this.format.empty() };
    let text = '';
    let json: unknown;
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
      json = JSON.parse(text);
    } catch (error) {
      return { kind: 'damaged', cause: syntaxCause(error, text) };
    }
    if (typeof json !== 'object' || json === null || Array.isArray(json)) {
      return { kind: 'damaged', cause: 'it is not a JSON object' };
    }
    const { version, ...fields } = json as { version?: unknown };
    if (Number(version) > this.format.version) {
      throw new Failure(
        `${this.path} is from a newer teabreak (format ${Number(version)}), so it is left alone.`,
      );
    }
    const result = v.safeParse(this.format.schema, fields, { abortEarly: true });
    if (result.success) return { kind: 'whole', value: result.output };
    return { kind: 'damaged', cause: `${v.getDotPath(result.issues[0])}: ${result.issues[0].message}` };
  }
}
