import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { home } from '../support/command.js';
import { until } from './fake-programs.js';

const pathOf = (program: string) =>
  spawnSync('/bin/sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();

export const hasPulseAudio = ['pulseaudio', 'parec', 'paplay', 'pactl'].every(pathOf);
if (!hasPulseAudio) console.warn('PulseAudio is not installed, so the test that listens is skipped.');

/** A sound server of this test's own, and a recording of all that it plays. */
export async function listenToNullSink(rate: number) {
  const folder = mkdtempSync(join(home(), 'pulse'));
  // With no other player in reach, nothing can come out of the machine's real speakers.
  symlinkSync(pathOf('paplay'), join(folder, 'paplay'));
  const server = {
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    XDG_CONFIG_HOME: folder,
    PULSE_SERVER: `unix:${folder}/s`,
  };
  const options = { env: { PATH: process.env.PATH, ...server } };
  const start = (program: string, ...args: string[]) => {
    const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'ignore'] });
    const closed = once(child, 'close');
    onTestFinished(async () => void (child.kill('SIGKILL'), await closed));
    return child;
  };
  const list = (what: string) => spawnSync('pactl', ['list', 'short', what], options).stdout.toString();

  start(
    'pulseaudio',
    ...['-n', '--exit-idle-time=-1', '--use-pid-file=no', '--disable-shm=yes', '--realtime=no'],
    ...['-L', `module-native-protocol-unix socket=${folder}/s auth-anonymous=1`],
    ...['-L', `module-null-sink sink_name=null rate=${rate} channels=1 norewinds=1`],
  );
  await until(() => expect(list('sources')).toContain('null.monitor'));
  const chunks: Buffer[] = [];
  const format = ['--format=s16le', `--rate=${rate}`, '--channels=1', '--latency-msec=50'];
  start('parec', '-d', 'null.monitor', ...format).stdout.on('data', (chunk) => chunks.push(chunk));
  await until(() => expect(chunks).not.toEqual([]));

  function heard() {
    const bytes = new Uint8Array(Buffer.concat(chunks));
    return new Int16Array(bytes.buffer, 0, bytes.length >> 1);
  }
  return { env: { ...server, PATH: folder }, heard, streams: () => list('sink-inputs') };
}
