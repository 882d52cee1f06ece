import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Failure, orElse } from '../../../core/failure.js';
import { readStart } from '../../../storage/files.js';
import { readCsv } from './rules/csv.js';
import { readJson } from './rules/json.js';
import type { ExportedFile } from './rules/row.js';
import type { DateOrder } from './rules/sheet-times.js';

/** Thirty entries a day for ten years come to about 20 MB in the wordiest format. */
const MAX_MEGABYTES = 50;

function textOf(bytes: Buffer): string {
  if (bytes.length > MAX_MEGABYTES * 1e6)
    throw new Failure(`it is larger than ${MAX_MEGABYTES} MB. Export a few years at a time.`);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Failure('it is not text in UTF-8. In a spreadsheet, save it as "CSV UTF-8".');
  }
}

function exportIn(text: string, now: number, order?: DateOrder): ExportedFile {
  if (text.trim() === '') throw new Failure('it is empty.');
  const file = /^\s*[[{]/.test(text) ? readJson(text) : readCsv(text, now, order);
  if (!file) {
    throw new Failure(
      'it is not what "timew export", "teabreak log --json" or "teabreak stats --csv" prints, ' +
        'nor a detailed report of Toggl Track, which has the columns "Start date" and "Start time".',
    );
  }
  const { rows, skipped } = file;
  if (rows.length === 0 && skipped.length > 0 && skipped.every(({ reason }) => reason === 'unreadable'))
    throw new Failure(`none of its rows can be read. Row ${skipped[0].row}: ${skipped[0].message}`);
  return file;
}

/** Reads an exported file, and tells its format from its content. Throws a Failure. */
export function readExport(path: string, now: number, order?: DateOrder): ExportedFile {
  const bytes = readStart(path, MAX_MEGABYTES * 1e6 + 1);
  return orElse(
    () => exportIn(textOf(bytes), now, order),
    ({ message }) => {
      throw new Failure(`Cannot import ${path}: ${message}`);
    },
  );
}
