import { onTestFinished } from 'vitest';
import { tapOf } from '../../../src/terminal/events.js';
import { openApp } from '../../support/app.js';
import { teabreak } from '../../support/command.js';

/** Presses that come faster than a person's would be taken for a held key. */
const KEY_GAP_MS = 300;
/** By then a pane has looked at its files again. */
const POLL_MS = 600;

/** Opens a command's screen in this process, with what the tests of a study pane need besides. */
export async function openPane(args: string[], options: Parameters<typeof openApp>[1] = {}) {
  const app = await openApp([...args, '--mute'], options);
  const { stage, clock, display } = app;
  onTestFinished(() => stage.close());
  const pane = {
    ...app,
    /** Takes names such as `ctrl+x`, and characters. No frame is drawn between them. */
    press(...names: string[]) {
      for (const name of names) {
        const [event] = tapOf(name === ' ' ? 'space' : name, false);
        clock.ms += KEY_GAP_MS;
        stage.handle({ ...event, key: event.key.toLowerCase() });
      }
    },
    /** Lets the pane notice what was changed in its files. */
    poll: () => app.wait(POLL_MS),
    /** A scene may close itself in the frame that follows a key. */
    isClosed: () => (stage.frame(), app.isClosed()),
    /** Runs a command on the pane's clock, as from another shell, and gives its output. */
    async run(...command: string[]) {
      const { stdout } = await teabreak(command, { clock });
      pane.poll();
      return stdout;
    },
    json: async (...command: string[]) => JSON.parse(await pane.run(...command, '--json')),
    status: () => pane.json('timer', 'status'),
    find(words: string) {
      const lines = app.text().split('\n');
      const row = lines.findIndex((line) => line.includes(words));
      if (row < 0) throw new Error(`"${words}" is not on the screen:\n${lines.join('\n')}`);
      return { col: lines[row].indexOf(words), row };
    },
    /** The characters and colours of the first `cols` cells in these rows. */
    cellsIn(fromRow: number, toRow: number, cols: number) {
      stage.frame();
      const { glyph, fg, bg } = display.cells!;
      return Array.from({ length: (toRow - fromRow) * cols }, (_, index) => {
        const at = (fromRow + Math.floor(index / cols)) * display.cols + (index % cols);
        return { glyph: glyph[at], fg: fg[at], bg: bg[at] };
      });
    },
  };
  return pane;
}
