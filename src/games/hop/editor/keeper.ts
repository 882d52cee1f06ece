import { basename } from 'node:path';
import type { Stage } from '../../../ui/stage.js';
import type { Sheet } from './rules/sheet.js';
import type { Workbench } from './rules/workbench.js';
import type { SheetFile } from './sheet-file.js';

/** Keeps a workbench and its file in step, and asks where they disagree. Both versions stay within reach of undo. */
export class Keeper {
  private isDiscarded = false;

  constructor(
    private readonly stage: Stage,
    private readonly bench: Workbench,
    private readonly file: SheetFile,
  ) {}

  get name(): string {
    return basename(this.file.path);
  }

  get isSaved(): boolean {
    return this.file.holds(this.bench.sheet);
  }

  recover(): void {
    const unsaved = this.file.unsaved();
    if (unsaved?.isStale) this.offerBoth(unsaved.sheet);
    else if (unsaved) {
      this.bench.change(unsaved.sheet);
      this.stage.toast('Your unsaved work is back. Undo shows the file as it is.');
    }
    this.keepWork();
  }

  keepWork(): void {
    this.file.keep(this.isDiscarded ? this.file.saved : this.bench.sheet);
  }

  /** Takes up a change that another program made. Returns true if that needs an answer. */
  notice(): boolean {
    const { bench, file } = this;
    const wasSaved = this.isSaved;
    if (!file.reload() || this.isSaved) return false;
    if (wasSaved) {
      bench.change(file.saved);
      this.stage.toast(`${this.name} changed, and was read again.`);
    } else this.offerBoth(bench.sheet);
    return !wasSaved;
  }

  /** Saves as UTF-8, and then calls `done`. It asks first if that would lose anything. */
  save(done?: () => void): void {
    const { stage, file, bench } = this;
    if (this.notice()) return;
    const write = (): void => {
      file.save(bench.sheet);
      stage.toast(`Saved ${this.name}`);
      done?.();
    };
    if (!file.wouldLoseCharacters(bench.sheet)) return write();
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
    if (this.isSaved) return close();
    const discard = (): void => {
      this.isDiscarded = true;
      close();
    };
    this.stage.openDialog({
      title: `Save ${this.name}?`,
      actions: [
        { label: 'Save', run: () => this.save(close) },
        { label: 'Keep editing', run() {} },
        { label: 'Discard', run: discard },
      ],
    });
  }

  private offerBoth(mine: Sheet): void {
    const { bench, file } = this;
    bench.change(file.saved);
    bench.change(mine);
    this.stage.openDialog({
      title: `${this.name} was changed elsewhere`,
      lines: ['You have unsaved work too. Whichever you take, undo brings back the other.'],

      actions: [
        { label: 'Keep mine', run() {} },
        { label: "Take the file's", run: () => bench.change(file.saved) },
      ],
    });
  }
}
