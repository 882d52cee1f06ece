import { InputDecoder } from './decoder.js';
import type { Reply } from './events.js';
import type { GraphicsSupport } from './graphics/choice.js';
import { GraphicsDetector } from './graphics/graphics-detector.js';
import { ASK_KEYBOARD, KeyboardProtocol } from './keyboard-protocol.js';

const TIMEOUT_MS = 1000;

export interface ProbeResult {
  reportsReleases: boolean;
  abilities: GraphicsSupport;
}

/** Asks the terminal about its keyboard and graphics without opening a screen, for `doctor`. */
export function probeTerminal(): Promise<ProbeResult> {
  const { stdin, stdout, env } = process;
  const [decoder, keyboard] = [new InputDecoder(), new KeyboardProtocol()];
  return new Promise((resolve) => {
    let keyboardRounds = 1;
    const ask = (question: string): void => {
      timeout.refresh();
      stdout.write(question);
    };
    const finish = (): void => {
      clearTimeout(timeout);
      detector.stop();
      stdout.write(keyboard.leave());
      stdin.off('data', listen).setRawMode(false).pause();
      resolve({ reportsReleases: keyboard.reportsReleases, abilities: detector.abilities });
    };
    const take = (reply: Reply): void => {
      const next = reply.to === 'keyboard' ? keyboard.answer(reply.flags) : detector.take(reply);
      if (reply.to === 'keyboard' && next) keyboardRounds++;
      if (reply.to === 'attributes') keyboardRounds--;
      ask(next);
    };
    const finishIfDone = (): void => void (keyboardRounds === 0 && detector.isDone && finish());
    const listen = (bytes: Buffer): void => {
      for (const event of decoder.feed(bytes)) if (event.type === 'reply') take(event);
      finishIfDone();
    };
    const detector = new GraphicsDetector(
      { cols: stdout.columns, rows: stdout.rows },
      env,
      () => detector.view && finishIfDone(),
    );
    const timeout = setTimeout(finish, TIMEOUT_MS);
    stdin.setRawMode(true).on('data', listen);
    ask(detector.firstQuestions + ASK_KEYBOARD);
  });
}
