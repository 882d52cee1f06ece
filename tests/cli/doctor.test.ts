import { expect, test, vi } from 'vitest';
import { fakePrograms } from '../audio/fake-programs.js';
import { teabreak, teabreakJson } from '../support/command.js';
import { TextSink } from '../support/storage.js';

const check = async (name: string, ...flags: string[]) =>
  (await teabreakJson('doctor', ...flags)).find((finding) => finding.check === name);

test('a notifier that fails is not ok', async () => {
  fakePrograms({ 'notify-send': 'exit 1' });
  expect(await check('notifier')).toEqual({
    check: 'notifier',
    ok: false,
    found: 'notify-send',
    advice: expect.stringContaining('could not show'),
  });
});

test('the notifier that works is named, and osascript with the permission that it needs', async () => {
  fakePrograms({ 'notify-send': 'exit 1', osascript: '' });
  expect((await teabreak(['doctor'])).stdout).toMatch(/ok +notifier +osascript\n.*allow Script Editor/);
});

test('a missing device stays in the report until a sound plays', async () => {
  fakePrograms({ 'pw-play': 'exit 1', paplay: '[ -n "$DEVICE" ]' });
  expect(await check('test sound', '--sound')).toMatchObject({ ok: false, found: 'could not be played' });
  expect(await check('audio player')).toMatchObject({
    ok: false,
    advice: expect.stringContaining('no device'),
  });
  vi.stubEnv('DEVICE', 'yes');
  const { stdout } = await teabreak(['doctor', '--sound']);
  expect(stdout).toMatch(/ok +audio player +paplay\n[^]*ok +test sound +played/);
  expect(await check('audio player')).toMatchObject({ ok: true, advice: null });
});

/** Answers as a tmux before 3.2 does, which knows nothing of features. */
async function adviceOfOldTmux(version: string, tc = '[missing]') {
  fakePrograms({
    tmux: `case "$*" in
      -V) echo 'tmux ${version}';;
      *'{version}') echo ${version};;
      show-messages*) echo ' 197: Tc: ${tc}';;
      show-options*) echo off;;
    esac`,
  });
  vi.stubEnv('TMUX', 'socket,0,0');
  return (await teabreak(['doctor'])).stdout;
}

test('tmux 3.1 is advised an option that it has', async () => {
  const report = await adviceOfOldTmux('3.1c');
  expect(report).toContain("set -as terminal-overrides ',*:Tc'");
  expect(report).not.toContain('terminal-features');
});

test('tmux 3.1 is seen to have followed that advice', async () => {
  expect(await adviceOfOldTmux('3.1c', '(flag) true')).toMatch(/ok +tmux true colour +passed on/);
});

test('tmux 2.0 is advised neither the mouse nor true colour', async () => {
  const report = await adviceOfOldTmux('2.0');
  expect(report).toContain('True colour needs tmux 2.2');
  expect(report).not.toMatch(/mouse|terminal-overrides/);
});

test('in a terminal, lines are broken between words', async () => {
  // The paths at the end may be longer than a line.
  const wordsOf = (text: string) => text.split(/ok +settings/)[0].split(/\s+/);
  fakePrograms({});
  const [narrow, wide] = [48, 400].map((columns) => Object.assign(new TextSink(), { columns }));
  for (const stdout of [narrow, wide]) await teabreak(['doctor'], { stdout });
  expect(wide.text).toMatch(/\S.{60,}\S/);
  expect(narrow.text).not.toMatch(/.{49}/);
  expect(wordsOf(narrow.text)).toEqual(wordsOf(wide.text));
});
