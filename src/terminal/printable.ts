/** Control characters, line separators, and the marks that reorder text. */
const OBEYED = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\t/g, ' ').replace(OBEYED, '?');
}

/** JSON in which all of that is escaped. `JSON.stringify` leaves U+009B, which begins an escape sequence. */
export function printableJson(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(OBEYED, escaped);
}
