import * as v from 'valibot';
import { causeOf } from '../core/failure.js';

/** `config` is edited by people, `data` is what they would miss, `cache` can be made again. */
export type Folder = 'config' | 'data' | 'cache';

/** A file's JSON object without its `version`, not yet checked. */
export type Fields = Record<string, unknown>;

export interface Format<T extends object> {
  folder: Folder;
  name: string;
  /** Written to the file as `version`, beside the fields of `T`. */
  version: number;
  /** Step N turns the fields of version N into those of N + 1. If one throws, the file counts as damaged. */
  migrations?: Record<number, (older: Fields) => Fields>;
  schema: v.GenericSchema<unknown, T>;
  /** The lists and records in which a bad entry costs only itself, as dotted paths. `*` is any key. */
  collections?: string[];
  empty: () => T;
  /** People edit it, so it is indented, and one that cannot be read is left for them to mend. */
  handEdited?: boolean;
}

export type Reading<T> =
  | { kind: 'whole'; value: T }
  | { kind: 'partial'; value: T; cause: string; badEntries: number }
  | { kind: 'damaged'; cause: string }
  | { kind: 'newer'; version: number };

type Issue = v.BaseIssue<unknown>;

const STRAY_TOKEN = /^Unexpected token '.+?'/s;

function syntaxError(text: string): string {
  try {
    JSON.parse(text);
    return '';
  } catch (error) {
    return causeOf(error);
  }
}

/**
 * V8's complaint with a line number. It gives a position for most mistakes, but none for a stray token,
 * such as `yes` in `{"mute": yes}`. That one lies at the end of the shortest start of the text that has it.
 */
function syntaxCause(text: string): string {
  const message = syntaxError(text);
  const token = STRAY_TOKEN.exec(message)?.[0];
  let end = Number(/at position (\d+)/.exec(message)?.[1] ?? text.length);
  for (let start = 0; token && start < end;) {
    const middle = (start + end) >> 1;
    if (STRAY_TOKEN.test(syntaxError(text.slice(0, middle + 1)))) end = middle;
    else start = middle + 1;
  }
  const complaint = token ?? message.replace(/( in JSON)? at position.*/s, '');
  return `line ${text.trimEnd().slice(0, end).split('\n').length}: ${complaint.replace(/\s+/g, ' ')}`;
}

const issueCause = (issue: Issue): string => `${v.getDotPath(issue)}: ${issue.message}`;

/** The innermost entry of a collection that holds the issue. */
function entryAround({ path }: Issue, collections: string[]): v.IssuePathItem | undefined {
  return path?.findLast((_, depth) =>
    collections
      .map((collection) => collection.split('.'))
      .some((keys) => keys.length === depth && keys.every((key, at) => key === '*' || key === path[at].key)),
  );
}

/** Takes the entries out of their collections, and gives how many there were. */
function removeEntries(entries: v.IssuePathItem[]): number {
  const badKeys = new Map<unknown, Set<unknown>>();
  for (const { input, key } of entries) badKeys.set(input, (badKeys.get(input) ?? new Set()).add(key));
  let count = 0;
  for (const [collection, keys] of badKeys) {
    count += keys.size;
    if (Array.isArray(collection))
      for (const index of [...keys].reverse()) collection.splice(Number(index), 1);
    else for (const key of keys) Reflect.deleteProperty(collection as Fields, String(key));
  }
  return count;
}

function check<T extends object>({ schema, collections = [] }: Format<T>, fields: Fields): Reading<T> {
  const result = v.safeParse(schema, fields, { abortEarly: collections.length === 0 });
  if (result.success) return { kind: 'whole', value: result.output };
  const badEntries = removeEntries(result.issues.flatMap((issue) => entryAround(issue, collections) ?? []));
  const rest = v.safeParse(schema, fields, { abortEarly: true });
  return rest.success
    ? { kind: 'partial', value: rest.output, cause: issueCause(result.issues[0]), badEntries }
    : { kind: 'damaged', cause: issueCause(rest.issues[0]) };
}

function migrate<T extends object>(format: Format<T>, fields: Fields, version: number): Fields {
  if (version === format.version) return fields;
  return migrate(format, format.migrations?.[version]?.(fields) ?? fields, version + 1);
}

/** What a file's bytes hold, in today's version. A file that names no version is of the first. */
export function decodeFile<T extends object>(format: Format<T>, bytes: Buffer | undefined): Reading<T> {
  if (!bytes) return { kind: 'whole', value: format.empty() };
  let text = '';
  let json: unknown;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    json = JSON.parse(text);
  } catch (error) {
    return { kind: 'damaged', cause: error instanceof SyntaxError ? syntaxCause(text) : 'it is not UTF-8' };
  }
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    return { kind: 'damaged', cause: 'it is not a JSON object' };
  const { version: written, ...fields } = json as Fields;
  const version = Math.max(1, Math.ceil(Number(written)) || 1);
  if (version > format.version) return { kind: 'newer', version };
  try {
    return check(format, migrate(format, fields, version));
  } catch (error) {
    return { kind: 'damaged', cause: `it is not in format ${version}: ${causeOf(error)}` };
  }
}

export function encodeFile<T extends object>({ version, handEdited }: Format<T>, value: T): string {
  return `${JSON.stringify({ version, ...value }, null, handEdited ? 2 : undefined)}\n`;
}
