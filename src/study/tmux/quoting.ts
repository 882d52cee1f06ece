/** Text that tmux shows as it is where it expands formats. */
export const formatLiteral = (text: string): string => text.replaceAll('#', '##');

/**
 * Text that tmux expands and then draws, as in the status line. Drawing halves a run of `#` again, unless a `[`
 * follows, so such a run is doubled once more. That also keeps it even: an odd run of three or more overflows a
 * buffer in tmux 3.3a, and can crash its server (tmux's issue 3611).
 */
export const drawnLiteral = (text: string): string => formatLiteral(text.replace(/#{2,}(?![#[])/g, '$&$&'));

/** Words as one command line for sh. */
export function shellLine(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w/.:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}

/**
 * A `shellLine` as a `#()` command of the status line, which also passes through strftime. tmux finds the command's
 * end by counting brackets, whatever their quotes, so the shell is left to spell those of a path.
 */
export function statusCommand(line: string): string {
  const spelled = (bracket: string): string => `'"$(printf '\\${bracket.charCodeAt(0).toString(8)}')"'`;
  return `#(${line.replace(/[()]/g, spelled).replaceAll('%', '%%')})`;
}

/** One argument in a tmux configuration file. */
export const configString = (text: string): string => `"${text.replace(/["\\$]/g, '\\$&')}"`;
