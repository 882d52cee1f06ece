import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { decodeLevel, MOST_BYTES } from '../../../arcade/level-file.js';
import { Failure } from '../../../core/failure.js';
import { fileStamp, readIfPresent, readStart, writeAtomically } from '../../../storage/files.js';
import type { Storage } from '../../../storage/storage.js';
import { printable } from '../../../terminal/printable.js';
import { readDraft } from '../rules/levels/read.js';
import { starterLevel } from '../rules/levels/starter.js';
import { headersOf, rowsOf, type LevelDocument, documentOf, textOf } from './rules/document.js';

const DIGEST_LENGTH = 32;

const digest = (data: string | Buffer): string =>
  createHash('sha256').update(data).digest('hex').slice(0, DIGEST_LENGTH);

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
  private bytes: Buffer;
  private stamp: string;
  /** The recovery copy holds a digest of the file's bytes when the work began, a line end, and the work's text. */
  private readonly unsavedPath: string;
  private kept?: LevelDocument;

  constructor(storage: Storage, path: string) {
    this.path = resolve(path);
    this.unsavedPath = storage.path('data', `unsaved/${digest(this.path)}.txt`);
    this.stamp = fileStamp(path);
    this.bytes = this.read() ?? Buffer.from(starterLevel(printable(parse(path).name)));
    this.saved = editable(path, this.bytes);
  }

  holds(doc: LevelDocument): boolean {
    return doc === this.saved || textOf(doc) === textOf(this.saved);
  }

  /** Whether the file has bytes that are not text, which a save would replace for good with U+FFFD. */
  wouldLoseCharacters(doc: LevelDocument): boolean {
    return textOf(doc).includes('\uFFFD') && !isUtf8(this.bytes);
  }

  /** Work that an earlier editor left, and whether the file has changed since. */
  unsaved(): { doc: LevelDocument; isStale: boolean } | undefined {
    const bytes = readIfPresent(this.unsavedPath);
    const doc = bytes && documentOf(decodeLevel(bytes.subarray(DIGEST_LENGTH + 1)));
    if (!doc || this.holds(doc)) return undefined;
    return { doc: doc, isStale: bytes.toString('utf8', 0, DIGEST_LENGTH) !== digest(this.bytes) };
  }

  /** Brings the copy of unsaved work up to date. */
  keep(doc: LevelDocument): void {
    if (doc === this.kept) return;
    const isOurs = this.kept !== undefined;
    this.kept = doc;
    if (!this.holds(doc)) writeAtomically(this.unsavedPath, `${digest(this.bytes)}\n${textOf(doc)}`);
    else if (isOurs) this.forgetUnsaved();
  }

  /** Whether another program has changed the file. If so, `saved` is now what it wrote. */
  reload(): boolean {
    const stamp = fileStamp(this.path);
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    const bytes = this.read();
    if (!bytes || bytes.equals(this.bytes)) return false;
    this.saved = editable(this.path, bytes);
    this.bytes = bytes;
    return true;
  }

  save(doc: LevelDocument): void {
    const bytes = Buffer.from(textOf(doc));
    if (bytes.length > MOST_BYTES) throw new Failure('A level file can be at most 1 MB.');
    const present = this.read();
    if (present && !present.equals(this.bytes))
      throw new Failure('Not saved: the file now holds something else. Move it away, and save again.');
    writeAtomically(this.path, bytes, 'umask');
    [this.saved, this.bytes] = [doc, bytes];
    this.forgetUnsaved();
  }

  private forgetUnsaved(): void {
    rmSync(this.unsavedPath, { force: true });
  }

  private read(): Buffer | undefined {
    return existsSync(this.path) ? readStart(this.path, MOST_BYTES + 1) : undefined;
  }
}
