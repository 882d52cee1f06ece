import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { decodeLevel, MOST_BYTES } from '../../../arcade/level-file.js';
import { Failure, fileFailure } from '../../../core/failure.js';
import { changeEditedFile } from '../../../storage/edited/change-edited-file.js';
import { fileStamp, makeFolderFor, readStart } from '../../../storage/files.js';
import type { Storage } from '../../../storage/storage.js';
import { printable } from '../../../terminal/printable.js';
import { readDraft } from '../rules/levels/read.js';
import { starterLevel } from '../rules/levels/starter.js';
import { withHeader } from '../shelf/rules/shared-text.js';
import { RecoveryCopy, type Unsaved } from './recovery-copy.js';
import { headersOf, rowsOf, type LevelDocument, documentOf, textOf } from './rules/document.js';

/** The headers of a level that is yet to be made. Without a name, it takes its file's. */
export interface NewHeaders {
  name?: string;
  author?: string;
}

/** Throws a Failure for what the editor would spoil. */
function editable(path: string, bytes: Buffer): LevelDocument {
  const refuse = (reason: string): never => {
    throw new Failure(`${path} cannot be edited. ${reason}`);
  };
  if (bytes.length > MOST_BYTES) refuse('A level file can be at most 1 MB.');
  const doc = documentOf(decodeLevel(bytes));
  const { level, problems } = readDraft(textOf(doc));
  if (!level && rowsOf(doc).size > 0) refuse(problems[0].message);
  if (level?.scale === 2) refuse("The editor paints Hop's own legend, and this has another.");
  if (headersOf(doc, 'game').some((game) => /^dots$/i.test(game))) refuse('It is a level for Dots.');
  return doc;
}

/** The file that is being edited, and its recovery copy in the data folder, which holds any unsaved work. */
export class EditedFile {
  readonly path: string;
  /** What the file held when it was last read or written. A missing one starts as a small level. */
  saved: LevelDocument;
  /** `new` until it is first saved, and `deleted` once another program has taken it away. */
  state: 'new' | 'present' | 'deleted';
  private bytes: Buffer;
  private stamp: string;
  private readonly recovery: RecoveryCopy;
  /** The document that the recovery copy is up to date with. */
  private kept?: LevelDocument;

  constructor(
    private readonly storage: Storage,
    path: string,
    { name = printable(parse(path).name), author = '' }: NewHeaders = {},
  ) {
    this.path = resolve(path);
    this.recovery = new RecoveryCopy(storage, this.path);
    this.stamp = fileStamp(path);
    const bytes = this.read();
    this.state = bytes ? 'present' : 'new';
    this.bytes = bytes ?? Buffer.from(withHeader(starterLevel(name), 'author', author));
    this.saved = editable(path, this.bytes);
  }

  /** Whether leaving with this document would lose nothing. */
  holds(doc: LevelDocument): boolean {
    return this.state !== 'deleted' && (doc === this.saved || textOf(doc) === textOf(this.saved));
  }

  /** Whether the file has bytes that are not text, which a save would replace for good with U+FFFD. */
  wouldLoseCharacters(doc: LevelDocument): boolean {
    return textOf(doc).includes('\uFFFD') && !isUtf8(this.bytes);
  }

  /** The newest work that the file does not have. Older work of other windows waits for the next time. */
  unsaved(): (Unsaved & { doc: LevelDocument }) | undefined {
    const others = this.recovery
      .others(this.state === 'present' ? this.bytes : undefined)
      .map((other) => ({ ...other, doc: documentOf(other.text) }));
    for (const other of others) if (this.holds(other.doc)) other.takeOver();
    return others.find(({ doc }) => !this.holds(doc));
  }

  /** Brings the copy of unsaved work up to date. */
  keep(doc: LevelDocument): void {
    if (doc === this.kept) return;
    this.kept = doc;
    if (this.holds(doc)) this.recovery.remove();
    else this.recovery.write(this.bytes, textOf(doc));
  }

  /** Leaves unsaved work for the next editor. Without a document, the work is discarded. */
  close(doc?: LevelDocument): void {
    this.notePresence(existsSync(this.path));
    if (doc && !this.holds(doc)) this.keep(doc);
    else this.recovery.remove();
    this.recovery.release();
  }

  /** Whether another program has changed the file. If so, `saved` is now what it wrote. */
  reload(): boolean {
    const stamp = fileStamp(this.path);
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    const bytes = this.read();
    this.notePresence(bytes !== undefined);
    if (!bytes || bytes.equals(this.bytes)) return false;
    this.saved = editable(this.path, bytes);
    this.bytes = bytes;
    return true;
  }

  save(doc: LevelDocument): void {
    const bytes = Buffer.from(textOf(doc));
    if (bytes.length > MOST_BYTES) throw new Failure('A level file can be at most 1 MB.');
    const replace = (present?: Buffer): Buffer => {
      if (present && !present.equals(this.bytes))
        throw new Failure('Not saved: the file now holds something else. Move it away, and save again.');
      return bytes;
    };
    try {
      makeFolderFor(this.path, 'umask');
    } catch (error) {
      throw fileFailure('write', this.path, error);
    }
    changeEditedFile(this.path, replace, { notices: this.storage.notices, newMode: 'umask' });
    [this.saved, this.bytes, this.state] = [doc, bytes, 'present'];
    this.recovery.remove();
  }

  private notePresence(isThere: boolean): void {
    const state = isThere ? 'present' : this.state === 'new' ? 'new' : 'deleted';
    if (state !== this.state) this.kept = undefined;
    this.state = state;
  }

  private read(): Buffer | undefined {
    return existsSync(this.path) ? readStart(this.path, MOST_BYTES + 1) : undefined;
  }
}
