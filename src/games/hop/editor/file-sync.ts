import { basename, dirname } from 'node:path';
import { orElse } from '../../../core/failure.js';
import { truncate } from '../../../graphics/text.js';
import type { Stage } from '../../../ui/stage.js';
import { levelsFolder } from '../own-levels.js';
import { type LevelDocument, textOf } from './rules/document.js';
import type { EditorModel } from './rules/editor-model.js';
import type { EditedFile } from './edited-file.js';

/** Keeps the document and its file in step, and asks when both have changed. Undo reaches either version. */
export class FileSync {
  private isDiscarded = false;

  constructor(
    private readonly stage: Stage,
    private readonly model: EditorModel,
    private readonly file: EditedFile,
  ) {}

  /** A level on the shelf goes by its own name, as it does there. Any other was opened by its file's. */
  get name(): string {
    const { file, model, stage } = this;
    const isOwn = dirname(file.path) === levelsFolder(stage.preferences.storage);
    return truncate((isOwn && model.draft.level.name) || basename(file.path), 40);
  }

  get isSaved(): boolean {
    return this.file.holds(this.model.doc);
  }

  recover(): void {
    const unsaved = this.file.unsaved();
    if (!unsaved) return;
    if (unsaved.isStale) this.offerBoth(unsaved.doc);
    else {
      this.model.change(unsaved.doc);
      const news = unsaved.isInUse ? "This is another window's unsaved work." : 'Your unsaved work is back.';
      this.stage.toast(`${news} Undo shows the file as it is.`);
    }
    this.backUp();
    unsaved.takeOver();
  }

  backUp(): void {
    this.file.keep(this.model.doc);
  }

  close(): void {
    this.file.close(this.isDiscarded ? undefined : this.model.doc);
  }

  /** Loads a change that another program made. Returns true if the user is being asked which version to keep. */
  takeOutsideChange(): boolean {
    const { model, file } = this;
    // Some programs save by deleting and writing anew, which must not make the level look edited.
    const [wasSaved, wasThere] = [textOf(model.doc) === textOf(file.saved), file.state === 'present'];
    const hasChanged = file.reload();
    if (wasThere && file.state === 'deleted')
      this.stage.toast(`${this.name} was deleted. Saving brings it back.`);
    if (!hasChanged || this.isSaved) return false;
    if (wasSaved) {
      model.change(file.saved);
      this.stage.toast(`${this.name} changed, and was read again.`);
    } else this.offerBoth(model.doc);
    return !wasSaved;
  }

  /** Saves as UTF-8, and then calls `done`. It asks first if that would lose anything. */
  save(done?: () => void): void {
    const { stage, file, model } = this;
    if (this.takeOutsideChange()) return;
    const write = (): void => {
      file.save(model.doc);
      stage.toast(`Saved ${this.name}`);
      done?.();
    };
    if (!file.wouldLoseCharacters(model.doc)) return write();
    stage.openDialog({
      title: `${this.name} is not UTF-8`,
      lines: [
        'Saving loses the characters that could not be read, such as accents. To keep them, first save the file as UTF-8 in a text editor.',
      ],
      actions: [
        { label: 'Keep editing', run() {} },
        { label: 'Save anyway', run: write },
      ],
    });
  }

  leave(close: () => void): void {
    if (orElse(() => this.takeOutsideChange())) return;
    if (this.isSaved) return close();
    const discard = (): void => {
      this.isDiscarded = true;
      close();
    };
    this.stage.openDialog({
      title: `Save ${this.name}?`,
      lines:
        this.file.state === 'deleted'
          ? ['Its file has been deleted, so this is all that is left of it.']
          : [],
      actions: [
        { label: 'Save', run: () => this.save(close) },
        { label: 'Keep editing', run() {} },
        { label: 'Discard', run: discard },
      ],
    });
  }

  private offerBoth(mine: LevelDocument): void {
    const { model, file } = this;
    model.change(file.saved);
    model.change(mine);
    this.stage.openDialog({
      title: `${this.name} was changed elsewhere`,
      lines: ['You have unsaved work too. Whichever you take, undo brings back the other.'],

      actions: [
        { label: 'Keep mine', run() {} },
        { label: "Take the file's", run: () => model.change(file.saved) },
      ],
    });
  }
}
