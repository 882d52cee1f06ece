import type { Format } from '../../storage/format.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { type Bank, BankSchema } from '../rules/rules.js';
import { PlayHistory, PLAYED_FORMAT } from './play-history.js';
import { fileOf, isSameName, type Player, Players } from './players.js';
import { Rivals, RIVALS_FORMAT } from './rivals.js';
import { Saves, savesFormat } from './saves.js';
import { Scores, SCORES_FORMAT } from './scores.js';

export const bankFormat = (game: string): Format<Bank> => ({
  folder: 'data',
  name: `${game}-bank.json`,
  version: 1,
  schema: BankSchema,
  empty: () => ({}),
});

/** Everything that the games keep, as one player has it. Each of their files is opened here. */
export class GameData {
  private readonly stores = new Map<string, unknown>();
  readonly scores: Scores;
  readonly players: Players;
  readonly rivals: Rivals;
  /** The player is kept here, since another pane may change the setting in the middle of a round. */
  private pinned?: Player;

  constructor(
    private readonly storage: Storage,
    /** From `--player`. It wins over the setting, and leaves it as it is. */
    private asked?: string,
  ) {
    this.scores = new Scores(this.openShared(SCORES_FORMAT));
    this.players = new Players(storage);
    this.rivals = new Rivals(this.openShared(RIVALS_FORMAT));
  }

  get player(): Player {
    const { players, asked } = this;
    if (!this.pinned) {
      const usual = players.ofSetting(this.storage.settings.read().player);
      this.pinned = asked === undefined ? usual : players.admit(asked);
    }
    return players.all().find(({ id }) => id === this.pinned!.id) ?? this.pinned;
  }

  get played(): PlayHistory {
    return new PlayHistory(this.open(PLAYED_FORMAT));
  }

  /** Takes up a change of the `player` setting. Call it only while no game is open. */
  followSetting(): void {
    this.pinned = undefined;
  }

  choose(player: Player): void {
    this.storage.settings.change({ player: player.name });
    [this.pinned, this.asked] = [player, undefined];
  }

  /** Renames the player and their scores. Throws a Failure if another player has the name. */
  rename(name: string): void {
    const old = this.player;
    this.players.change(old, { name });
    this.scores.rename(old.name, this.player.name);
    if (isSameName(this.storage.settings.read().player, old.name))
      this.storage.settings.change({ player: this.player.name });
    if (this.asked !== undefined) this.asked = this.player.name;
  }

  /** Forgets the player, who must not be the only one, with all that is theirs. */
  remove(): void {
    const { player } = this;
    this.players.remove(player, this.played.games());
    this.scores.remove(player.name);
    this.rivals.forget(player);
    this.choose(this.players.named(this.storage.settings.read().player) ?? this.players.all()[0]);
  }

  /** A file in the data folder is the player's own. */
  open<T extends object>(format: Format<T>): Store<T> {
    const isOwn = format.folder === 'data';
    return this.openShared(isOwn ? { ...format, name: fileOf(this.player, format.name) } : format);
  }

  saves(game: string): Saves {
    return new Saves(this.open(savesFormat(game)));
  }

  bank(game: string): Store<Bank> {
    return this.open(bankFormat(game));
  }

  /** Each file has one store, so that a change that could not be written stays in memory between games. */
  private openShared<T extends object>(format: Format<T>): Store<T> {
    if (!this.stores.has(format.name)) this.stores.set(format.name, this.storage.open(format));
    return this.stores.get(format.name) as Store<T>;
  }
}
