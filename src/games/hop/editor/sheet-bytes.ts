import { wideEncodingOf } from '../../../arcade/level-file.js';
import { linesOf, type Sheet, sheetOf, textOf } from './rules/sheet.js';

const BOM = '\uFEFF';

export function decodeSheet(bytes: Buffer): Sheet {
  const wide = wideEncodingOf(bytes);
  if (wide) return sheetOf(linesOf(new TextDecoder(wide).decode(bytes)), wide, true);
  const hasBom = bytes.toString('utf8', 0, 3) === BOM;
  // Split before decoding, so that a comment in some other encoding can be written back as it was.
  const lines = linesOf(bytes.toString('latin1', hasBom ? 3 : 0)).map(({ text, end }) => {
    const own = Buffer.from(text, 'latin1');
    return { text: own.toString(), end, bytes: own };
  });
  return sheetOf(lines, 'utf-8', hasBom);
}

export function encodeSheet(sheet: Sheet): Buffer {
  const { encoding, hasBom, lines } = sheet;
  if (encoding === 'utf-8') {
    const parts = lines.flatMap(({ text, end, bytes }) => [bytes ?? Buffer.from(text), Buffer.from(end)]);
    return Buffer.concat([Buffer.from(hasBom ? BOM : ''), ...parts]);
  }
  const bytes = Buffer.from(BOM + textOf(sheet), 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
