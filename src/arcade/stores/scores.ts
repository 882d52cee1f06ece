import { basename } from 'node:path';
import * as v from 'valibot';
import { languageName } from '../../core/locale.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import type { GameInfo } from '../game.js';
import { headerIn, splitLines } from '../rules/level-text.js';
import type { Setup } from '../rules/rules.js';
import {
  isEarlier,
  keptApart,
  LevelVersionSchema,
  type VersionOf,
  withoutEarlier,
} from './level-versions.js';
import { isSameName } from './players.js';

const ScoreSchema = v.looseObject({
  game: v.string(),
  mode: v.string(),
  score: v.number(),
  /** Empty where no name was given. */
  player: v.string(),
  at: v.pipe(v.string(), v.isoTimestamp()),
  seed: v.string(),
  assisted: v.boolean(),
  /** The round's code. */
  replay: v.optional(v.string()),
  /** For a level of the player's own: what its file held. */
  level: v.optional(LevelVersionSchema),
});

export type Score = v.InferOutput<typeof ScoreSchema>;
type Marked = { score: number; assisted?: boolean };
type Scored = Pick<GameInfo, 'id' | 'scoring' | 'isTimeTrial'>;
type Titled = Pick<GameInfo, 'modes' | 'levelTitle' | 'isTimeTrial'>;

/** How many scores are kept for each player in each mode, so that one sibling cannot push out another. */
const KEPT = 50;
/** Codes are long, so only this many best scores, and the latest, keep theirs. */
const REPLAYS_KEPT = 10;

/** The mode under which daily games with a twist are listed, since their own mode's seed deals another game. */
export const DAILY_TABLE = 'daily';

/** Each language has its own tables, such as `capitals:ru`, since 33 letters take longer to find than 26. */
export function tableOf({ mode, twist, choices }: Setup): string {
  const table = twist === undefined ? mode : DAILY_TABLE;
  return typeof choices?.language === 'string' ? `${table}:${choices.language}` : table;
}

/** The two parts of what `tableOf` gives. */
export function partsOfTable(table: string): { mode: string; language?: string } {
  const [, mode = table, language] = /^([a-z]+):([a-z]{2,3}(?:-[a-z\d]+)*)$/.exec(table) ?? [];
  return { mode, language };
}

export const SCORES_FORMAT: Format<{ scores: Score[] }> = {
  folder: 'data',
  name: 'scores.json',
  version: 1,
  schema: v.object({ scores: v.array(ScoreSchema) }),
  collections: ['scores'],
  empty: () => ({ scores: [] }),
};

/** A game as one of its tables ranks and prints scores: that of a time trial holds seconds. */
export const infoFor = <Info extends Scored>(game: Info, mode: string): Info =>
  game.isTimeTrial?.(mode) ? { ...game, scoring: 'seconds' } : game;

export function isBetter(game: Scored, score: number, other: number): boolean {
  return game.scoring === 'seconds' ? score < other : score > other;
}

/** A clean score ranks above any that had help. */
export function ranksAbove(game: Scored, entry: Marked, other: Marked): boolean {
  if (entry.score === 0) return false;
  return !entry.assisted === !other.assisted ? isBetter(game, entry.score, other.score) : !entry.assisted;
}

/** Regroups scores that are sorted best first: clean ones, then those made with help, then those of 0. */
export function ranked<Entry extends Marked>(scores: readonly Entry[]): Entry[] {
  const classOf = ({ score, assisted }: Marked): number => (score === 0 ? 2 : assisted ? 1 : 0);
  return scores.toSorted((a, b) => classOf(a) - classOf(b));
}

function bestFirst(game: Scored, scores: readonly Score[]): Score[] {
  const rank = ({ mode, score }: Score): number =>
    infoFor(game, mode).scoring === 'seconds' ? score : -score;
  return scores.filter((entry) => entry.game === game.id).sort((a, b) => rank(a) - rank(b));
}

export class Scores {
  /** By a game's id, how to ask what its level files hold. Without that, the latest score stands for the file. */
  readonly levelFiles = new Map<string, VersionOf | undefined>();

  constructor(
    readonly store: Store<{ scores: Score[] }>,
    /** A removed player's score would go to the next player of that name. */
    private readonly isPlayerRemoved = (): boolean => false,
  ) {}

  /** A game's scores sorted best first, whether or not they had help. With a mode, only that mode's. */
  of(game: Scored, mode?: string): Score[] {
    const stored = this.store.read().scores.filter((entry) => entry.game === game.id);
    const listed = keptApart(stored, this.levelFiles.get(game.id));
    return bestFirst(game, listed).filter((entry) => entry.mode === (mode ?? entry.mode));
  }

