import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';

/** A daily game that was tried. `result` is that of the first try, if it reached one. */
const DaySchema = v.object({
  isFinished: v.optional(v.boolean()),
  result: v.optional(v.object({ score: v.number(), assisted: v.boolean(), variant: v.optional(v.string()) })),
});
export type DailyAttempt = v.InferOutput<typeof DaySchema>;

const PlayedSchema = v.object({
  lastGame: v.optional(v.string()),
  lastModes: v.record(v.string(), v.string()),
  /** For each game, the dates whose daily game was played on its day and finished. */
  dailies: v.record(v.string(), v.array(v.string())),
  days: v.optional(v.record(v.string(), v.record(v.string(), DaySchema))),
});

type PlayedFile = v.InferOutput<typeof PlayedSchema>;

export const PLAYED_FORMAT: Format<PlayedFile> = {
  folder: 'data',
  name: 'played.json',
  version: 1,
  schema: PlayedSchema,
  collections: ['lastModes', 'dailies', 'dailies.*', 'days', 'days.*'],
  empty: () => ({ lastModes: {}, dailies: {} }),
};

/** What one player has played: the last game, the last mode of each game, and the daily games. */
export class PlayHistory {
  constructor(private readonly store: Store<PlayedFile>) {}

  lastGame(): string | undefined {
    return this.store.read().lastGame;
  }

  games(): string[] {
    const { lastModes, dailies, days } = this.store.read();
    return Object.keys({ ...lastModes, ...dailies, ...days });
  }

  lastMode(game: string): string | undefined {
    return this.store.read().lastModes[game];
  }

  /** Notes the last game and its mode. A daily game gives no mode, and leaves the last one as it was. */
  note(game: string, mode = this.lastMode(game)): void {
    if (this.lastGame() === game && this.lastMode(game) === mode) return;
    this.store.updateOrRemember((played) => ({
      ...played,
      lastGame: game,
      lastModes: mode === undefined ? played.lastModes : { ...played.lastModes, [game]: mode },
    }));
  }

  dailies(game: string): readonly string[] {
    return this.store.read().dailies[game] ?? [];
  }

  /** Undefined for a day that was not tried. Release 0.1.0 kept only the dates. */
  day(game: string, date: string): DailyAttempt | undefined {
    const day = this.store.read().days?.[game]?.[date];
    return this.dailies(game).includes(date) ? { ...day, isFinished: true } : day;
  }

  noteTry(game: string, date: string): void {
    if (!this.day(game, date)) this.store.updateOrRemember((played) => withDay(played, game, date, {}));
  }

  noteFinish(game: string, date: string, { isLate, result }: DailyAttempt & { isLate?: boolean }): void {
    this.store.updateOrRemember((played) => {
      const dates = new Set([...(played.dailies[game] ?? []), ...(isLate ? [] : [date])]);
      const dailies = { ...played.dailies, [game]: [...dates] };
      return withDay({ ...played, dailies }, game, date, { isFinished: true, result });
    });
  }
}

function withDay(played: PlayedFile, game: string, date: string, day: DailyAttempt): PlayedFile {
  const days = played.days?.[game];
  return { ...played, days: { ...played.days, [game]: { ...days, [date]: { ...days?.[date], ...day } } } };
}
