import type { Format } from '../../storage/format.js';
import type { PlayerSettings } from '../../storage/settings-table.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { type Bank, BankSchema } from '../rules/rules.js';
import { PlayHistory, PLAYED_FORMAT } from './play-history.js';
import { PlayerStore } from './player-store.js';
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
    const isRemoved = (): boolean => this.players.isRemoved(this.player);
    this.scores = new Scores(this.openShared(SCORES_FORMAT), isRemoved);
    this.players = new Players(storage);
    this.rivals = new Rivals(this.openShared(RIVALS_FORMAT), isRemoved);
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

  /** For reading what any player has played. */
  playedBy(player: Player): PlayHistory {
    return new PlayHistory(this.storage.open({ ...PLAYED_FORMAT, name: fileOf(player, PLAYED_FORMAT.name) }));
  }

  get ownSettings(): PlayerSettings | undefined {
    return this.player.settings;
  }

  changeOwnSettings(settings: PlayerSettings): void {
    this.players.change(this.player, { settings });
  }

  isChildLocked({ settings }: Player): boolean {
    return settings?.childLock ?? this.storage.settings.read().childLock;
  }

  /** Takes up a change of the `player` setting. Call it only while no game is open. */
  followSetting(): void {
    this.pinned = undefined;
  }

  choose(player: Player): void {
    this.storage.settings.change({ player: player.name });
    [this.pinned, this.asked] = [player, undefined];
  }

  /** Renames a player and their scores. Throws a Failure if another player has the name. */
  rename(name: string, old = this.player): void {
    const isPlaying = old.id === this.player.id;
    this.players.change(old, { name });
    const renamed = name.trim();
    this.scores.rename(old.name, renamed);
    if (isSameName(this.storage.settings.read().player, old.name))
      this.storage.settings.change({ player: renamed });
    if (isPlaying && this.asked !== undefined) this.asked = renamed;
  }

  /** Forgets a player, who must not be the only one, with all that is theirs. */
  remove(player = this.player): void {
    const playing = this.player;
    this.players.remove(player, this.playedBy(player).games());
    this.scores.remove(player.name);
    this.rivals.forget(player);
    const usual = this.players.named(this.storage.settings.read().player);
    if (player.id === playing.id) this.choose(usual ?? this.players.all()[0]);
    // A setting that still named them would add them again.
    else if (!usual) this.choose(playing);
  }

  /** A file in the data folder is the player's own. */
  open<T extends object>(format: Format<T>): Store<T> {
    if (format.folder !== 'data') return this.openShared(format);
    const { storage, players, player } = this;
    const own = { ...format, name: fileOf(player, format.name) };
    return this.openOnce(own.name, () => new PlayerStore(storage, own, () => players.isRemoved(player)));
  }

  saves(game: string): Saves {
    return new Saves(this.open(savesFormat(game)));
  }

  bank(game: string): Store<Bank> {
    return this.open(bankFormat(game));
  }

  private openShared<T extends object>(format: Format<T>): Store<T> {
    return this.openOnce(format.name, () => this.storage.open(format));
  }

  /** Each file has one store, so that a change that could not be written stays in memory between games. */
  private openOnce<T extends object>(name: string, open: () => Store<T>): Store<T> {
    if (!this.stores.has(name)) this.stores.set(name, open());
    return this.stores.get(name) as Store<T>;
  }
}
