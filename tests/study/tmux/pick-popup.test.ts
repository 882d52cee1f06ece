import { describe, expect, test } from 'vitest';
import { openApp } from '../../support/app.js';
import { teabreak, teabreakJson } from '../../support/command.js';
import { inHome, linesOf, skipWaitsForOtherWriters } from '../support.js';

skipWaitsForOtherWriters();

const openPopup = () => openApp(['pick-task', '--mute'], { cols: 60, rows: 16 });

describe('the popup that picks a task', () => {
  test.each([
    ['Enter, where nothing matches', 'Lab report', 'enter'],
    ['Ctrl+N, where another task matches', 'Essay', 'ctrl+n'],
  ])('adds and starts a new one by %s', async (_, task, key) => {
    await teabreak(['todo', 'add', 'Essay plan']);
    const popup = await openPopup();
    expect(popup.text()).toContain('Essay plan');
    popup.type(task);
    expect(popup.text()).toContain(`/ ${task}`);
    expect(popup.text()).toContain('add and start');
    popup.press(key);
    expect(popup.isClosed()).toBe(true);
    expect(await teabreakJson('timer', 'status')).toMatchObject({ state: 'running', phase: 'focus', task });
    expect(linesOf(inHome('todo.txt'))).toHaveLength(2);
  });

  test('a date that cannot be read is refused, and nothing starts', async () => {
    const popup = await openPopup();
    expect(popup.text()).toContain('No open task');
    popup.type('Essay due:someday');
    popup.press('enter');
    expect(popup.text()).toMatch(/someday[^]*\/ Essay due:someday/);
    expect(linesOf(inHome('todo.txt'))).toEqual([]);
    expect((await teabreakJson('timer', 'status')).state).toBe('idle');
  });

  test('a focus that is under way goes on with the new task', async () => {
    const { endsAt } = await teabreakJson('timer', 'start', '50');
    const popup = await openPopup();
    popup.type('Essay');
    popup.press('enter');
    expect(await teabreakJson('timer', 'status')).toMatchObject({ endsAt, task: 'Essay' });
  });
});
