import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { Failure, fileFailure } from '../../core/failure.js';
import { folded } from '../../core/words.js';
import type { Format } from '../../storage/format.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { Count } from '../rules/bounds.js';
import { PLAYED_FORMAT } from './play-history.js';

/** A player's folder is named by the id, so that a name is never part of a path. */
const PlayerSchema = v.object({
  id: Count,
  name: v.string(),
  picture: Count,
  /** Their own values of `PLAYER_SETTING_KEYS`. */
  settings: v.optional(v.partial(v.object({ childLock: v.boolean(), colourBlind: v.boolean() }))),
});
export type Player = v.InferOutput<typeof PlayerSchema>;

const PLAYERS_FORMAT: Format<{ players: Player[] }> = {
  folder: 'data',
  name: 'players.json',
  // Format 2 adds only a player's own settings, so it needs no migration.
  version: 2,
  schema: v.object({ players: v.array(PlayerSchema) }),
  collections: ['players'],
  empty: () => ({ players: [] }),
};

/** A second copy of the list of players, since nothing else says whose files are whose. */
const PLAYERS_COPY_FORMAT: typeof PLAYERS_FORMAT = { ...PLAYERS_FORMAT, name: 'players/list.json' };

/** The first player's files lie in the data folder itself, where they were before there were players. */
const FIRST: Player = { id: 1, name: '', picture: 0 };

/** Key bindings are everyone's, though under TEABREAK_HOME they lie in the same folder. */
function firstPlayersFiles(storage: Storage, played: readonly string[]): string[] {
  const names = readdirSync(storage.folder('data'));
  const games = [...played, ...names.flatMap((name) => /^save-(\w+)\.json$/.exec(name)?.[1] ?? [])];
  return names.filter((name) => {
    const [, saved, own] = /^(?:save-(\w+)|(\w+)-(?!keys)[\w-]+)\.json$/.exec(name) ?? [];
    return name === PLAYED_FORMAT.name || games.includes(saved ?? own);
  });
}

/** Whether anyone has had a name here, to judge by what is left when no list can be read. */
function hasHadNames(storage: Storage): boolean {
  const folder = storage.path('data', 'players');
  const isTrace = (name: string): boolean => /^(\d+|list\.json(\.damaged-\d+)?)$/.test(name);
  return existsSync(folder) && readdirSync(folder).some(isTrace);
}

export const isSameName = (a: string, b: string): boolean => folded(a.trim()) === folded(b.trim());

export const shownName = (name: string): string => name || 'Guest';

/** The path of a player's file, relative to the data folder. */
export const fileOf = ({ id }: Pick<Player, 'id'>, name: string): string =>
  id === FIRST.id ? name : `players/${id}/${name}`;

/** An empty file that keeps a removed player's id from being given again, since their game may still be open. */
const tombstoneOf = (storage: Storage, id: number): string => storage.path('data', `players/${id}.removed`);

/** Everyone who plays here. The file is first written when someone has a name. */
export class Players {
  private readonly store: Store<{ players: Player[] }>;
  private readonly copy: Store<{ players: Player[] }>;

  constructor(private readonly storage: Storage) {
    this.store = storage.open(PLAYERS_FORMAT);
    this.copy = storage.open(PLAYERS_COPY_FORMAT);
  }

  all(): readonly Player[] {
    return this.completed(this.store.read().players);
  }

  /** The player with no name also answers to the one that screens give them, unless another has it. */
  named(name: string): Player | undefined {
    const all = this.all();
    return (
      all.find((player) => isSameName(player.name, name)) ??
      all.find((player) => isSameName(shownName(player.name), name))
    );
  }

  isRemoved({ id }: Player): boolean {
    return !this.all().some((player) => player.id === id) && existsSync(tombstoneOf(this.storage, id));
  }

  /** The player whom the setting names. A sole player with no name takes that name, and keeps all that is stored. */
  ofSetting(name: string): Player {
    const all = this.all();
    if (all.length === 1 && all[0].name === '' && name.trim() !== '') this.change(all[0], { name });
    else if (all[0] !== FIRST && all.length > this.store.read().players.length) this.update((whole) => whole);
    return this.admit(name);
  }

  /** The player of that name, who is added if need be. */
  admit(name: string): Player {
    if (!this.named(name))
      this.update((players) =>
        players.some((player) => isSameName(player.name, name))
          ? players
          : [...players, newcomer(this.storage, name.trim(), players)],
      );
    return this.named(name)!;
  }

  change({ id }: Player, { name, picture, settings }: Partial<Player>): void {
    const namesake = name === undefined ? undefined : this.named(name);
    if (namesake && namesake.id !== id) throw new Failure(`${shownName(namesake.name)} plays here already.`);
    this.update((players) =>
      players.map((old) =>
        old.id === id
          ? {
              ...old,
              name: name?.trim() ?? old.name,
              picture: picture ?? old.picture,
              ...(settings && { settings: { ...old.settings, ...settings } }),
            }
          : old,
      ),
    );
  }

  /** Removes a player, and deletes their files of these games. */
  remove({ id }: Player, games: readonly string[]): void {
    for (const list of [this.copy, this.store])
      list.update(({ players }) => ({ players: players.filter((player) => player.id !== id) }));
    try {
      writeFileSync(tombstoneOf(this.storage, id), '');
      const names = id === FIRST.id ? firstPlayersFiles(this.storage, games) : [fileOf({ id }, '')];
      for (const name of names) rmSync(this.storage.path('data', name), { recursive: true, force: true });
    } catch (error) {
      throw fileFailure("delete that player's files in", this.storage.folder('data'), error);
    }
  }

  private update(change: (players: Player[]) => Player[]): void {
    const list = this.store.updateOrRemember(({ players }) => ({ players: change(this.completed(players)) }));
    this.copy.updateOrRemember(() => list);
  }

  /** The players, with any that only the copy still has. If both lists are lost, nobody gets the first player's files. */
  private completed(listed: Player[]): Player[] {
    const lost = this.copy.read().players.filter(({ id }) => !listed.some((player) => player.id === id));
    const all = [...listed, ...lost].sort((a, b) => a.id - b.id);
    return all.length > 0 || hasHadNames(this.storage) ? all : [FIRST];
  }
}

/** Makes a player with an unused picture, and an id that nobody has had. */
function newcomer(storage: Storage, name: string, players: readonly Player[]): Player {
  let id = Math.max(FIRST.id, ...players.map((player) => player.id)) + 1;
  while ([storage.path('data', fileOf({ id }, '')), tombstoneOf(storage, id)].some(existsSync)) id++;
  let picture = 0;
  while (players.some((player) => player.picture === picture)) picture++;
  return { id, name, picture };
}
