import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { spawnTeabreak } from '../support/command.js';
import { inHome } from '../study/support.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Neither command starts Syncthing. The configuration that `generate` writes is replaced before it is started. */
async function device(name: string) {
  const [home, keys] = [inHome(name), inHome(`${name}-syncthing`)];
  const args = ['generate', '--home', keys, '--no-default-folder', '--skip-port-probing'];
  execFileSync('syncthing', args, { stdio: 'ignore' });
  const id = execFileSync('syncthing', ['serve', '--home', keys, '--device-id'], { encoding: 'utf8' }).trim();
  mkdirSync(join(home, 'history'), { recursive: true });
  const json = async (...args: string[]) => {
    const env = { TEABREAK_HOME: home, TZ: 'UTC' };
    const { status, stdout, stderr } = await spawnTeabreak([...args, '--json'], { env });
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  return { home, keys, id, address: `tcp://127.0.0.1:${await freePort()}`, json };
}

type Device = Awaited<ReturnType<typeof device>>;

/** It knows only the other's address on loopback. All that would reach another host is off. */
const configuration = (own: Device, all: Device[]) => `<configuration version="36">
  <folder id="home" path="${own.home}" rescanIntervalS="1" fsWatcherEnabled="false">
    ${all.map(({ id }) => `<device id="${id}"/>`).join('')}
    <minDiskFree unit="%">0</minDiskFree>
    <maxConflicts>10</maxConflicts>
  </folder>
  ${all.map(({ id, address }) => `<device id="${id}"><address>${address}</address></device>`).join('')}
  <gui enabled="false"/>
  <options>
    <listenAddress>${own.address}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <announceLANAddresses>false</announceLANAddresses>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <startBrowser>false</startBrowser>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <setLowPriority>false</setLowPriority>
  </options>
</configuration>`;

/** Runs Syncthing on all the devices until `check` passes. */
async function syncUntil(devices: Device[], check: () => unknown) {
  const running = devices.map((own) => {
    writeFileSync(join(own.keys, 'config.xml'), configuration(own, devices));
    const args = [
      'serve',
      '--home',
      own.keys,
      '--no-browser',
      '--no-restart',
      '--no-upgrade',
      '--no-default-folder',
    ];
    const child = spawn('syncthing', args, { stdio: 'ignore' });
    onTestFinished(() => void child.kill());
    return { child, ended: once(child, 'exit') };
  });
  await vi.waitFor(check, { timeout: 300_000, interval: 500 });
  for (const { child } of running) child.kill();
  await Promise.all(running.map(({ ended }) => ended));
}

test('two whole data folders keep one record through Syncthing', async () => {
  const devices = [await device('laptop'), await device('desktop')];
  const [laptop, desktop] = devices;
  const expectOnBoth = async (entries: object[]) => {
    const [first, second] = [await laptop.json('log'), await desktop.json('log')];
    expect(first).toMatchObject(entries);
    expect(second).toEqual(first);
  };

  // With the last release each machine wrote its own January, of which Syncthing makes a conflict copy.
  for (const [{ home }, start, hours, task] of [
    [laptop, Date.parse('2026-01-05T09:00Z'), 2, 'Essay'],
    [desktop, Date.parse('2026-01-06T09:00Z'), 3, 'Call'],
  ] as const) {
    const line = {
      version: 1,
      stretches: [[start, start + hours * 3_600_000]],
      finished: true,
      task,
      projects: [],
    };
    writeFileSync(join(home, 'history', '2026-01.jsonl'), `${JSON.stringify(line)}\n`);
  }
  const copiesIn = ({ home }: Device) =>
    readdirSync(join(home, 'history')).filter((name) => /^2.*conflict/.test(name));
  await syncUntil(devices, () => expect(devices.map(copiesIn)).not.toContainEqual([]));
  const oldCopies = copiesIn(laptop);
  await expectOnBoth([{ focusSeconds: 2 * 3600 }, { focusSeconds: 3 * 3600 }]);

  // Both have now migrated that, and go on while they are out of touch.
  const [essay, call] = await laptop.json('log');
  await laptop.json('log', 'edit', essay.id, '--length', '90');
  await laptop.json('log', 'add', '1h', '--at', '2026-01-07T09:00', '--task', 'Read');
  await laptop.json('log', 'rename', 'Read', 'Read Kant');
  await desktop.json('log', 'edit', essay.id, '--task', 'Thesis');
  await desktop.json('log', 'rm', call.id);
  await desktop.json('log', 'add', '1h', '--at', '2026-01-08T09:00', '--task', 'Walk');
  await syncUntil(devices, async () => {
    await expectOnBoth([{ id: essay.id, task: 'Thesis' }, { task: 'Read' }, { task: 'Walk' }]);
    expect(await desktop.json('log', 'rename', '--list')).toMatchObject([{ to: 'Read Kant' }]);
  });

  await desktop.json('log', 'restore', essay.id);
  await syncUntil(devices, () => expectOnBoth([{ task: 'Essay', focusSeconds: 5400 }, {}, {}]));
  expect(await laptop.json('log', 'conflicts')).toEqual([]);
  expect((await laptop.json('stats')).total.focusSeconds).toBe(5400 + 2 * 3600);
  expect(devices.map(copiesIn)).toEqual([oldCopies, oldCopies]);
});
