import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import type { Storage } from '../../storage/storage.js';
import { timewArguments } from '../history/rules/timew.js';
import type { TimerEvent } from './rules/events.js';
import { headlineOf, whatIsNextText, statusOf } from './rules/status.js';

const TIMEOUT_MS = 60_000;
const LONGEST_TASK = 1000;
const IN_SHELL = { shell: true, stdio: 'ignore', windowsHide: true } as const;

/** Each becomes a variable of the environment, so the shell cannot take a task for code. */
interface CommandVariables {
  phase: string;
  next: string;
  task: string | null;
  message: string;
}

/** Nothing waits for the command, so one that hangs holds up nothing. */
export function runUsersCommand(
  storage: Storage,
  setting: string,
  command: string,
  { phase, next, task, message }: CommandVariables,
  more: NodeJS.ProcessEnv = {},
): void {
  if (command.trim() === '') return;
  const env = {
    ...storage.env,
    TEABREAK_PHASE: phase,
    TEABREAK_NEXT: next,
    TEABREAK_TASK: task?.slice(0, LONGEST_TASK) ?? '',
    TEABREAK_MESSAGE: message,
    ...more,
  };
  const failed = (): void => storage.notices.report(`Your ${setting} failed: ${command}`);
  // On Windows a detached shell opens a window. There the command ends with us instead, so we stay for it.
  const detached = process.platform !== 'win32';
  const timeout = detached ? undefined : TIMEOUT_MS;
  try {
    const child = spawn(command, { ...IN_SHELL, env, cwd: homedir(), detached, timeout });
    child.on('error', failed).on('exit', (status) => status !== 0 && failed());
    if (detached) child.unref();
  } catch {
    failed();
  }
}

/** When the event took effect. That lies in the past if the machine slept, or if a command was given --ago. */
function instantOf({ before: { current: was }, after: { current: is }, at, agoMs }: TimerEvent): number {
  if (is.state === 'paused') return is.stretches.at(-1)?.[1] ?? at;
  if (agoMs !== undefined) return at - agoMs;
  if (is.state === 'finished') return is.at;
  return is.state === 'idle' || (was.state === 'running' && was.since === is.since) ? at : is.since;
}

/** The phase is the one that the event happened to: for `skip`, `stop` and `end`, the one that is over. */
export function runHook(storage: Storage, hookCommand: string, event: TimerEvent): void {
  const { name, before, after, at } = event;
  const status = statusOf(after, at);
  const subject = ['skip', 'stop', 'end'].includes(name) ? statusOf(before, at) : status;
  const isPassedOver = name === 'skip' && subject.state === 'finished';
  const variables = {
    phase: (isPassedOver ? subject.next : subject.phase) ?? '',
    next: isPassedOver || name === 'stop' ? status.next : subject.next,
    task: status.state === 'running' && status.phase === 'focus' ? status.task : subject.task,
    message: status.state === 'idle' ? 'Stopped.' : `${headlineOf(status)}, ${whatIsNextText(status)}.`,
  };
  runUsersCommand(storage, 'hookCommand', hookCommand, variables, {
    TEABREAK_EVENT: name,
    TEABREAK_TIME: new Date(instantOf(event)).toISOString().replace(/\.\d+/, ''),
    TEABREAK_ORDER: String(Date.now()),
    TEABREAK_TIMEW_TAGS: timewArguments(variables.task?.slice(0, LONGEST_TASK) ?? null),
    TEABREAK_RUNNING: status.state === 'running' ? (status.phase ?? '') : '',
  });
}
