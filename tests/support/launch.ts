import { onTestFinished } from 'vitest';
import { Pty, type PtyOptions } from './pty.js';

/** Runs the built program in a pty until the test ends. Pass `--mute` unless sound is the subject. */
export function launch(args: string[], options?: PtyOptions) {
  const pty = new Pty(args, options);
  onTestFinished(() => pty.stop());
  return pty;
}
