import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeLevel } from '../../../arcade/level-file.js';
import { fileFailure } from '../../../core/failure.js';
import { followLinks, readIfPresent, renamePatiently, writeAtomically } from '../../../storage/files.js';
import { hasDied } from '../../../storage/lock.js';
import type { Storage } from '../../../storage/storage.js';

const DIGEST_LENGTH = 32;

const digest = (data: string | Buffer): string =>
  createHash('sha256').update(data).digest('hex').slice(0, DIGEST_LENGTH);

/** One name for a file, whichever symlinks lead to it or to its folder, and even before it is made. */
function realName(path: string): string {
  const target = followLinks(path);
  if (existsSync(target)) return realpathSync(target);
  return dirname(target) === target ? target : join(realName(dirname(target)), basename(target));
}

/** Work that another window has, or has left. */
export interface Unsaved {
  text: string;
  /** The file has changed since the work began. */
  isStale: boolean;
  /** Its window is still open. */
  isInUse: boolean;
  /** Removes it, unless it is in use. Call it once this window's own copy has the work. */
  takeOver(): void;
}

/**
 * One window's unsaved work on one file, kept in `unsaved/` in the data folder. It holds a digest of the file's
 * bytes when the work began, a line end, and the work's text.
 *
 * Each window has a copy of its own, `FILE.PID-WINDOW.txt`, where FILE is a digest of the level's real path. So
 * saving or discarding in one window cannot remove the work of another. A window that closes with work left drops
 * the `PID-` from the name. A copy with no process id, or with that of a dead process, is free to be taken over.
 */
export class RecoveryCopy {
  private readonly folder: string;
  /** The last release named a copy after the path as it was given. */
  private readonly stems: string[];
  private readonly window = randomBytes(4).toString('hex');

  constructor(storage: Storage, path: string) {
    this.folder = storage.path('data', 'unsaved');
    try {
      this.stems = [realName(path), path].map(digest);
    } catch (error) {
      throw fileFailure('read', path, error);
    }
  }

  private get path(): string {
    return join(this.folder, `${this.stems[0]}.${process.pid}-${this.window}.txt`);
  }

  /** The other windows' work, newest first. `bytes` is what the file holds now, if it exists. */
  others(bytes?: Buffer): Unsaved[] {
    const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((name) => this.stems.includes(name.slice(0, DIGEST_LENGTH)) && name.endsWith('.txt'))
      .map((name) => join(this.folder, name))
      .filter((path) => path !== this.path)
      .sort((one, other) => writtenAt(other) - writtenAt(one))
      .flatMap((path) => {
        const content = readIfPresent(path);
        if (!content) return [];
        const owner = /\.(\d+-\w+)\.txt$/.exec(path)?.[1];
        const isInUse = owner !== undefined && !hasDied(owner);
        return {
          text: decodeLevel(content.subarray(DIGEST_LENGTH + 1)),
          isStale: bytes !== undefined && content.toString('utf8', 0, DIGEST_LENGTH) !== digest(bytes),
          isInUse,
          takeOver: () => isInUse || rmSync(path, { force: true }),
        };
      });
  }

  write(bytes: Buffer, text: string): void {
    writeAtomically(this.path, `${digest(bytes)}\n${text}`);
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }

  /** Leaves the work, if there is any, for the next window. */
  release(): void {
    if (existsSync(this.path))
      renamePatiently(this.path, join(this.folder, `${this.stems[0]}.${this.window}.txt`));
  }
}
