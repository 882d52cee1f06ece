import { describe, expect, test } from 'vitest';
import { teabreak, teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { eventually, inHome, linesOf } from '../support.js';

describe('the popup that picks a task', () => {
  test.each([
    ['Enter, where nothing matches', 'Lab report', 'enter'],
    ['Ctrl+N, where another task matches', 'Essay', 'ctrl+n'],
  ])('adds and starts a new one by %s', async (_, task, key) => {
    await teabreak(['todo', 'add', 'Essay plan']);
    const popup = launch(['pick-task', '--mute'], { cols: 60, rows: 16 });
    await popup.waitFor('Essay plan');
    popup.send(task);
    await popup.waitFor(`/ ${task}`);
    await popup.waitFor('add and start');
    popup.press(key);
    expect(await popup.exited).toBe(0);
    expect(await teabreakJson('timer', 'status')).toMatchObject({ state: 'running', phase: 'focus', task });
    expect(linesOf(inHome('todo.txt'))).toHaveLength(2);
  });

  test('a date that cannot be read is refused, and nothing starts', async () => {
    const popup = launch(['pick-task', '--mute'], { cols: 60, rows: 16 });
    await popup.waitFor('No open task');
    popup.send('Essay due:someday\r');
    await popup.waitFor(/someday[^]*\/ Essay due:someday/);
    expect([linesOf(inHome('todo.txt')), (await teabreakJson('timer', 'status')).state]).toEqual([
      [],
      'idle',
    ]);
  });

  test('a focus that is under way goes on with the new task', async () => {
    const { endsAt } = await teabreakJson('timer', 'start', '50');
    const popup = launch(['pick-task', '--mute'], { cols: 60, rows: 16 });
    await popup.waitFor('No open task');
    popup.send('Essay\r');
    await eventually(async () =>
      expect(await teabreakJson('timer', 'status')).toMatchObject({ endsAt, task: 'Essay' }),
    );
  });
});
