import type { GameContext } from '../../../arcade/game.js';
import { counted } from '../../../core/words.js';
import type { Command } from '../../../ui/elements/button.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { levelsFolder } from '../own-levels.js';
import { playTrial } from '../play/trial.js';
import { addLevels, findCopies, type SharedLevel } from './level-code.js';
import { LevelListScene } from './level-list-scene.js';
import { sharedItem, type ShelfItem } from './shelf-item.js';
import { ShelfScene, showShelf } from './shelf-scene.js';

/** The levels of a code. Nothing is stored until they are added. */
export class ReceivedScene extends LevelListScene<ShelfItem> {
  private readonly folder = levelsFolder(this.stage.preferences.storage);
  private readonly owned: Set<ShelfItem>;

  constructor(
    stage: Stage,
    context: GameContext,
    private readonly levels: readonly SharedLevel[],
  ) {
    super(stage, context);
    const copies = findCopies(this.folder, levels);
    this.items = levels.map(sharedItem);
    this.owned = new Set(this.items.filter((_, place) => copies[place]));
  }

  keys(): KeyRow[] {
    const [add, ...others] = this.buttons.keys();
    return [
      { ...add, keys: ['enter', ...add.keys] },
      ...(this.items.length > 1 ? this.list.keys() : []),
      ...others.slice(0, -1),
      this.stage.sharedKeys.help,
      this.closeKey('leave'),
    ];
  }

  help(): Help {
    const lines = [
      'Somebody has sent you this. You can try a level without keeping it. Once it is among your own levels, your bests count, and you can edit it.',
    ];
    return { title: 'A code with levels', lines };
  }

  protected title(): string {
    return this.items.length > 1 ? `A pack of ${this.items.length} levels for you` : 'A level for you';
  }

  protected commands(): Command[] {
    const fresh = this.items.length - this.owned.size;
    const some = this.items.length > 1 ? `Add ${counted(fresh, 'level')}` : 'Add to my levels';
    return [
      { label: fresh > 0 ? some : 'Show my levels', key: 'a', run: () => this.add() },
      { label: 'Try it', key: 'p', run: () => this.play() },
      { label: 'Leave', key: 'q', run: () => this.close() },
    ];
  }

  protected noteOf(item: ShelfItem): string {
    return this.owned.has(item) ? 'You already have it' : 'New to you';
  }

  protected play(): void {
    playTrial(this.context, this.levels[this.list.selected].level, {});
  }

  private add(): void {
    const { stage, context, levels } = this;
    const added = addLevels(this.folder, levels);
    const fresh = added.filter(({ isNew }) => isNew);
    this.close();
    const { path } = fresh[0] ?? added[0];
    if (stage.top instanceof ShelfScene) stage.top.wanted = path;
    else showShelf(context, path);
    if (fresh.length > 0)
      stage.toast(`Added ${levels.length > 1 ? counted(fresh.length, 'level') : levels[0].level.name}.`);
  }
}
