import { CsvError, parse } from 'csv-parse/sync';
import { Failure, orElse } from '../../../../core/failure.js';
import { spanText } from '../../../timer/rules/duration.js';
import { MINUTE_MS, type Stretch } from '../../../timer/rules/timer.js';
import { withProjects } from '../../rules/imported-tags.js';
import { quoted, readRows, rowText, StillRunning, type ExportedFile, type Row } from './row.js';
import { dateOrderOf, hasSeconds, timeReader, type DateOrder } from './sheet-times.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may be, below a title that someone added. */
const HEADER_ROWS = 20;

/** A row's cell in the first of these columns that the file has, or undefined if it has none of them. */
type Cells = (...columns: string[]) => string | undefined;
type TimeReader = ReturnType<typeof timeReader>;

interface Layout {
  format: ExportedFile['format'];
  /** The columns by which it is known. */
  columns: string[];
  /** The start and the end, each as a date and a time. */
  times(cell: Cells): string[];
  read(cell: Cells, times: string[], readTime: TimeReader): Omit<Row, 'number'>;
}

const columnKey = (heading: string): string => heading.toLowerCase().replace(/[\s_]/g, '');

/** The length that the file gives decides between the two meanings of a time that daylight saving repeats. */
function stretchOf([start, end]: string[], readTime: TimeReader, lengthMs?: number): Stretch {
  const [starts, ends] = [readTime(start), readTime(end)];
  const all = starts.flatMap((from) => ends.flatMap((to): Stretch[] => (from <= to ? [[from, to]] : [])));
  if (all.length === 0) throw new Failure('It ends before it begins.');
  if (all.length === 1) return all[0];
  const fitting = all.filter(([from, to]) => Math.abs(to - from - (lengthMs ?? NaN)) <= MINUTE_MS);
  if (fitting.length === 1) return fitting[0];
  throw repeatedTime(starts.length > 1 ? start : end);
}

const repeatedTime = (text: string): Failure =>
  new Failure(
    `${quoted(text)} came twice, as daylight saving ended. Write its offset after the time, such as +02:00.`,
  );

/** Toggl writes `1:02:03`, unless the user has chosen one of its other styles, which we do not need. */
function togglDuration(text = ''): number | undefined {
  const [, hours, minutes, seconds] = /^(\d+):(\d\d):(\d\d)$/.exec(text)?.map(Number) ?? [];
  return hours === undefined ? undefined : ((hours * 60 + minutes) * 60 + seconds) * 1000;
}

/** Older reports have "End date" and empty cells. Newer ones have "Stop date", and a dash in an empty cell. */
const TOGGL: Layout = {
  format: 'toggl',
  columns: ['startdate', 'starttime'],
  times: (cell) =>
    [
      [cell('startdate'), cell('starttime')],
      [cell('enddate', 'stopdate'), cell('endtime', 'stoptime')],
    ].map((parts) => parts.filter((part) => part && part !== '-').join(' ')),
  read(cell, times, readTime) {
    const text = (column: string): string => (cell(column) ?? '').replace(/^-$/, '');
    if (cell('enddate', 'stopdate') === undefined || cell('endtime', 'stoptime') === undefined)
      throw new Failure('The file lacks the column "Stop date" or "Stop time". Export it with both.');
    if (times[1] === '' && readTime(times[0])) throw new StillRunning(times[0]);
    const durationMs = togglDuration(cell('duration'));
    const [from, to] = stretchOf(times, readTime, durationMs);
    const words = [...new Set([text('task'), text('description')])].filter(Boolean).join(': ');
    const tags = [...text('tags').split(','), /^(yes|true)$/i.test(text('billable')) ? 'billable' : ''];
    const differs = durationMs !== undefined && Math.abs(to - from - durationMs) >= MINUTE_MS;
    return {
      stretches: [[from, to]],
      lengthMs: to - from,
      ...rowText(withProjects(words, [text('client'), text('project')]), '', tags),
      ...(differs && {
        warning: `Its duration is ${spanText(durationMs)}, but its times give ${spanText(to - from)}, which counts.`,
      }),
    };
  },
};

