import { orElse } from '../../core/failure.js';
import { localDate } from '../../core/local-date.js';
import { machinesSeen, type MachineSeen } from '../../study/history/store/machines.js';
import { timeOfDayText } from '../../study/timer/rules/duration.js';
import type { Context } from '../context.js';
import { openTimerData } from '../timer-data.js';
import { writable } from './files.js';
import { finding, type Finding } from './finding.js';

function machineText({ id, name, lastChange }: MachineSeen, ownId: string): string {
  const change =
    lastChange === undefined
      ? 'no change yet'
      : `last change ${localDate(lastChange)} ${timeOfDayText(lastChange)}`;
  return `${name}${id === ownId ? ' (this one)' : ''}, ${change}`;
}

function findingsOf(context: Context): Finding[] {
  const { history } = openTimerData(context);
  const own = context.storage.machine;
  const seen = machinesSeen(history.folder.open());
  const machines = seen.some(({ id }) => id === own.id) ? seen : [own, ...seen];
  const conflicts = history.conflicts().map(({ id }) => id);
  const advice = 'The later change of each stands. "teabreak log conflicts" shows the other.';
  return [
    writable('record', history.folder.path()),
    finding('machines', true, machines.map((machine) => machineText(machine, own.id)).join('\n'), ''),
    ...(conflicts.length > 0 ? [finding('changed twice', false, conflicts.join(', '), advice)] : []),
  ];
}

/** Says where the record is, and which machines have written to it. */
export const checkRecord = (context: Context): Finding[] =>
  orElse(
    () => findingsOf(context),
    ({ message }) => [finding('record', false, 'cannot be read', message)],
  );
