import { isUtf8 } from 'node:buffer';
import type { GameContext } from '../../../arcade/game.js';
import { decodeLevel } from '../../../arcade/level-file.js';
import { Failure } from '../../../core/failure.js';
import { changeEditedFile } from '../../../storage/edited/change-edited-file.js';
import { shippedPath } from '../../../storage/install.js';
import type { Storage } from '../../../storage/storage.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { Stage } from '../../../ui/stage.js';
import { readLevelFile } from '../level-file.js';
import {
  levelsFolder,
  nameForCopy,
  type OwnLevel,
  readOwnLevel,
  saveOwnLevel,
  unusedLevel,
} from '../own-levels.js';
import { withHeader } from './rules/shared-text.js';
import { type LevelToShare, showShare } from './share-dialog.js';

const LONGEST_NAME = 60;

/** Only the header changes. The file keeps its name, and with that its saves. */
function rename({ notices }: Storage, { path, name: old }: OwnLevel, name: string): void {
  changeEditedFile(
    path,
    (bytes) => {
      if (!bytes) throw new Failure(`${old} is no longer there.`);
      const text = decodeLevel(bytes);
      if (text.includes('\uFFFD') && !isUtf8(bytes))
        throw new Failure(`${old} is not UTF-8, so renaming it here would lose its accents.`);
      return withHeader(text, 'name', name);
    },
    { notices },
  );
}

/** What can be done to a level, on the map and on the shelf alike. */
export class LevelActions {
  constructor(
    private readonly stage: Stage,
    readonly context: GameContext,
    /** Told of a level that was made, or is about to be changed. */
    readonly onChange: (path: string) => void,
  ) {}

  private get folder(): string {
    return levelsFolder(this.stage.preferences.storage);
  }

  create(): void {
    this.edit(() => ({ ...unusedLevel(this.folder), author: this.context.player }));
  }

  /** Opens the editor on the level that `find` gives, once an adult has agreed. */
  edit(find: () => Pick<OwnLevel, 'path'> & Partial<Pick<OwnLevel, 'name' | 'author'>>): void {
    const { stage, context } = this;
    stage.asAdult(() =>
      stage.whenLoaded(import('../editor/open-editor.js'), ({ editorFor }) => {
        const { path, ...headers } = find();
        editorFor(stage.preferences.storage, path, headers)(context);
        this.onChange(path);
        stage.sound.playMusic([]);
      }),
    );
  }

  /** The copy of a campaign level is the player's own, and so leaves the campaign's records alone. */
  editCopyOf(id: string): void {
    this.edit(() => ({ path: this.saveCopy(readOwnLevel(shippedPath('levels', `${id}.txt`))) }));
  }

  copy(level: OwnLevel): void {
    this.stage.asAdult(() => {
      const path = this.saveCopy(level);
      this.onChange(path);
      this.stage.toast(`Copied as ${readOwnLevel(path).name}.`);
    });
  }

  rename(level: OwnLevel): void {
    const { stage } = this;
    const field = new LineEditor(level.name, Math.max(LONGEST_NAME, level.name.length)).selectAll();
    const run = (): void => {
      const name = field.text.trim();
      if (name === '') return stage.toast('A level needs a name, so it keeps the old one.');
      rename(stage.preferences.storage, level, name);
      this.onChange(level.path);
    };
    const actions = [
      { label: 'Rename', run },
      { label: 'Cancel', run() {} },
    ];
    stage.asAdult(() => stage.openDialog({ title: 'A new name', field, actions }));
  }

  share(levels: readonly OwnLevel[], play?: () => void): void {
    const playable = ({ path, file, name }: OwnLevel): LevelToShare => {
      const { level, lines } = readLevelFile(path);
      if (!level) throw new Failure(`${name} has a mistake. Mend it in the editor before you share it.`);
      return { mode: file, level, text: lines.join('\n') };
    };
    showShare(this.stage, this.context, levels.map(playable), play);
  }

  private saveCopy({ text, name: old }: OwnLevel): string {
    if (text === '') throw new Failure(`There is nothing to copy in ${old}.`);
    const name = nameForCopy(this.folder, old);
    return saveOwnLevel(this.folder, name, withHeader(text, 'name', name));
  }
}
