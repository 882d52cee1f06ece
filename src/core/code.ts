import { deflateSync, inflateSync } from 'node:zlib';
import { errorCode, Failure } from './failure.js';

/**
 * A code is one line of text that holds a round, a level or a pack of levels, to be pasted into a chat. This file is its envelope,
 * and knows nothing of the bytes inside. The bytes of "hi" as a level are:
 *
 *     tea level 1 eNrLyAQAATsA0g
 *         kind  |  the bytes as a zlib stream, in base64url
 *               version
 *
 * A real code has no spaces. It has only letters and digits, because chat programs read other characters as
 * markup. So base64url's `-` and `_` are written `Z1` and `Z2`, and `Z` itself `Z0`. A reader can then drop
 * everything else, such as the line ends and `>` marks of a quoted mail. Words after the code do no harm, since
 * a zlib stream marks its own end, and its checksum shows a code that was damaged.
 */
export type CodeKind = 'round' | 'level' | 'pack';

const VERSION = 1;
/** The limit for a pasted text, which includes any words around the code. */
export const MOST_CODE_CHARACTERS = 100_000;
export const MOST_CODE_BYTES = 1_000_000;

const PREFIX = /tea(round|level|pack)\d/;
/** A zlib stream begins with one of four pairs of letters. They tell a code from words such as "tea round 2". */
const START = new RegExp(`${PREFIX.source}e[AFJN]`, 'g');
const OPENED_BY = { round: 'teabreak replay', level: 'teabreak level add', pack: 'teabreak level add' };
/** base64url's two marks, and the letter that escapes them. */
const ESCAPED = 'Z-_';

const lettersAndDigits = (text: string): string => text.replace(/[^A-Za-z0-9]/g, '');

/** Whether an argument is a code, whole or not, and so no file's name. */
export function looksLikeCode(text: string): boolean {
  return lettersAndDigits(text).search(START) >= 0;
}

export interface FoundCode {
  kind: CodeKind;
  /** The code without its wrapping, and the letters of whatever follows it up to the next code. */
  text: string;
}

/** The codes in a text, in order. They may be wrapped, quoted, among other words, cut short or damaged. */
export function findCodes(text: string): FoundCode[] {
  if (text.length > MOST_CODE_CHARACTERS)
    throw new Failure(`That is too long for a code. The limit is ${MOST_CODE_CHARACTERS} characters.`);
  const letters = lettersAndDigits(text);
  const starts = [...letters.matchAll(START)];
  // A prefix that is written as one word is no chance, so what follows it is reported as a bad code.
  const bare = starts.length === 0 && PREFIX.exec(text);
  if (bare) return [{ kind: bare[1] as CodeKind, text: lettersAndDigits(text.slice(bare.index)) }];
  return starts.map((start, place) => ({
    kind: start[1] as CodeKind,
    text: letters.slice(start.index, starts[place + 1]?.index),
  }));
}

/** Throws a Failure where `readCode` would refuse the result for its size. */
export function writeCode(kind: CodeKind, bytes: Uint8Array): string {
  const body = deflateSync(bytes, { level: 9 })
    .toString('base64url')
    .replace(/[Z_-]/g, (mark) => `Z${ESCAPED.indexOf(mark)}`);
  // Half of the limit is kept for the line ends and quote marks that a mail may add.
  if (bytes.length > MOST_CODE_BYTES || body.length > MOST_CODE_CHARACTERS / 2)
    throw new Failure(`This ${kind} is too large for a code.`);
  return `tea${kind}${VERSION}${body}`;
}

/** The bytes of the first code of a kind in a text. Throws a Failure. */
export function readCode(kind: CodeKind, text: string): Buffer {
  const found = findCodes(text);
  if (found.length === 0)
    throw new Failure(`That is not a ${kind}'s code. One begins with "tea${kind}${VERSION}".`);
  const code = found.find((one) => one.kind === kind)?.text.slice(`tea${kind}`.length);
  if (!code) throw new Failure(`That is a ${found[0].kind}'s code, for "${OPENED_BY[found[0].kind]}".`);
  if (Number(code[0]) > VERSION) throw new Failure('That code is from a newer teabreak. Update to open it.');
  const body = code.slice(1).replace(/Z([0-2])/g, (_, place) => ESCAPED[place]);
  try {
    return inflateSync(Buffer.from(body, 'base64url'), { maxOutputLength: MOST_CODE_BYTES });
  } catch (error) {
    throw new Failure(describeInflateError(error), { cause: error });
  }
}

function describeInflateError(error: unknown): string {
  if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE')
    return `That code holds too much. The limit is ${MOST_CODE_BYTES} bytes.`;
  const fault = errorCode(error) === 'Z_BUF_ERROR' ? 'is cut short' : 'is damaged, or a part is missing';
  return `That code ${fault}. Copy all of it again.`;
}