  /** What a table is called. A level of the player's own goes by its name. */
  titleOf(game: Scored & Pick<GameInfo, 'modes' | 'levelTitle'>, table: string): string {
    const mode = withoutEarlier(table);
    const level =
      this.levelFiles.get(game.id)?.(mode) ?? this.of(game, table).find((score) => score.level)?.level;
    return `${level?.name ?? modeTitle(game, mode)}${isEarlier(table) ? ', before it changed' : ''}`;
  }

  /** The scores that a screen lists: ranked, and without those of 0. */
  shown(game: Scored, mode?: string): Score[] {
    return ranked(this.of(game, mode)).filter(({ score }) => score !== 0);
  }

  /** The scores that a round is measured against. For a daily game or a time trial, they are of its seed. */
  rivalsOf(game: Scored, setup: Setup): Score[] {
    const isOneGame = setup.daily || game.isTimeTrial?.(setup.mode);
    return this.shown(game, tableOf(setup)).filter(({ seed }) => !isOneGame || seed === setup.seed);
  }

  /** The modes that have scores: the game's own in their order, then any others. */
  modesOf(game: Scored & Pick<GameInfo, 'modes'>): string[] {
    const played = new Set(this.of(game).map(({ mode }) => mode));
    const listed = game.modes.map(({ id }) => id).filter((id) => played.delete(id));
    return [...listed, ...[...played].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))];
  }

  add(game: Scored, entry: Score): void {
    if (this.isPlayerRemoved()) return;
    this.store.updateOrRemember(({ scores }) => {
      const all = [...scores, entry];
      const own = ranked(bestFirst(game, all)).filter(
        ({ mode, level, player }) =>
          mode === entry.mode &&
          level?.fingerprint === entry.level?.fingerprint &&
          isSameName(player, entry.player),
      );
      const keep = (score: Score): Score[] => {
        const place = own.indexOf(score);
        if (place >= KEPT) return [];
        return [place < REPLAYS_KEPT || score === entry ? score : { ...score, replay: undefined }];
      };
      return { scores: all.flatMap(keep) };
    });
  }

  rename(old: string, name: string): void {
    this.store.updateOrRemember(({ scores }) => ({
      scores: scores.map((score) => (isSameName(score.player, old) ? { ...score, player: name } : score)),
    }));
  }

  remove(name: string): void {
    this.store.updateOrRemember(({ scores }) => ({
      scores: scores.filter(({ player }) => !isSameName(player, name)),
    }));
  }
}

/** The name of a mode or a shipped level. A level of the player's own has none here. */
export function knownTitle(game: Pick<GameInfo, 'modes' | 'levelTitle'>, table: string): string | undefined {
  const { mode, language } = partsOfTable(table);
  if (language) return `${modeTitle(game, mode)}, ${languageName(language)}`;
  if (mode === DAILY_TABLE) return 'Daily';
  return game.modes.find(({ id }) => id === mode)?.title ?? game.levelTitle?.(mode);
}

/** A level of the player's own goes by `name`, and like any level that has none, by its file's. */
export function modeTitle(game: Titled, mode: string, name = ''): string {
  const own = name || basename(mode).replace(/\.txt$/i, '');
  return knownTitle(game, mode) ?? `${game.isTimeTrial?.(mode) ? 'Timed ' : ''}${own}`;
}

const nameIn = (level: string): string | undefined =>
  splitLines(level)
    .map(headerIn)
    .findLast((header) => header?.name === 'name')
    ?.value.trim();

/** Names a setup's mode and seed, such as `Moves · seed mint-1234`. */
export function dealText(
  game: Titled & Pick<GameInfo, 'twists'>,
  { mode, seed, twist, level = '' }: Setup,
): string {
  const title = game.twists?.find(({ id }) => id === twist)?.title;
  return title
    ? `${title} · ${seed.replace('-', ' ')}`
    : `${modeTitle(game, mode, nameIn(level))}${seed && ` · seed ${seed}`}`;
}

/** The score as text, with a `*` if it had help. */
export function markedScore(game: Scored, { score, assisted }: Marked): string {
  return `${formatScore(game, score)}${assisted ? '*' : ''}`;
}

export function formatScore(game: Scored, score: number): string {
  if (game.scoring === 'points') return String(score);
  const tenths = Math.round(score * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
