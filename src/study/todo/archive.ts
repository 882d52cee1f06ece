import { Failure } from '../../core/failure.js';
import { followLinks } from '../../storage/files.js';
import { dropDuplicates, leaveNote, type ArchiveNote } from './archive-note.js';
import { ARCHIVING_LIMITS, checkFile } from './list-bytes.js';
import { copiesOf, isFinished, withoutFinished } from './rules/archive.js';
import { added, listContent, type TodoList } from './rules/list.js';
import type { TodoFile } from './todo-file.js';

export interface Archived {
  lines: string[];
  before: TodoList;
  after: TodoList;
}

/** Makes a change that moves lines between the list and the archive. `change` must first pass them to `noteLines`. */
function moveLines(
  file: TodoFile,
  change: (list: TodoList, noteLines: (lines: string[]) => void) => TodoList,
): TodoList {
  const { path, doneFile } = file;
  checkFile(doneFile.path, 'write');
  if (followLinks(doneFile.path) === followLinks(path))
    throw new Failure(`${path} is both the list and its archive, so nothing was moved.`);
  let note: ArchiveNote | undefined;
  try {
    return file.change((list) => {
      // On a second attempt, remove the first one's copies. A process that took our lock may have deleted its note.
      if (note) dropDuplicates(path, note, list, file.notices);
      return change(list, (lines) => {
        note = { donePath: doneFile.path, copies: copiesOf(lines, list, doneFile.read()) };
        leaveNote(path, note);
      });
    }, ARCHIVING_LIMITS);
  } finally {
    file.finishInterruptedArchiving();
  }
}

/** Moves the finished tasks to done.txt and drops empty lines, as todo.sh does. Throws a Failure. */
export function archive(file: TodoFile): Archived {
  let lines: string[] = [];
  let before!: TodoList;
  const after = moveLines(file, (list, noteLines) => {
    before = list;
    lines = list.lines.filter(isFinished);
    if (lines.length > 0) {
      noteLines(lines);
      file.doneFile.change((done) => added(done, lines));
    }
    return withoutFinished(list);
  });
  return { lines, before, after };
}

/** Brings archived tasks back to where they were, or to the end if the list has changed since. Throws a Failure. */
export function unarchive(file: TodoFile, { lines, before, after }: Archived): TodoList {
  return moveLines(file, (list, noteLines) => {
    noteLines(lines);
    return listContent(list) === listContent(after) ? before : added(list, lines);
  });
}
