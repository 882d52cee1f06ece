import { InputDecoder } from './decoder.js';
import type { Reply } from './events.js';
import type { Abilities } from './graphics/choice.js';
import { Inquiry } from './graphics/inquiry.js';
import { ASK_KEYBOARD, KeyboardProtocol } from './keyboard-protocol.js';

const PATIENCE_MS = 1000;

export interface Probed {
  reportsReleases: boolean;
  abilities: Abilities;
}

/** Asks the terminal what a screen would, without opening one. */
export function probeTerminal(): Promise<Probed> {
  const { stdin, stdout } = process;
  const [decoder, keyboard] = [new InputDecoder(), new KeyboardProtocol()];
  return new Promise((resolve) => {
    let keyboardRounds = 1;
    const ask = (question: string): void => {
      patience.refresh();
      stdout.write(question);
    };
    const finish = (): void => {
      clearTimeout(patience);
      inquiry.stop();
      stdout.write(keyboard.leave());
      stdin.off('data', listen).setRawMode(false).pause();
      resolve({ reportsReleases: keyboard.reportsReleases, abilities: inquiry.abilities });
    };
    const take = (reply: Reply): void => {
      const next = reply.to === 'keyboard' ? keyboard.answer(reply.flags) : inquiry.take(reply);
      if (reply.to === 'keyboard' && next) keyboardRounds++;
      if (reply.to === 'attributes') keyboardRounds--;
      ask(next);
    };
    const finishIfDone = (): void => void (keyboardRounds === 0 && inquiry.isDone && finish());
    const listen = (bytes: Buffer): void => {
      for (const event of decoder.feed(bytes)) if (event.type === 'reply') take(event);
      finishIfDone();
    };
    const inquiry = new Inquiry(
      { cols: stdout.columns, rows: stdout.rows },
      () => inquiry.view && finishIfDone(),
    );
    const patience = setTimeout(finish, PATIENCE_MS);
    stdin.setRawMode(true).on('data', listen);
    ask(inquiry.firstQuestions + ASK_KEYBOARD);
  });
}
