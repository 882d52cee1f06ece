import { Failure } from '../../core/failure.js';
import { followLinks } from '../../storage/files.js';
import { dropDoubles, leaveNote, type ArchiveNote } from './archive-note.js';
import { ARCHIVING_LIMITS, checkFile } from './list-bytes.js';
import { copiesOf, isFinished, withoutFinished } from './rules/archive.js';
import { added, listContent, type TodoList } from './rules/list.js';
import type { TodoFile } from './todo-file.js';

export interface Archived {
  lines: string[];
  before: TodoList;
  after: TodoList;
}

/** Makes a change that moves lines between the list and the archive, which it must first name to `announce`. */
function moveLines(
  file: TodoFile,
  change: (list: TodoList, announce: (lines: string[]) => void) => TodoList,
): TodoList {
  const { path, doneFile } = file;
  checkFile(doneFile.path, 'write');
  if (followLinks(doneFile.path) === followLinks(path))
    throw new Failure(`${path} is both the list and its archive, so nothing was moved.`);
  let note: ArchiveNote | undefined;
  try {
    return file.change((list) => {
      // This is a second attempt, and whoever took the lock from the first may have removed its note too soon.
      if (note) dropDoubles(path, note, list, file.notices);
      return change(list, (lines) => {
        note = { donePath: doneFile.path, copies: copiesOf(lines, list, doneFile.read()) };
        leaveNote(path, note);
      });
    }, ARCHIVING_LIMITS);
  } finally {
    file.settle();
  }
}

/** Moves the finished tasks to done.txt and drops empty lines, as todo.sh does. Throws a Failure. */
export function archive(file: TodoFile): Archived {
  let lines: string[] = [];
  let before!: TodoList;
  const after = moveLines(file, (list, announce) => {
    before = list;
    lines = list.lines.filter(isFinished);
    if (lines.length > 0) {
      announce(lines);
      file.doneFile.change((done) => added(done, lines));
    }
    return withoutFinished(list);
  });
  return { lines, before, after };
}

/** Brings them back: to where they were, or to the end if the list has changed since. Throws a Failure. */
export function unarchive(file: TodoFile, { lines, before, after }: Archived): TodoList {
  return moveLines(file, (list, announce) => {
    announce(lines);
    return listContent(list) === listContent(after) ? before : added(list, lines);
  });
}
