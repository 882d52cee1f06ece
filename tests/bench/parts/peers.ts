import { Writable } from 'node:stream';
import { render, Text } from 'ink';
import { createElement } from 'react';
import termkit from 'terminal-kit';
import { BOLD, characterOf, type Cells } from '../../../src/terminal/cells.js';
import { Presenter } from '../../../src/terminal/presenter.js';

/** `prepare` puts a frame into the library's own form and is not timed. What it returns presents it, and is. */
export interface Renderer {
  prepare(cells: Cells): () => void;
  /** The bytes written since the last call. */
  take(): Buffer;
  close?(): void;
}

function sink(columns: number, rows: number) {
  const chunks: Buffer[] = [];
  const stream = Object.assign(
    new Writable({ write: (chunk, _, done) => (chunks.push(Buffer.from(chunk)), done()) }),
    { columns, rows, isTTY: true },
  );
  return { stream, take: () => Buffer.concat(chunks.splice(0)) };
}

const channels = (rgb: number) => ({ r: (rgb >> 16) & 255, g: (rgb >> 8) & 255, b: rgb & 255 });

export function ours(cols: number, rows: number): Renderer {
  const [presenter, { stream, take }] = [new Presenter(3), sink(cols, rows)];
  return { prepare: (cells) => () => stream.write(presenter.present(cells)), take };
}

export function terminalKit(cols: number, rows: number): Renderer {
  const { stream, take } = sink(cols, rows);
  const terminal = termkit.createTerminal({
    stdout: stream,
    generic: 'xterm-truecolor',
    appId: 'xterm-truecolor',
    isTTY: true,
  });
  const buffer = new termkit.ScreenBufferHD({ dst: terminal, width: cols, height: rows });
  return {
    prepare({ glyph, fg, bg }) {
      glyph.forEach((shape, i) => {
        const attr = { color: channels(fg[i]), bgColor: channels(bg[i]), bold: (fg[i] & BOLD) !== 0 };
        buffer.put({ x: i % cols, y: Math.floor(i / cols), attr }, '%s', characterOf(shape));
      });
      return () => buffer.draw({ delta: true });
    },
    take,
  };
}

/** One Text of ready-made colour codes, which is the quickest way to hand ink a picture. */
export function ink(cols: number, rows: number): Renderer {
  const { stream, take } = sink(cols, rows);
  // In debug mode ink presents each frame at once, where it would otherwise skip to 30 a second.
  const app = render(null, { stdout: stream, debug: true, patchConsole: false });
  const code = (layer: number, rgb: number) => `\x1b[${layer};2;${Object.values(channels(rgb)).join(';')}m`;
  return {
    prepare({ glyph, fg, bg }) {
      let text = '';
      glyph.forEach((shape, i) => {
        const isFirst = i % cols === 0;
        if (isFirst && i > 0) text += '\x1b[0m\n';
        if (isFirst || fg[i] !== fg[i - 1]) text += `\x1b[${fg[i] & BOLD ? 1 : 22}m${code(38, fg[i])}`;
        if (isFirst || bg[i] !== bg[i - 1]) text += code(48, bg[i]);
        text += characterOf(shape);
      });
      return () => app.rerender(createElement(Text, null, `${text}\x1b[0m`));
    },
    take: () => Buffer.from(`\x1b[H${take().toString().replaceAll('\n', '\r\n')}`),
    close: () => app.unmount(),
  };
}
