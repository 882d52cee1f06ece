import { deflateSync, inflateSync } from 'node:zlib';
import { errorCode, Failure } from './failure.js';

/**
 * A code is one line of text that holds a round or a level, to be pasted into a chat. This file is its envelope,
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

const START = /tea(round|level|pack)(\d)/;
const OPENED_BY = { round: 'teabreak replay', level: 'teabreak level add', pack: 'teabreak level add' };
/** base64url's two marks, and the letter that escapes them. */
const ESCAPED = 'Z-_';

const lettersAndDigits = (text: string): string => text.replace(/[^A-Za-z0-9]/g, '');

/** Whether an argument is a code, whole or not, and so no file's name. */
export function looksLikeCode(text: string): boolean {
  return /tea(round|level|pack)\de/.test(lettersAndDigits(text));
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

/** The bytes of the first code in a text, which may be wrapped, quoted or among other words. Throws a Failure. */
export function readCode(kind: CodeKind, text: string): Buffer {
  if (text.length > MOST_CODE_CHARACTERS)
    throw new Failure(`That is too long for a code. The limit is ${MOST_CODE_CHARACTERS} characters.`);
  const letters = lettersAndDigits(text);
  const start = START.exec(letters);
  if (!start) throw new Failure(`That is not a ${kind}'s code. One begins with "tea${kind}${VERSION}".`);
  const [prefix, found, version] = start;
  if (found !== kind) throw new Failure(`That is a ${found}'s code, for "${OPENED_BY[found as CodeKind]}".`);
  if (Number(version) > VERSION) throw new Failure('That code is from a newer teabreak. Update to open it.');
  const body = letters.slice(start.index + prefix.length).replace(/Z([0-2])/g, (_, place) => ESCAPED[place]);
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
