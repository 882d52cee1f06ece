import { InputDecoder } from './decoder.js';
import { ASK_KEYBOARD, KeyboardProtocol } from './keyboard-protocol.js';

const PATIENCE_MS = 1000;

/** Asks the terminal for key releases as a screen would, and tells whether it grants them. */
export function probeKeyReleases(): Promise<boolean> {
  const { stdin, stdout } = process;
  const [decoder, keyboard] = [new InputDecoder(), new KeyboardProtocol()];
  return new Promise((resolve) => {
    let unanswered = 0;
    const ask = (question: string): void => {
      if (question === '') return;
      unanswered++;
      patience.refresh();
      stdout.write(question);
    };
    const finish = (): void => {
      clearTimeout(patience);
      stdout.write(keyboard.leave());
      stdin.off('data', listen).setRawMode(false).pause();
      resolve(keyboard.reportsReleases);
    };
    const listen = (bytes: Buffer): void => {
      for (const event of decoder.feed(bytes)) {
        if (event.type !== 'reply') continue;
        if (event.to === 'keyboard') ask(keyboard.answer(event.flags));
        else if (event.to === 'attributes' && --unanswered === 0) finish();
      }
    };
    const patience = setTimeout(finish, PATIENCE_MS);
    stdin.setRawMode(true).on('data', listen);
    ask(ASK_KEYBOARD);
  });
}
