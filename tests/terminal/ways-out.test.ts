import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, PROGRAM, teabreak } from '../support/command.js';
import { launch } from '../support/launch.js';

// Signals, job control and exit statuses need a process of their own, so these run through a pty.

async function openMenu(options = {}) {
  const menu = launch(['--mute'], { releases: true, ...options });
  await menu.waitFor('Letters');
  await menu.until(() => menu.output.includes('\x1b[>31u'));
  expect(menu.isRestored()).toBe(false);
  return menu;
}

test.each([
  ['SIGTERM', 143, 'kitty'],
  ['SIGINT', 130, 'sixel'],
])('%s restores the terminal, with status %i and no %s image left', async (signal, status, way) => {
  const menu = await openMenu({ pixels: { way, fineMouse: true } });
  await menu.until(() => menu.pixels!.reportsPixels && menu.pixels!.received > 0);
  menu.child.kill(signal);
  expect(await menu.exited).toBe(status);
  expect(menu.pixels).toMatchObject({ images: new Map(), coverage: 0, reportsPixels: false });
  expect([menu.isRestored(), menu.text().trim()]).toEqual([true, '']);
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
  const shell = launch(['--norc', '-i'], {
    command: 'bash',
    releases: true,
    env: { PS1: 'ready> ', HISTFILE: '/dev/null' },
  });
  await shell.waitFor('ready>');
  shell.send(`before=$(stty -g); '${process.execPath}' '${PROGRAM}' letters --mode learn --mute\r`);
  await shell.clickOn('Learn');
  await shell.waitFor('Letters found');
  shell.press('ctrl+z');
  await shell.waitFor(/Stopped[^]*ready>/);
  expect(shell.xterm.buffer.active.type).toBe('normal');
  expect(shell.xterm.modes.mouseTrackingMode).toBe('none');
  shell.resize(100, 30);
  shell.send('fg\r');
  await shell.waitFor('Paused');
  await shell.until(() => shell.find('esc back')?.row === 29);
  // Ctrl+C, as the kitty keyboard protocol reports it.
  shell.send('\x1b[99;5u');
  await shell.waitFor(/ready> *\n*$/);
  shell.send('[ $? = 0 ] && [ "$before" = "$(stty -g)" ] && echo same-$((1+1))\r');
  await shell.waitFor('same-2');
  expect(shell.text()).not.toMatch(/0n|not found/);
  expect(shell.xterm.buffer.active.type).toBe('normal');
});

test('a suspended game that is killed ends, and does not take the terminal again', async () => {
  const shell = launch(['--norc', '-ib'], {
    command: 'bash',
    env: { PS1: 'ready> ', HISTFILE: '/dev/null' },
  });
  await shell.waitFor('ready>');
  shell.send(`'${process.execPath}' '${PROGRAM}' letters --mode learn --mute\r`);
  await shell.waitFor('Learn');
  shell.press('ctrl+z');
  await shell.waitFor(/Stopped[^]*ready>/);
  const before = shell.output.length;
  shell.send('kill %1\r');
  await shell.waitFor('Terminated');
  expect(shell.output.slice(before)).not.toContain('\x1b[?1049h');
});

test.each([[[]], [['letters']]])('teabreak %j without a terminal says so', async (args) => {
  expect(await teabreak(args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('needs a terminal'),
  });
});
