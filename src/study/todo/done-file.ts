import { changeEditedFile } from '../../storage/edited/change-edited-file.js';
import { readIfPresent } from '../../storage/files.js';
import type { Notices } from '../../storage/notices.js';
import { checkFile, decodeText, modeOf } from './list-bytes.js';
import { listContent, readList, type TodoList } from './rules/list.js';
import { TODO_SH_APPENDING } from './todo-sh.js';

/** The done.txt. It only grows, so it has no limit of size. Methods throw a Failure. */
export class DoneFile {
  constructor(
    readonly path: string,
    private readonly listPath: string,
    private readonly notices: Notices,
  ) {}

  read(): TodoList {
    checkFile(this.path, 'read');
    return this.decode(readIfPresent(this.path));
  }

  change(change: (done: TodoList) => TodoList): void {
    const { path } = this;
    checkFile(path, 'write');
    changeEditedFile(
      path,
      (bytes) => {
        const before = this.decode(bytes);
        const after = change(before);
        return after === before ? undefined : listContent(after);
      },
      { notices: this.notices, others: TODO_SH_APPENDING, newMode: modeOf(this.listPath) },
    );
  }

  private decode(bytes: Buffer | undefined): TodoList {
    return readList(bytes ? decodeText(bytes, this.path) : '');
  }
}
