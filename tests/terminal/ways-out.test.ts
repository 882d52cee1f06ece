import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, PROGRAM, spawnTeabreak as teabreak } from '../support/command.js';
import { launch } from '../support/launch.js';

async function openMenu(options = {}) {
  const menu = launch(['--mute'], { releases: true, ...options });
  await menu.waitFor('Letters');
  await menu.until(() => menu.output.includes('\x1b[>31u'));
  expect(menu.isRestored()).toBe(false);
  return menu;
}

test.each([
  ['q', 'q'],
  ['Ctrl+C', '\x03'],
  ["kitty's Ctrl+C", '\x1b[99;5u'],
])('%s restores the terminal', async (_, bytes) => {
  const menu = await openMenu();
  menu.send(bytes);
  expect(await menu.exited).toBe(0);
  expect(menu.isRestored()).toBe(true);
  expect(menu.text().trim()).toBe('');
});

test.each([
  ['SIGTERM', 143],
  ['SIGHUP', 129],
  ['SIGINT', 130],
])('%s restores the terminal', async (signal, status) => {
  const menu = await openMenu();
  menu.child.kill(signal);
  expect(await menu.exited).toBe(status);
  expect(menu.isRestored()).toBe(true);
});

test('a crash prints its message after the restore, with no stack trace', async () => {
  const fault = join(home(), 'fault.cjs');
  writeFileSync(fault, "process.on('SIGUSR2', () => { throw new Error('the kettle broke'); });");
  const menu = await openMenu({ env: { NODE_OPTIONS: `--require ${fault}` } });
  menu.child.kill('SIGUSR2');
  expect(await menu.exited).toBe(1);
  expect(menu.isRestored()).toBe(true);
  expect(menu.text().trim()).toBe('teabreak: Something went wrong: the kettle broke');
});

test('Ctrl+Z gives the shell a sane terminal, and fg brings the game back paused, at the new size', async () => {
  const shell = launch(['--norc', '-i'], { command: 'bash', env: { PS1: 'ready> ', HISTFILE: '/dev/null' } });
  await shell.waitFor('ready>');
  shell.send(`before=$(stty -g); '${process.execPath}' '${PROGRAM}' letters --mute\r`);
  await shell.clickOn('Start');
  await shell.waitFor('Letters found');
  shell.press('ctrl+z');
  await shell.waitFor(/Stopped[^]*ready>/);
  expect(shell.xterm.buffer.active.type).toBe('normal');
  expect(shell.xterm.modes.mouseTrackingMode).toBe('none');
  shell.resize(100, 30);
  shell.send('fg\r');
  await shell.waitFor('Paused');
  await shell.until(() => shell.find('esc back')?.row === 29);
  shell.press('ctrl+c');
  await shell.waitFor(/ready> *\n*$/);
  shell.send('[ "$before" = "$(stty -g)" ] && echo same-$((1+1))\r');
  await shell.waitFor('same-2');
  expect(shell.text()).not.toMatch(/0n|not found/);
});

test('a suspended game that is killed ends, and does not take the terminal again', async () => {
  const shell = launch(['--norc', '-ib'], {
    command: 'bash',
    env: { PS1: 'ready> ', HISTFILE: '/dev/null' },
  });
  await shell.waitFor('ready>');
  shell.send(`'${process.execPath}' '${PROGRAM}' letters --mute\r`);
  await shell.waitFor('Start');
  shell.press('ctrl+z');
  await shell.waitFor(/Stopped[^]*ready>/);
  const before = shell.output.length;
  shell.send('kill %1\r');
  await shell.waitFor('Terminated');
  expect(shell.output.slice(before)).not.toContain('\x1b[?1049h');
});

test('a still screen sends nothing, even when the mouse moves over it', async () => {
  const menu = await openMenu();
  // The cards' pictures come after the first frame.
  await menu.still(2000);
  const before = menu.output;
  menu.mouse('hover', 0, 0);
  await menu.still(1200);
  expect(menu.output).toBe(before);
});

test.each(['tmux-256color', 'screen-256color'])(
  'TERM=%s gets 256 colours and no complaints',
  async (TERM) => {
    const menu = await openMenu({ env: { TERM, COLORTERM: '' } });
    menu.press('q');
    await menu.exited;
    expect(menu.output).toContain('48;5;');
    expect(menu.output).not.toContain('48;2;');
    expect(menu.text().trim()).toBe('');
  },
);

test.each(['alacritty', 'foot-extra', 'xterm-direct'])(
  'TERM=%s alone, as over ssh, gets true colour',
  async (TERM) => {
    const menu = await openMenu({ env: { TERM, COLORTERM: '' } });
    expect(menu.output).toContain('48;2;');
  },
);

test.each([[[]], [['letters']]])('teabreak %j without a terminal says so', async (args) => {
  expect(await teabreak(args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('needs a terminal'),
  });
});
