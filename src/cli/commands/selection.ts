import { calendarOf, type Calendar } from '../../study/history/rules/days.js';
import { narrowed } from '../../study/history/rules/narrowing.js';
import { countedOnce } from '../../study/history/rules/overlaps.js';
import { ALL_TIME, datesOf, within, type Period } from '../../study/history/rules/period.js';
import { tallyOf, type LoggedEntry } from '../../study/history/rules/stats.js';
import { underWayText } from '../../study/history/rules/under-way.js';
import type { StudyData } from '../../study/study-data.js';
import { spanText } from '../../study/timer/rules/duration.js';
import { printable } from '../../terminal/printable.js';
import { rangeOf, type RangeOptions } from './range.js';

/** The part of the record that the words and the range of `log`, `stats` or `report` pick out. */
export class Selection {
  readonly now: number;
  readonly calendar: Calendar;
  readonly words: readonly string[];
  readonly range?: Period;
  private entries?: LoggedEntry[];

  /** Throws a Failure. */
  constructor(
    private readonly data: StudyData,
    words: readonly string[],
    options: RangeOptions,
  ) {
    // In `--month +acme`, commander takes the project for the month.
    const swallowed = typeof options.month === 'string' && /^[+@]/.test(options.month) ? [options.month] : [];
    this.now = data.clock.now();
    this.calendar = calendarOf(data.settings.read());
    this.words = [...words, ...swallowed].filter((word) => word.trim() !== '');
    this.range = rangeOf(
      swallowed.length > 0 ? { ...options, month: true } : options,
      this.now,
      this.calendar,
    );
    // Logs a phase that ended while nothing was watching.
    data.timer.sync();
  }

  get period(): Period {
    return this.range ?? ALL_TIME;
  }

  /** Every entry that touches the range, whole and whatever its words, and perhaps more. */
  all(): LoggedEntry[] {
    return (this.entries ??= this.data.history.since(this.period.start));
  }

  /** What the words and the range leave of the entries. */
  of<S extends LoggedEntry>(entries: readonly S[]): S[] {
    return within(narrowed(entries, this.words), this.period);
  }

  /** The selected time, with none of it twice. */
  counted(): LoggedEntry[] {
    return this.of(countedOnce(this.all()));
  }

  /** Names selected time that is left out because an earlier entry has it too. Empty if there is none. */
  overlapRemark(): string {
    const ms = tallyOf(this.of(this.all())).focusMs - tallyOf(this.counted()).focusMs;
    if (ms === 0) return '';
    return `Logged twice: ${spanText(ms)}. It counts only for the entry that began first. In the timeline, x mends it.`;
  }

  /** A report holds only what is logged, so this names a focus that is still running. Empty if there is none. */
  underWayRemark(): string {
    const underWay = underWayText(this.data.timer.read(), this.period, this.now, this.words);
    return underWay && `Not counted yet: ${underWay}. It is logged when the focus ends.`;
  }
}

/** The days of the range, such as `2027-01-01 to 2027-01-31`. Undefined if there is no range. */
export function rangeText({ range, calendar }: Selection): string | undefined {
  if (!range) return undefined;
  const [first, last] = datesOf(range, calendar);
  return range.start === 0 ? `up to ${last}` : [...new Set([first, last])].join(' to ');
}

/** It names the range, or the first day of a month would look as if the record were lost. */
export function nothingText(selection: Selection): string {
  const { words, range } = selection;
  const wanted = words.length > 0 ? ` for "${printable(words.join(' '))}"` : '';
  return `Nothing is logged${wanted}${range ? ` (${rangeText(selection)})` : ''}.`;
}
