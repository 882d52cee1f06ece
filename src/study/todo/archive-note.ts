import { existsSync, rmSync } from 'node:fs';
import * as v from 'valibot';
import { fileFailure } from '../../core/failure.js';
import { followLinks, readIfPresent, writeAtomically } from '../../storage/files.js';
import type { Notices } from '../../storage/notices.js';
import { DoneFile } from './done-file.js';
import { modeOf } from './list-bytes.js';
import { withoutDuplicates } from './rules/archive.js';
import type { TodoList } from './rules/list.js';

// Two files cannot change at one instant, so tasks are copied to done.txt before they leave the list. A note beside
// the list first says how many copies of each line the two files should hold together. If we are killed after
// copying `x Essay`, they hold two where the note says one, and the next reader removes the one in done.txt.
// All of this happens under the list's lock.

const NOTE = v.object({ donePath: v.string(), copies: v.array(v.tuple([v.string(), v.number()])) });
export type ArchiveNote = v.InferOutput<typeof NOTE>;

const notePath = (listPath: string): string => `${followLinks(listPath)}.archiving`;

export const isArchiving = (listPath: string): boolean => existsSync(notePath(listPath));

export function leaveNote(listPath: string, note: ArchiveNote): void {
  writeAtomically(notePath(listPath), JSON.stringify(note), modeOf(listPath));
}

export function dropDuplicates(
  listPath: string,
  { donePath, copies }: ArchiveNote,
  list: TodoList,
  notices: Notices,
): void {
  new DoneFile(donePath, listPath, notices).change((done) => withoutDuplicates(done, list, copies));
}

/** Acts on a note, if there is one, and removes it. The list stays as it is, so no task changes its number. */
export function finishArchiving(listPath: string, list: TodoList, notices: Notices): void {
  const path = notePath(listPath);
  const bytes = readIfPresent(path);
  if (!bytes) return;
  try {
    dropDuplicates(listPath, v.parse(NOTE, JSON.parse(bytes.toString())), list, notices);
    rmSync(path, { force: true });
  } catch (error) {
    throw fileFailure('finish the archiving noted in', path, error);
  }
}
