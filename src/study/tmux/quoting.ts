/** Text that tmux shows as it is where it expands formats. */
export const formatLiteral = (text: string): string => text.replaceAll('#', '##');

/** Words as one command line for sh. */
export function shellLine(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w/.:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}

/** One argument in a tmux configuration file. */
export const configString = (text: string): string => `"${text.replace(/["\\$]/g, '\\$&')}"`;
