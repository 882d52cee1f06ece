import * as v from 'valibot';
import { digest } from '../../core/digest.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { Count } from '../rules/bounds.js';
import { isSameName } from './players.js';

/**
 * A name does not tell who sent a code: two friends may both be Sam, and a new player has no name. So a code also
 * holds its sender's tag, which stays the same under a new name. A code without one is known by its name alone.
 */
const FriendSchema = v.object({ friend: v.string(), tag: v.optional(v.string()) });
export type Friend = v.InferOutput<typeof FriendSchema>;

export const TAG_LENGTH = 4;

/** A player here is known by id, which outlasts a new name. */
const RivalSchema = v.union([v.object({ id: Count }), FriendSchema]);
/** A `Player` is one as it stands. */
export type Rival = v.InferOutput<typeof RivalSchema>;

const Moment = v.pipe(v.string(), v.isoTimestamp());

const ResultSchema = v.object({
  /** Names the contest. The same two rivals have at most one result with this id. */
  id: v.string(),
  game: v.string(),
  at: Moment,
  between: v.tuple([RivalSchema, RivalSchema]),
  /** The winner's place in `between`. A tie has none. */
  winner: v.optional(v.picklist([0, 1])),
});
export type Result = v.InferOutput<typeof ResultSchema>;

/** What is remembered of a round whose code was opened here, or copied here to be sent. */
const SharedRoundSchema = v.object({
  /** The digest of its code. */
  id: v.string(),
  game: v.string(),
  at: Moment,
  by: RivalSchema,
  /** Its table of scores: a mode, a level, or `daily`. */
  mode: v.string(),
  /** The date, if it is that day's daily game. */
  daily: v.optional(v.string()),
  /** For a daily game: see `variantOf`. */
  variant: v.optional(v.string()),
  /** It was not its player's first try at that game. */
  isPractice: v.optional(v.boolean()),
  score: v.optional(v.number()),
  assisted: v.optional(v.boolean()),
  /** How long a race took. */
  ticks: v.optional(Count),
  /** See `Rules.reachOf`. */
  reach: v.optional(v.number()),
  /** The ids of the players who have watched it. */
  seenBy: v.optional(v.array(Count)),
});
export type SharedRound = v.InferOutput<typeof SharedRoundSchema>;

interface RivalsFile {
  results: Result[];
  rounds: SharedRound[];
  /** Chosen at random for the first code. The tags of the players here follow from it. */
  tagSeed?: string;
}

export const RIVALS_FORMAT: Format<RivalsFile> = {
  folder: 'data',
  name: 'rivals.json',
  version: 1,
  schema: v.object({
    results: v.array(ResultSchema),
    rounds: v.array(SharedRoundSchema),
    tagSeed: v.optional(v.string()),
  }),
  collections: ['results', 'rounds'],
  empty: () => ({ results: [], rounds: [] }),
};

export interface Tally {
  won: number;
  lost: number;
  tied: number;
}

export function isSameRival(a: Rival, b: Rival): boolean {
  if ('id' in a || 'id' in b) return 'id' in a && 'id' in b && a.id === b.id;
  return a.tag === b.tag && (a.tag !== undefined || isSameName(a.friend, b.friend));
}

/** Drops a `Player`'s name and picture, which players.json keeps. */
const stored = (rival: Rival): Rival => ('id' in rival ? { id: rival.id } : rival);

const placeOf = ({ between }: Result, rival: Rival): number =>
  between.findIndex((side) => isSameRival(side, rival));

const isBetween = (result: Result, a: Rival, b: Rival): boolean =>
  placeOf(result, a) >= 0 && placeOf(result, b) === 1 - placeOf(result, a);

/** Such as `3–1`, or `3–1, 2 tied`. */
export const tallyText = ({ won, lost, tied }: Tally): string =>
  `${won}–${lost}${tied > 0 ? `, ${tied} tied` : ''}`;

/** Who beat whom, at one keyboard or by codes. All players share the file, so a contest is stored once for both. */
export class Rivals {
  constructor(
    private readonly store: Store<RivalsFile>,
    /** A removed player's game may still be open, and stores nothing more. */
    private readonly isPlayerRemoved = (): boolean => false,
  ) {}