/** They are whole, so a mark before three digits can only part the thousands. */
function wholeSeconds(text = ''): number {
  const digits = /^(\d+|\d{1,3}(?:[,.'’\s]\d{3})+)(?:[.,]00?)?$/.exec(text)?.[1];
  if (digits === undefined) throw new Failure(`${quoted(text)} is not a whole number of seconds.`);
  return Number(digits.replace(/\D/g, ''));
}

const OWN: Layout = {
  format: 'teabreak',
  columns: ['start', 'end', 'focusseconds'],
  times: (cell) => [cell('start') ?? '', cell('end') ?? ''],
  read(cell, times, readTime) {
    // Our export puts an apostrophe before what a spreadsheet would take for a formula.
    const text = (column: string): string => (cell(column) ?? '').replace(/^'(?=\s*[=+\-@])/, '');
    const lengthMs = wholeSeconds(cell('focusseconds')) * 1000;
    const [from, to] = stretchOf(times, readTime, lengthMs);
    // The times are rounded down, to the minute if a spreadsheet has saved them, and the length may be rounded up.
    const slackMs = (hasSeconds(times[1]) ? 1000 : MINUTE_MS) + 1000;
    if (lengthMs > to - from + slackMs)
      throw new Failure('Its focusSeconds are more than its start and end allow.');
    const stretches: Stretch[] = [[from, to]];
    return {
      stretches,
      lengthMs,
      slackMs,
      isOwn: true,
      ...rowText(text('task'), text('note'), text('tags').split(',')),
    };
  },
};

function recordsOf(text: string, delimiter: string, to?: number): string[][] {
  try {
    return parse(text, {
      delimiter,
      to,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Failure(`its CSV is damaged in row ${Number(error.records) + 1} (${error.message}).`);
  }
}

/** A team's report would put other people's hours on the user's bill. */
function checkOnePerson(rows: readonly (Cells | undefined)[]): void {
  const people = new Set(rows.map((cell) => cell?.('email', 'user', 'member')).filter(Boolean));
  if (people.size < 2) return;
  const some = [...people].slice(0, 2).map(quoted).join(' and ');
  throw new Failure(`it has the time of ${people.size} people, such as ${some}. Export only your own.`);
}

function readTable(
  records: string[][],
  headerIndex: number,
  layout: Layout,
  now: number,
  order?: DateOrder,
): ExportedFile {
  const header = records[headerIndex].map(columnKey);
  const width = header.findLastIndex(Boolean) + 1;
  const isData = (record: string[], index: number): boolean =>
    index > headerIndex &&
    record.some((cell) => cell.trim() !== '') &&
    // Two exports that were joined have the header twice.
    !layout.columns.every((column) => columnKey(record[header.indexOf(column)] ?? '') === column);
  const rows = records.map((record, index): Cells | undefined => {
    if (!isData(record, index)) return undefined;
    return (...columns) => {
      const column = columns.find((name) => header.includes(name));
      return column && (record[header.indexOf(column)] ?? '').trim().replace(/[\u00a0\u202f]/g, ' ');
    };
  });
  const times = rows.map((cell) => (cell ? layout.times(cell) : []));
  const readTime = timeReader(order ?? dateOrderOf(times, now));
  const result = readRows(rows, (cell, index) => {
    if (records[index].slice(width).some((extra) => cell && extra.trim() !== ''))
      throw new Failure('It has more cells than the header. Does a text with a comma lack its quotes?');
    return cell && layout.read(cell, times[index], readTime);
  });
  checkOnePerson(result.rows.map(({ number }) => rows[number - 1]));
  return { format: layout.format, hasLocalTimes: true, ...result };
}

/** Reads Toggl Track's detailed report, or what `stats --csv` printed. Gives undefined for other text. Throws a Failure. */
export function readCsv(text: string, now: number, order?: DateOrder): ExportedFile | undefined {
  for (const delimiter of DELIMITERS) {
    for (let index = 0; index < HEADER_ROWS; index++) {
      // Only as far as this row, so that damage further down is reported as that, and not as an unknown format.
      const keys = orElse(() => recordsOf(text.slice(0, 65_536), delimiter, index + 1))?.[index]?.map(
        columnKey,
      );
      const layout = [OWN, TOGGL].find(({ columns }) => columns.every((column) => keys?.includes(column)));
      if (layout) return readTable(recordsOf(text, delimiter), index, layout, now, order);
    }
  }
  return undefined;
}
