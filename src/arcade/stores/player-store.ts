import { Failure } from '../../core/failure.js';
import type { Format } from '../../storage/format.js';
import type { Storage } from '../../storage/storage.js';
import { Store } from '../../storage/store.js';

/** One player's file. Another pane may remove the player in the middle of a game, and it is then written no more. */
export class PlayerStore<T extends object> extends Store<T> {
  constructor(
    storage: Storage,
    format: Format<T>,
    private readonly isRemoved: () => boolean,
  ) {
    super(format, storage.path(format.folder, format.name), storage.notices);
  }

  override update(change: (current: T) => T): T {
    if (this.isRemoved()) throw new Failure('This player has been removed.');
    return super.update(change);
  }
}
