import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { PROGRAM, spawnTeabreak as teabreak } from '../support/command.js';
import { launch } from '../support/launch.js';
import type { Pty } from '../support/pty.js';
import { hasTmux, inTmux } from '../support/tmux.js';

const showsPixels = (pty: Pty, least = 0.7) => pty.until(() => pty.pixels!.coverage > least, 'pixels');
const OCTANT = /[\u{1cd00}-\u{1cde5}]/u;
const IMAGE = /a=T|P0;1q/;

describe.each(['kitty', 'sixel'] as const)('by %s', (way) => {
  const open = async (...args: string[]) => {
    const pty = launch([...args, '--mute', '--graphics', way], { pixels: { way, fineMouse: true } });
    await showsPixels(pty);
    return pty;
  };

  test('it is chosen by asking, after the first words, and a still screen sends nothing', async () => {
    const pty = launch(['--mute'], { pixels: { way } });
    await showsPixels(pty);
    expect(pty.output.indexOf('quit')).toBeLessThan(pty.output.search(IMAGE));
    await pty.waitFor('Daily games');
    await pty.still(1200);
  });

  test('a dialog leaves nothing behind, and a resize and a new font fill the window', async () => {
    const pty = await open();
    const isBack = async () => (await pty.still(), pty.text());
    const before = await isBack();
    pty.press('?');
    await pty.waitFor('Got it');
    pty.press('escape');
    await pty.until(() => pty.text() === before);
    await showsPixels(pty);
    pty.resize(100, 30);
    await pty.until(() => pty.pixels!.pixelsAt(99, 28));
    pty.pixels!.cell = { width: 7, height: 15 };
    const sent = pty.pixels!.received;
    pty.child.kill('SIGWINCH');
    await pty.until(() => pty.pixels!.received > sent && pty.pixels!.pixelsAt(99, 28)?.length === 7 * 15);
  });

  test.each(['ctrl+c', 'SIGTERM'])('%s leaves no image and no pixel mouse', async (wayOut) => {
    const pty = await open();
    await pty.until(() => pty.pixels!.reportsPixels);
    if (wayOut === 'SIGTERM') pty.child.kill(wayOut);
    else pty.press(wayOut);
    await pty.exited;
    const { images, coverage, reportsPixels } = pty.pixels!;
    expect([images.size, coverage, reportsPixels, pty.isRestored(), pty.text().trim()]).toEqual([
      0,
      0,
      false,
      true,
      '',
    ]);
  });

  test('Ctrl+Z takes the picture away, and fg brings it back with no blocks first', async () => {
    const shell = launch(['--norc', '-i'], { command: 'bash', pixels: { way }, env: { PS1: 'ready> ' } });
    shell.send(`'${process.execPath}' '${PROGRAM}' --mute\r`);
    await showsPixels(shell);
    shell.press('ctrl+z');
    await shell.waitFor(/Stopped[^]*ready> *\n/);
    expect([shell.pixels!.images.size, shell.pixels!.coverage]).toEqual([0, 0]);
    const stoppedAt = shell.output.length;
    shell.send('fg\r');
    await showsPixels(shell);
    const [firstFrame] = /\[\?2026h[^]*?\[\?2026l/.exec(shell.output.slice(stoppedAt))!;
    expect(firstFrame).toMatch(IMAGE);
  });

  test('doctor names it', async () => {
    await launch(['doctor'], { pixels: { way } }).waitFor(
      new RegExp(`ok +graphics +pixels, by .*${way}.*10×20`),
    );
  });
});

test.each([
  ['a terminal that says nothing of pixels', [], undefined],
  ['--graphics blocks', ['--graphics', 'blocks'], { way: 'kitty' }],
  ['--ascii', ['--ascii', '--graphics', 'kitty'], { way: 'kitty' }],
] as const)('%s gets no image', async (_, flags, pixels) => {
  const pty = launch(['--mute', ...flags], { pixels });
  await pty.waitFor('Daily games');
  if (flags.includes('blocks' as never)) await pty.until(() => OCTANT.test(pty.output), 'octants');
  await pty.still(600);
  expect(pty.output).not.toMatch(IMAGE);
  expect(OCTANT.test(pty.output)).toBe(flags.includes('blocks' as never));
});

test('an unknown way is wrong usage', async () =>
  expect(await teabreak(['dots', '--graphics', 'vga'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('kitty, sixel'),
  }));

test('late answers hold nothing up, and are not taken for keys', async () => {
  const pty = launch(['--mute'], { pixels: { way: 'kitty' } });
  const send = pty.send.bind(pty);
  let withheld = '';
  pty.send = (answer) => void (withheld += answer);
  await pty.until(() => pty.shows('Daily games') && pty.shows('▄'));
  pty.send = send;
  send(withheld);
  await showsPixels(pty);
  expect(pty.text()).toContain('Daily games');
});

test("with pixel reports, clicks land in their cells and Dots' line moves within one", async () => {
  const pty = launch(['dots', '--mute', '--seed', '1', '--graphics', 'kitty'], {
    pixels: { way: 'kitty', fineMouse: true },
  });
  await pty.until(() => pty.output.split('\x1b[?1016$p').length === 3 && pty.find('Start'));
  const { col, row } = pty.find('Start')!;
  pty.click(col * 10, row * 20);
  await pty.waitFor('MOVES');
  pty.mouse('press', 205, 210);
  const pictureAt = async (x: number) => {
    pty.mouse('drag', x, 210);
    await pty.still();
    return pty.pixels!.picture().pixels;
  };
  const [left, right] = [await pictureAt(240), await pictureAt(249)];
  expect(left.some((pixel, index) => pixel !== right[index])).toBe(true);
});

test.runIf(hasTmux)(
  'a terminal that only inherited TMUX is asked itself, and does not follow that pane',
  async () => {
    const { tmux, env } = await inTmux(80, 24, { way: 'kitty' });
    tmux('new-window', 'sh');
    const pty = launch(['--mute'], { env, pixels: { way: 'kitty' } });
    await showsPixels(pty);
    expect(pty.output).not.toContain('Ptmux;');
  },
);

describe.runIf(hasTmux)('in tmux in kitty', () => {
  test('the study pane has pixels, sends none while hidden, and games avoid popups', async ({ skip }) => {
    const { tmux, client, env } = await inTmux(120, 30, { way: 'kitty' });
    if (
      !tmux('show-options', '-gq', 'allow-passthrough') &&
      !tmux('show-options', '-gwq', 'allow-passthrough')
    )
      skip();
    await teabreak(['tmux', '25', '--mute', '--graphics', 'kitty'], { env });
    await showsPixels(client, 0.2);
    expect(tmux('display-message', '-p', '-t', '%0', '#{allow-passthrough}')).toMatch(/^(0|off)$/);
    expect(tmux('list-panes', '-F', '#{pane_title}')).not.toContain('a=q');

    tmux('new-window', 'sh');
    const copy = `${env.TMUX.split(',')[0]}.sent`;
    await client.until(async () => {
      tmux('pipe-pane', '-t', '%1', `cat > '${copy}'`);
      await sleep(1100);
      return statSync(copy).size === 0;
    }, 'a silent pane');
    const sent = client.pixels!.received;
    tmux('select-window', '-t', '%1');
    await client.until(() => client.pixels!.received > sent);

    await teabreak(['timer', 'skip']);
    await client.waitFor('g game');
    tmux('send-keys', '-t', '%1', 'g', 'Enter');
    await client.until(() => tmux('display-message', '-p', '#{window_zoomed_flag}') === '1');
    await showsPixels(client);
    tmux('send-keys', '-t', '%1', 'C-c');
    await client.until(() => client.pixels!.images.size === 0);

    await teabreak(['tmux', '--popup', 'play', '--mute'], { env });
    await showsPixels(client);
  });
});

test.runIf(hasTmux)(
  "in a tmux with sixel, pixels fill the pane and go around a dialog's text",
  async ({ skip }) => {
    const { tmux, client } = await inTmux(80, 25, { way: 'sixel' });
    if (tmux('display-message', '-p', '#{sixel_support}') !== '1') skip();
    tmux('send-keys', `'${process.execPath}' '${PROGRAM}' --mute --graphics sixel`, 'Enter');
    await showsPixels(client);
    client.press('?');
    const { col, row } = await client.until(() => client.find('Got it'));
    await client.until(() => !client.pixels!.pixelsAt(col, row) && client.pixels!.pixelsAt(col, row - 1));
  },
);
