import * as v from 'valibot';
import { isDate } from '../../../../core/calendar.js';
import { causeOf, Failure } from '../../../../core/failure.js';
import { localDate } from '../../../../core/local-date.js';
import { timeOfDayText } from '../../../timer/rules/duration.js';
import { totalMs, type Stretch } from '../../../timer/rules/timer.js';
import { taskOfTags } from '../../rules/imported-tags.js';
import { quoted, readRows, rowText, StillRunning, type ExportedFile, type Row } from './row.js';

/** timew writes `20270105T093000Z`, and we write `2027-01-05T09:30:00.000Z`. */
const INSTANT = /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d):?(\d\d):?(\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d)$/;

const TEXT = v.nullish(v.string(), '');
const TAGS = v.nullish(v.array(v.string()), []);
const TIMEW_INTERVAL = v.object({ start: v.string(), end: TEXT, tags: TAGS, annotation: TEXT });
const OWN_ENTRY = v.object({
  start: v.string(),
  end: v.string(),
  focusSeconds: v.pipe(v.number(), v.minValue(0)),
  pauses: v.optional(v.array(v.object({ start: v.string(), end: v.string() })), []),
  task: TEXT,
  note: TEXT,
  tags: TAGS,
});

function checked<T>(schema: v.GenericSchema<unknown, T>, item: unknown): T {
  const { success, output, issues } = v.safeParse(schema, item, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new Failure(field ? `Its "${field}" is missing or of the wrong kind.` : 'It is not an object.');
}

function instantOf(text: string): number {
  const iso = INSTANT.test(text) ? text.replace(INSTANT, '$1-$2-$3T$4:$5:$6$7') : '';
  const instant = Date.parse(iso);
  if (instant > 0 && isDate(iso.slice(0, 10))) return instant;
  throw new Failure(`${quoted(text)} is not a time with its zone, such as 2027-01-05T09:30:00Z.`);
}

function timewRow(item: unknown): Omit<Row, 'number'> {
  const { start, end, tags, annotation } = checked(TIMEW_INTERVAL, item);
  const from = instantOf(start);
  if (end === '') throw new StillRunning(`${localDate(from)} ${timeOfDayText(from)}`);
  const to = instantOf(end);
  if (to < from) throw new Failure('It ends before it begins.');
  return { stretches: [[from, to]], lengthMs: to - from, ...rowText(taskOfTags(tags), annotation, tags) };
}

function ownRow(item: unknown): Omit<Row, 'number'> {
  const { start, end, focusSeconds, pauses, task, note, tags } = checked(OWN_ENTRY, item);
  const edges = [start, ...pauses.flatMap((pause) => [pause.start, pause.end]), end].map(instantOf);
  if (edges.some((edge, index) => edge < edges[index - 1])) throw new Failure('It ends before it begins.');
  const stretches = edges.flatMap((from, index): Stretch[] => (index % 2 ? [] : [[from, edges[index + 1]]]));
  // `focusSeconds` is rounded, so the times are more exact, unless they hide a pause.
  const hiddenMs = totalMs(stretches) - focusSeconds * 1000;
  if (hiddenMs <= -1000) throw new Failure('Its focusSeconds are more than its start and end allow.');
  const lengthMs = hiddenMs < 1000 ? totalMs(stretches) : Math.round(focusSeconds * 1000);
  return { stretches, lengthMs, isOwn: true, ...rowText(task, note, tags) };
}

/** Reads what `timew export` or `log --json` printed. Gives undefined for other JSON. Throws a Failure. */
export function readJson(text: string): ExportedFile | undefined {
  let items: unknown;
  try {
    items = JSON.parse(text);
  } catch (error) {
    throw new Failure(`its JSON is damaged or cut short (${causeOf(error).replace(/\s+/g, ' ')}).`);
  }
  if (!Array.isArray(items)) return undefined;
  if (items.some((item) => item?.focusSeconds !== undefined))
    return { format: 'teabreak', ...readRows(items, ownRow) };
  if (items.length === 0 || items.some((item) => /^\d{8}T/.test(item?.start)))
    return { format: 'timewarrior', ...readRows(items, timewRow) };
  return undefined;
}
