import { setTimeout as sleep } from 'node:timers/promises';
import { inFreshHome } from '../bench/measure.js';
import { savePicture } from '../support/picture.js';
import { Pty } from '../support/pty.js';

const USAGE = `npm run shot -- 'ARGS' COLSxROWS kitty|sixel|blocks STEP...
A step is a key, a wait such as 500ms, a text to wait for such as =Score, or a FILE.png to save.`;

async function shoot([args, size, way, ...steps]: string[]) {
  const [cols, rows] = size.split('x').map(Number);
  const pixels = way === 'kitty' || way === 'sixel' ? ({ way } as const) : undefined;
  const pty = new Pty([...args.split(' ').filter(Boolean), '--mute', '--graphics', way], {
    cols,
    rows,
    pixels,
  });
  // Unanswered, teabreak cannot tell that this slow terminal is behind, and keeps its full resolution.
  pty.xterm.parser.registerCsiHandler({ final: 'n' }, () => true);
  try {
    await pty.until(() => (pty.pixels ? pty.pixels.received > 0 : pty.text().trim()));
    for (const step of steps) {
      if (step.endsWith('.png')) await sleep(300).then(() => pty.until(() => (savePicture(pty, step), true)));
      else if (/^\d+ms$/.test(step)) await sleep(parseInt(step));
      else if (/^=./.test(step)) await pty.waitFor(step.slice(1));
      else pty.press(step);
    }
  } finally {
    await pty.stop();
  }
}

const words = process.argv.slice(2);
if (words.length < 4) console.error(USAGE);
else await (process.env.TEABREAK_HOME ? shoot(words) : inFreshHome(() => shoot(words)));
