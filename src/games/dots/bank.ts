import * as v from 'valibot';
import { Store } from '../../storage/store.js';

const store = new Store({
  folder: 'data',
  name: 'dots-bank.json',
  version: 1,
  schema: v.object({ dots: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  empty: () => ({ dots: 0 }),
});

/** The dots that are kept between games, as one round sees them. */
export class Bank {
  balance = store.read().dots;

  /** Stores only the change, so that a game in another pane keeps what it has banked. */
  settle(balance: number): void {
    const change = balance - this.balance;
    this.balance = balance;
    if (change !== 0) store.updateOrRemember(({ dots }) => ({ dots: Math.max(0, dots + change) }));
  }
}
