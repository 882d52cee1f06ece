import { execFile } from 'node:child_process';
import { insideTmux } from './inside-tmux.js';
import { throughTmux } from './passthrough.js';

/**
 * Asks the terminal to copy the text, by OSC 52. No terminal says whether it did. By default tmux drops a
 * pane's request, but from 3.2 it makes one itself for a buffer, and before 3.3 it passes one through.
 */
export function copyToClipboard(text: string, stdout: NodeJS.WriteStream): void {
  const request = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  const isInTmux = insideTmux();
  stdout.write(isInTmux ? request + throughTmux(request) : request);
  if (!isInTmux) return;
  const { stdin } = execFile('tmux', ['load-buffer', '-w', '-'], () => {});
  stdin?.on('error', () => {}).end(text);
}
