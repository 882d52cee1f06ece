import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, teabreak } from '../support/command.js';
import { recorded } from './recorded.js';

const run = (line: string) => teabreak(line.split(' ').filter(Boolean), { env: { TZ: 'UTC' } });

function installSamples() {
  mkdirSync(join(home(), 'history'));
  for (const [sample, name] of [
    ['history-1-edited.jsonl', 'history/2026-02.jsonl'],
    ['task-names-1.json', 'task-names.json'],
    ['log-undo-1.json', 'log-undo.json'],
    ['todo-1.txt', 'todo.txt'],
  ])
    copyFileSync(new URL(`../formats/samples/${sample}`, import.meta.url), join(home(), name));
}

test.each<[string, { command: string; status: number; json?: object; text?: string }[]]>(
  Object.entries(recorded('outputs-7ef32c1')),
)('%s prints what it printed, from the files that it wrote', async (_, steps) => {
  installSamples();
  for (const { command, ...expected } of steps) {
    const { status, stdout } = await run(command);
    const json = expected.json && JSON.parse(stdout);
    // Matched and not equalled, because a later release may add fields.
    expect({ command, status, json, text: stdout }).toMatchObject({ command, ...expected });
  }
});
