import type { Format } from '../../storage/format.js';
import { Store } from '../../storage/store.js';
import { type Bank, BankSchema } from '../rules/rules.js';
import { Played, PLAYED_FORMAT } from './played.js';
import { Saves, savesFormat } from './saves.js';
import { Scores, SCORES_FORMAT } from './scores.js';

/** Everything that the games keep. Each of their files is opened here. */
export class Records {
  private readonly stores = new Map<string, unknown>();
  readonly scores = new Scores(this.open(SCORES_FORMAT));
  readonly played = new Played(this.open(PLAYED_FORMAT));

  /** One store a file, so that what cannot be written is remembered from game to game. */
  open<T extends object>(format: Format<T>): Store<T> {
    if (!this.stores.has(format.name)) this.stores.set(format.name, new Store(format));
    return this.stores.get(format.name) as Store<T>;
  }

  saves(game: string): Saves {
    return new Saves(this.open(savesFormat(game)));
  }

  bank(game: string): Store<Bank> {
    const name = `${game}-bank.json`;
    return this.open<Bank>({ folder: 'data', name, version: 1, schema: BankSchema, empty: () => ({}) });
  }
}