  /** What a player here signs their codes with. It says nothing of them or their machine. */
  tagOf({ id }: { id: number }): string {
    const withSeed = (file: RivalsFile): RivalsFile => ({ tagSeed: digest(String(Math.random())), ...file });
    const seed = this.store.read().tagSeed ?? this.store.updateOrRemember(withSeed).tagSeed;
    return digest(`${seed} ${id}`).slice(0, TAG_LENGTH);
  }

  /** Everyone whose code was opened here, in the order of their first, and under the name that they last gave. */
  friends(): Friend[] {
    const friends: Friend[] = [];
    for (const { by } of this.store.read().rounds) {
      if ('id' in by) continue;
      const place = friends.findIndex((known) => isSameRival(known, by));
      if (place < 0) friends.push(by);
      else if (by.friend) friends[place] = by;
    }
    return friends;
  }

  /** Stores a result, unless these two have one with its id already. */
  record(result: Result): void {
    if (this.isPlayerRemoved()) return;
    const [a, b] = result.between;
    this.store.updateOrRemember((file) =>
      file.results.some((old) => old.id === result.id && isBetween(old, a, b))
        ? file
        : { ...file, results: [...file.results, { ...result, between: [stored(a), stored(b)] }] },
    );
  }

  /** The results between two rivals, oldest first. */
  results(a: Rival, b: Rival): Result[] {
    return this.store.read().results.filter((result) => isBetween(result, a, b));
  }

  result(id: string, a: Rival, b: Rival): Result | undefined {
    return this.results(a, b).find((result) => result.id === id);
  }

  /** How `own` has done against `other`: in one game, or else in all. */
  tally(own: Rival, other: Rival, game?: string): Tally {
    const tally = { won: 0, lost: 0, tied: 0 };
    for (const result of this.results(own, other)) {
      if (game !== undefined && result.game !== game) continue;
      tally[result.winner === undefined ? 'tied' : result.winner === placeOf(result, own) ? 'won' : 'lost']++;
    }
    return tally;
  }

  /** Everyone with whom `own` has a result, the latest first. */
  opponentsOf(own: Rival): Rival[] {
    const opponents: Rival[] = [];
    for (const result of this.store.read().results.toReversed()) {
      const place = placeOf(result, own);
      const other = result.between[1 - place];
      if (place >= 0 && !opponents.some((known) => isSameRival(known, other))) opponents.push(other);
    }
    return opponents;
  }

  /** Stores a round, unless it is known already. */
  noteRound(round: SharedRound): void {
    if (this.isPlayerRemoved()) return;
    this.store.updateOrRemember((file) =>
      file.rounds.some(({ id }) => id === round.id)
        ? file
        : { ...file, rounds: [...file.rounds, { ...round, by: stored(round.by) }] },
    );
  }

  round(id: string): SharedRound | undefined {
    return this.store.read().rounds.find((round) => round.id === id);
  }

  noteSeen(id: string, player: { id: number }): void {
    const seen = (round: SharedRound): SharedRound =>
      round.id === id ? { ...round, seenBy: [...new Set([...(round.seenBy ?? []), player.id])] } : round;
    this.store.updateOrRemember((file) => ({ ...file, rounds: file.rounds.map(seen) }));
  }

  /** Whether the player has watched anyone's round of a day's daily game. */
  hasSeenDaily(player: { id: number }, game: string, date: string): boolean {
    return this.store
      .read()
      .rounds.some(
        (round) => round.game === game && round.daily === date && round.seenBy?.includes(player.id),
      );
  }

  /** The rounds of a game that came from friends, in the order in which they were opened. */
  friendsRounds(game: string): SharedRound[] {
    return this.store.read().rounds.filter((round) => round.game === game && 'friend' in round.by);
  }

  /** Removes someone's rounds, and their results with everyone. */
  forget(rival: Rival): void {
    this.store.updateOrRemember((file) => {
      const results = file.results.filter((result) => placeOf(result, rival) < 0);
      const rounds = file.rounds.filter(({ by }) => !isSameRival(by, rival));
      const isSame = results.length === file.results.length && rounds.length === file.rounds.length;
      return isSame ? file : { ...file, results, rounds };
    });
  }
}
