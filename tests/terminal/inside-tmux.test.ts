import { describe, expect, onTestFinished, test } from 'vitest';
import { GraphicsController } from '../../src/terminal/graphics/graphics-controller.js';
import { PROGRAM, spawnTeabreak } from '../support/command.js';
import { launch } from '../support/launch.js';
import type { Pty } from '../support/pty.js';
import { hasTmux, inTmux } from '../support/tmux.js';

const showsPixels = (pty: Pty, least = 0.7) => pty.until(() => pty.pixels!.coverage > least, 'pixels');

/** Asks, as a screen in this pane would before each frame, whether it may send a picture by the kitty protocol. */
function mayDrawIn(env: NodeJS.ProcessEnv) {
  const host = {
    env: { ...process.env, ...env },
    clock: { now: () => 0, elapsed: () => 0 },
    wish: () => 'kitty' as const,
    answer: () => undefined,
    ask() {},
    changed() {},
  };
  const graphics = new GraphicsController({ cols: 30, rows: 29 }, host, false);
  onTestFinished(() => void graphics.stop());
  graphics.take({ type: 'reply', to: 'attributes', attributes: [1, 2] });
  return () => graphics.beginFrame(true) && graphics.layer !== undefined;
}

test.runIf(hasTmux)(
  'a terminal that only inherited TMUX is asked itself, and SIGHUP restores it',
  async () => {
    const { tmux, env } = await inTmux(80, 24, { way: 'kitty' });
    tmux('new-window', 'sh');
    const pty = launch(['--mute'], { env, pixels: { way: 'kitty' } });
    await showsPixels(pty);
    expect(pty.output).not.toContain('Ptmux;');
    pty.child.kill('SIGHUP');
    expect([await pty.exited, pty.isRestored()]).toEqual([129, true]);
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
    await spawnTeabreak(['tmux', '25', '--mute', '--graphics', 'kitty'], { env });
    await showsPixels(client, 0.2);
    expect(tmux('display-message', '-p', '-t', '%0', '#{allow-passthrough}')).toMatch(/^(0|off)$/);
    expect(tmux('list-panes', '-F', '#{pane_title}')).not.toContain('a=q');

    const mayDraw = mayDrawIn({ ...env, TMUX_PANE: '%1' });
    await client.until(mayDraw);
    tmux('new-window', 'sh');
    await client.until(() => !mayDraw(), 'a pane that sends nothing');
    const sent = client.pixels!.received;
    tmux('select-window', '-t', '%1');
    await client.until(() => mayDraw() && client.pixels!.received > sent);

    await spawnTeabreak(['timer', 'skip']);
    await client.waitFor('g game');
    tmux('send-keys', '-t', '%1', 'g', 'Enter');
    await client.until(() => tmux('display-message', '-p', '#{window_zoomed_flag}') === '1');
    await showsPixels(client);
    tmux('send-keys', '-t', '%1', 'C-c');
    await client.until(() => client.pixels!.images.size === 0);

    await spawnTeabreak(['tmux', '--popup', 'play', '--mute'], { env });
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
