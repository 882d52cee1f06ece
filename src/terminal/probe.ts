import { InputDecoder } from './decoder.js';
import { ASK_KEYBOARD } from './terminal.js';

const PATIENCE_MS = 1000;

/** Asks the terminal whether it reports key releases. Every terminal answers the second question. */
export function probeKeyReleases(): Promise<boolean> {
  const { stdin, stdout } = process;
  const decoder = new InputDecoder();
  return new Promise((resolve) => {
    let hasReleases = false;
    const finish = (): void => {
      clearTimeout(patience);
      stdin.off('data', listen).setRawMode(false).pause();
      resolve(hasReleases);
    };
    const listen = (bytes: Buffer): void => {
      for (const event of decoder.feed(bytes)) {
        if (event.type === 'reply' && event.to === 'keyboard') hasReleases = true;
        if (event.type === 'reply' && event.to === 'attributes') finish();
      }
    };
    const patience = setTimeout(finish, PATIENCE_MS);
    stdin.setRawMode(true).on('data', listen);
    stdout.write(ASK_KEYBOARD);
  });
}
