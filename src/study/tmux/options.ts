import { ownPane, tmux } from './client.js';

/** The value that an option has in our session, which may be the session's own or the global one. */
export async function optionValue(name: string): Promise<string> {
  return (await tmux('show-options', '-qv', ...ownPane(), name)) || tmux('show-options', '-gqv', name);
}

/** The formats that make up our session's status line, and those of every user option that they name. */
export async function statusFormats(): Promise<string> {
  const names = new Set(['status-left', 'status-right', 'status-format']);
  const formats: string[] = [];
  // A loop over a Set also visits what is added on the way.
  for (const name of names) {
    const format = await optionValue(name);
    formats.push(format);
    for (const [named] of format.matchAll(/@[\w-]+/g)) names.add(named);
  }
  return formats.join('\n');
}
