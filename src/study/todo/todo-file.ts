import { dirname, join } from 'node:path';
import { Failure, orElse } from '../../core/failure.js';
import { changeEditedFile, type EditOptions } from '../../storage/edited/change-edited-file.js';
import { fileStamp, readIfPresent } from '../../storage/files.js';
import type { Notices } from '../../storage/notices.js';
import { isArchiving, finishArchiving } from './archive-note.js';
import { DoneFile } from './done-file.js';
import {
  ARCHIVING_LIMITS,
  checkFile,
  checkSize,
  decodeList,
  encodeList,
  LIST_LIMITS,
  type Limits,
} from './list-bytes.js';
import { readList, type TodoList } from './rules/list.js';
import { lacksChange } from './rules/merge.js';
import { modifiedAt, todoShWriters } from './todo-sh.js';

const MAX_ATTEMPTS = 10;

type ListUpdate = (list: TodoList) => TodoList;

/** Changes the list once and returns it. Returns undefined if another program at once overwrote the change. */
function attemptChange(
  path: string,
  change: ListUpdate,
  options: EditOptions,
  limits: Limits,
): TodoList | undefined {
  let made!: { before: TodoList; after: TodoList; bytes?: Buffer };
  changeEditedFile(
    path,
    (bytes) => {
      const before = decodeList(bytes, path, limits);
      finishArchiving(path, before, options.notices);
      const after = change(before);
      made = { before, after, bytes: after === before ? undefined : encodeList(after, path, limits) };
      return made.bytes;
    },
    options,
  );
  const { before, after, bytes } = made;
  const found = bytes && readIfPresent(path);
  if (!found?.length || found.equals(bytes!)) return after;
  return lacksChange(readList(found.toString()), before, after) ? undefined : after;
}

/** The todo.txt, which todo.sh, editors and other teabreaks also write. */
export class TodoFile {
  private ownStamp?: string;
  private othersWroteAt?: number;

  /** `locate` is asked each time, since the setting can change under an open screen. */
  constructor(
    readonly notices: Notices,
    private readonly locate: () => string,
    private readonly locateDone: (path: string) => string | undefined = () => undefined,
  ) {}

  get path(): string {
    return this.locate();
  }

  /** Where finished tasks are archived. Throws a Failure if that is not known. */
  get doneFile(): DoneFile {
    const { path } = this;
    return new DoneFile(this.locateDone(path) ?? join(dirname(path), 'done.txt'), path, this.notices);
  }

  /** The archived tasks. Throws a Failure. */
  readDone(): TodoList {
    return this.doneFile.read();
  }

  /** Changes whenever the list does, at the cost of one `stat`. */
  stamp(): string {
    const { path } = this;
    return `${path}:${fileStamp(path)}`;
  }

  /** The list as it is on the disk; a missing file is an empty list. Throws a Failure. */
  read(): TodoList {
    const { path } = this;
    checkSize(checkFile(path, 'read'), path, LIST_LIMITS);
    this.finishInterruptedArchiving();
    return decodeList(readIfPresent(path), path, LIST_LIMITS);
  }

  /**
   * Gives the list as `change` left it. Returning the argument writes nothing.
   * If another program writes at the same moment, `change` runs again on the new list. Throws a Failure.
   */
  change(change: ListUpdate, limits = LIST_LIMITS): TodoList {
    const { path } = this;
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      checkSize(checkFile(path, 'write'), path, limits);
      if (this.stamp() !== this.ownStamp) this.othersWroteAt = modifiedAt(path) ?? this.othersWroteAt;
      const options = { notices: this.notices, others: todoShWriters(path, this.othersWroteAt) };
      const list = attemptChange(path, change, options, limits);
      this.ownStamp = this.stamp();
      if (list) return list;
    }
    throw new Failure(`Cannot write ${path}: another program keeps changing it.`);
  }

  /** Ends an archiving that was left half done. If that cannot be done now, the next change does it. */
  finishInterruptedArchiving(): void {
    orElse(() => isArchiving(this.path) && this.change((list) => list, ARCHIVING_LIMITS));
  }
}
