import { localDate } from '../../core/local-date.js';
import { timeOfDayText } from '../timer/rules/duration.js';
import type { Conflict, EntryVersion, History } from './history.js';
import { entryText, type HistoryChange } from './rules/entries.js';
import { within, type Period } from './rules/period.js';

/** Those of which any version lies in the period. */
export const conflictsIn = (history: History, period: Period): Conflict[] =>
  history
    .conflicts(period.start)
    .filter(({ standing, others }) =>
      [standing, ...others].some(({ entry }) => entry && within([entry], period).length > 0),
    );

/** The change that makes another version stand. */
export const restoration = ({ standing }: Conflict, other: EntryVersion): HistoryChange => ({
  removed: standing.entry ? [standing.entry] : [],
  added: other.entry ? [other.entry] : [],
});

export const versionText = ({ entry }: EntryVersion): string =>
  entry ? entryText(entry) + (entry.note ? ` (${entry.note})` : '') : 'deleted';

export const authorText = ({ machine, at }: EntryVersion): string =>
  at === undefined ? 'from an earlier teabreak' : `by ${machine}, ${localDate(at)} ${timeOfDayText(at)}`;
