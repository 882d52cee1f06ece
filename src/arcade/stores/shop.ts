import * as v from 'valibot';
import type { Store } from '../../storage/store.js';
import type { GameContext } from '../game.js';
import type { Bank } from '../rules/rules.js';
import { bankFormat } from './game-data.js';

/** A price of 0 is for what every player has. */
export interface ShopItem {
  id: string;
  name: string;
  price: number;
}

interface ShopSpec<Item> {
  game: string;
  /** What it takes from the game's bank. */
  currency: string;
  /** The file that keeps what was bought and what is chosen. */
  file: string;
  /** The first is chosen until another is. */
  items: readonly Item[];
}

type Purchases = { bought: string[]; chosen?: string };

/** Sells things that last, of which one is in use at a time. */
export class Shop<Item extends ShopItem> {
  private readonly purchases: Store<Purchases>;
  private readonly bank: Store<Bank>;

  constructor(
    files: Pick<GameContext, 'store'>,
    readonly spec: ShopSpec<Item>,
  ) {
    this.purchases = files.store<Purchases>({
      folder: 'data',
      name: spec.file,
      version: 1,
      schema: v.object({ bought: v.array(v.string()), chosen: v.optional(v.string()) }),
      collections: ['bought'],
      empty: () => ({ bought: [] }),
    });
    this.bank = files.store(bankFormat(spec.game));
  }

  get funds(): number {
    return this.bank.read()[this.spec.currency] ?? 0;
  }

  get owned(): Item[] {
    const { bought } = this.purchases.read();
    return this.spec.items.filter(({ id, price }) => price === 0 || bought.includes(id));
  }

  get chosen(): Item {
    const { chosen } = this.purchases.read();
    return this.owned.find(({ id }) => id === chosen) ?? this.spec.items[0];
  }

  /** Buys it first, if need be and if the funds are enough. Returns whether it is now the chosen one. */
  choose(item: Item): boolean {
    const { currency } = this.spec;
    const price = this.owned.includes(item) ? 0 : item.price;
    if (price > this.funds) return false;
    // The purchase is stored first, so that a kill in between never takes the price for nothing.
    this.purchases.updateOrRemember(({ bought }) => ({
      bought: price ? [...bought, item.id] : bought,
      chosen: item.id,
    }));
    if (price)
      this.bank.updateOrRemember((bank) => ({ ...bank, [currency]: Math.max(0, bank[currency] - price) }));
    return true;
  }
}
