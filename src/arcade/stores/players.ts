import { existsSync, readdirSync, rmSync } from 'node:fs';
import * as v from 'valibot';
import { Failure, fileFailure } from '../../core/failure.js';
import type { Format } from '../../storage/format.js';
import { folderPath, storedPath } from '../../storage/paths.js';
import type { Store } from '../../storage/store.js';
import { Count } from '../rules/bounds.js';
import { PLAYED_FORMAT } from './played.js';

/** A player's files go by the id, so that a name is never part of a path. */
const PlayerSchema = v.object({ id: Count, name: v.string(), picture: Count });
export type Player = v.InferOutput<typeof PlayerSchema>;

export const PLAYERS_FORMAT: Format<{ players: Player[] }> = {
  folder: 'data',
  name: 'players.json',
  version: 1,
  schema: v.object({ players: v.array(PlayerSchema) }),
  collections: ['players'],
  empty: () => ({ players: [] }),
};

/** The first player's files lie in the data folder itself, where they were before there were players. */
const FIRST: Player = { id: 1, name: '', picture: 0 };

/** Key bindings are everyone's, though under TEABREAK_HOME they lie in the same folder. */
function firstPlayersFiles(played: readonly string[]): string[] {
  const names = readdirSync(folderPath('data'));
  const games = [...played, ...names.flatMap((name) => /^save-(\w+)\.json$/.exec(name)?.[1] ?? [])];
  return names.filter((name) => {
    const [, saved, own] = /^(?:save-(\w+)|(\w+)-(?!keys)[\w-]+)\.json$/.exec(name) ?? [];
    return name === PLAYED_FORMAT.name || games.includes(saved ?? own);
  });
}

const folded = (name: string): string => name.trim().normalize().toLowerCase();

export const isSameName = (a: string, b: string): boolean => folded(a) === folded(b);

export const shownName = (name: string): string => name || 'Guest';

/** Within the data folder. */
export const fileOf = ({ id }: Pick<Player, 'id'>, name: string): string =>
  id === FIRST.id ? name : `players/${id}/${name}`;

/** Everyone who plays here. The file is first written when someone has a name. */
export class Players {
  constructor(private readonly store: Store<{ players: Player[] }>) {}

  all(): readonly Player[] {
    const { players } = this.store.read();
    return players.length > 0 ? players : [FIRST];
  }

  named(name: string): Player | undefined {
    return this.all().find((player) => isSameName(player.name, name));
  }

  /** The player whom the setting names. Someone who was alone and had no name takes it, with all that is stored. */
  ofSetting(name: string): Player {
    const [first, second] = this.all();
    if (!second && first.name === '' && name.trim() !== '') this.change(first, { name });
    return this.admit(name);
  }

  /** The player of that name, who is added if need be. */
  admit(name: string): Player {
    if (!this.named(name))
      this.update((players) =>
        players.some((player) => isSameName(player.name, name))
          ? players
          : [...players, newcomer(name.trim(), players)],
      );
    return this.named(name)!;
  }

  change({ id }: Player, { name, picture }: Partial<Player>): void {
    const namesake = name === undefined ? undefined : this.named(name);
    if (namesake && namesake.id !== id) throw new Failure(`${shownName(namesake.name)} plays here already.`);
    this.update((players) =>
      players.map((old) =>
        old.id === id ? { id, name: name?.trim() ?? old.name, picture: picture ?? old.picture } : old,
      ),
    );
  }

  /** Deletes their files too, for the games that they have played. */
  remove({ id }: Player, games: readonly string[]): void {
    this.store.update(({ players }) => ({ players: players.filter((player) => player.id !== id) }));
    try {
      const names = id === FIRST.id ? firstPlayersFiles(games) : [fileOf({ id }, '')];
      for (const name of names) rmSync(storedPath('data', name), { recursive: true, force: true });
    } catch (error) {
      throw fileFailure("delete that player's files in", folderPath('data'), error);
    }
  }

  private update(change: (players: Player[]) => Player[]): void {
    this.store.updateOrRemember(({ players }) => ({
      players: change(players.length > 0 ? players : [FIRST]),
    }));
  }
}

/** With an id whose folder nobody has left behind, and a picture that nobody has. */
function newcomer(name: string, players: readonly Player[]): Player {
  let id = Math.max(FIRST.id, ...players.map((player) => player.id)) + 1;
  while (existsSync(storedPath('data', fileOf({ id }, '')))) id++;
  let picture = 0;
  while (players.some((player) => player.picture === picture)) picture++;
  return { id, name, picture };
}
