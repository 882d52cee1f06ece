import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changed, endOf, startOf } from '../../../src/study/history/rules/entries.js';
import { runs } from '../../support/soak.js';
import { notices } from '../../support/storage.js';
import { HOUR, inHome, MINUTE } from '../support.js';
import { filesIn, machine, NOON, sync } from './machines.js';

const who = fc.nat(2);
/** Few starts, so that machines often choose the same. They lie around the ends of two months. */
const start = fc
  .tuple(fc.constantFrom('2026-02-01T00:00Z', '2026-03-01T00:00Z'), fc.integer({ min: -2, max: 1 }))
  .map(([midnight, hours]) => Date.parse(midnight) + hours * HOUR);
const change = fc.record({
  kind: fc.constantFrom('add', 'add', 'edit', 'edit', 'move', 'remove', 'rename', 'forget'),
  who,
  pick: fc.nat(),
  start,
  lengthMs: fc.integer({ min: 1, max: 150 }).map((minutes) => minutes * MINUTE),
});
/** One machine's files reach another: each as it is or once was, perhaps in part, perhaps as a conflict copy. */
const delivery = fc.record({
  kind: fc.constant('deliver'),
  who,
  to: fc.integer({ min: 1, max: 2 }),
  shares: fc.array(fc.constantFrom(1, 1, 1, 0.8, 0.4, 0), { minLength: 1, maxLength: 4 }),
  asCopy: fc.boolean(),
});

const contentOf = (entry) => entry && `${entry.task} ${entry.stretches}`;

test('three machines that change the record and swap files in any order agree, and lose and double nothing', () => {
  let conflictsSeen = 0;
  fc.assert(
    fc.property(fc.array(fc.oneof(change, change, delivery), { minLength: 25, maxLength: 60 }), (steps) => {
      const root = mkdtempSync(inHome('run-'));
      const machines = ['a', 'b', 'c'].map((host) =>
        machine(host, { home: join(root, host), recordFolder: 'shared' }),
      );
      const data = machines.map((own) => own.open());
      /** What was written of each entry, in the order of time, and which of that a later change had seen. */
      const written = new Map<string, { content: string | null; isReplaced: boolean }[]>();
      const renamed = new Map<string, boolean>();

      steps.forEach((step, index) => {
        const now = (machines[step.who].clock.ms = NOON + index * MINUTE);
        const { history, renames, storage } = data[step.who];
        if (step.kind === 'deliver') {
          const [from, to] = [machines[step.who].folder, machines[(step.who + step.to) % 3].folder];
          mkdirSync(to, { recursive: true });
          const own = filesIn(from).filter((name) => name.includes(storage.machine.id));
          return own.forEach((name, at) => {
            const bytes = readFileSync(join(from, name));
            const part = bytes.subarray(0, bytes.length * step.shares[at % step.shares.length]);
            const mark = step.asCopy ? `.sync-conflict-20260310-1200${index}-ABCDEFG` : '';
            writeFileSync(join(to, name.replace('.jsonl', `${mark}.jsonl`)), part);
          });
        }
        const entries = history.since(0);
        const [entry, task] = [entries[step.pick % entries.length], `task ${index}`];
        if (step.kind === 'add' || !entry) {
          const [added] = history.withNewIds([
            { stretches: [[step.start, step.start + step.lengthMs]], finished: true, task },
          ]);
          history.replace({ removed: [], added: [added] });
          written.set(added.id, [{ content: contentOf(added), isReplaced: false }]);
        } else if (step.kind === 'rename') {
          renames.change({
            removed: [],
            added: [{ from: entry.task, to: task, at: now, source: 'command' }],
          });
          renamed.set(task, true);
        } else if (step.kind === 'forget') {
          const removed = renames.read().slice(0, 1);
          renames.change({ removed, added: [] });
          for (const { to } of removed) renamed.set(to, false);
        } else {
          const edit = step.kind === 'move' ? { task, start: step.start } : { task, lengthMs: step.lengthMs };
          const added = step.kind === 'remove' ? [] : [changed(entry, edit)];
          history.replace({ removed: [entry], added });
          const versions = written.get(entry.id);
          versions.find(({ content }) => content === contentOf(entry)).isReplaced = true;
          versions.push({ content: contentOf(added[0] ?? null), isReplaced: false });
        }
      });

      sync(...machines);
      const records = data.map(({ history, renames }) => ({
        entries: history.since(0),
        conflicts: history.conflicts(),
        renames: renames.read(),
      }));
      expect(records).toEqual([records[0], records[0], records[0]]);
      const { entries, conflicts, renames } = records[0];

      // Each entry is there once, as it was last changed.
      expect(entries.map((entry) => `${entry.id} ${contentOf(entry)}`).sort()).toEqual(
        [...written]
          .flatMap(([id, versions]) => (versions.at(-1).content ? `${id} ${versions.at(-1).content}` : []))
          .sort(),
      );
      // Whatever nobody chose to replace either stands or is on offer, and nothing else is.
      for (const [id, versions] of written) {
        const others = conflicts.find((conflict) => conflict.id === id)?.others ?? [];
        expect(new Set([versions.at(-1).content, ...others.map(({ entry }) => contentOf(entry))])).toEqual(
          new Set(versions.flatMap(({ content, isReplaced }) => (isReplaced ? [] : [content]))),
        );
      }
      expect(renames.map(({ to }) => to)).toEqual([...renamed].flatMap(([to, holds]) => (holds ? to : [])));

      const march = Date.parse('2026-03-01T00:00Z');
      const inMarch = (all) => all.filter((entry) => endOf(entry) >= march).map(startOf);
      expect(inMarch(data[0].history.since(march))).toEqual(inMarch(entries));
      expect(notices).toEqual([]);
      conflictsSeen += conflicts.length;
    }),
    { numRuns: runs(120) },
  );
  expect(conflictsSeen).toBeGreaterThan(0);
});
