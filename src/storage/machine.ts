import { execFileSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { orElse } from '../core/failure.js';
import { digest } from '../core/digest.js';
import { writeAtomically } from './files.js';

/**
 * A data folder on a host. Its id is worked out and never stored in that folder, because whatever is stored there
 * goes along when the folder is copied, synced or shared.
 */
export interface Machine {
  /** Ten lowercase letters and digits. */
  id: string;
  /** The host's name, for people to read. It may change, and two machines may share it. */
  name: string;
}

function textOrEmpty(read: () => string): string {
  try {
    return read().trim();
  } catch {
    return '';
  }
}

const contentOf = (path: string): string => textOrEmpty(() => readFileSync(path, 'utf8'));

/** Asking is slow, so the answer is kept in the temporary folder, which belongs to one user of one Mac. */
function macHardwareId(): string {
  const path = join(tmpdir(), 'teabreak-host-id');
  const kept = contentOf(path);
  if (kept !== '') return kept;
  const report = textOrEmpty(() =>
    execFileSync('/usr/sbin/ioreg', ['-rd1', '-c', 'IOPlatformExpertDevice'], { encoding: 'utf8' }),
  );
  const id = /"IOPlatformUUID" = "([^"]+)"/.exec(report)?.[1] ?? '';
  if (id !== '') orElse(() => writeAtomically(path, id));
  return id;
}

/**
 * Containers and cloned disks share a machine-id, so the name counts too. A host that was given no name takes one
 * from each network that it joins, and then the name must not count.
 */
function linuxHostId(): string {
  const machineId = contentOf('/etc/machine-id');
  const hasFixedName = !/^(localhost(\.localdomain)?)?$/.test(contentOf('/etc/hostname'));
  return machineId !== '' && hasFixedName ? `${machineId} ${hostname()}` : machineId;
}

/** A Mac's name changes with its network, and a Windows computer's does not. */
function hostId(): string {
  if (process.platform === 'darwin') return macHardwareId() || hostname();
  return (process.platform === 'linux' && linuxHostId()) || hostname();
}

/** The same before the folder is made as after, and by whichever link it is reached. */
function realFolder(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realFolder(dirname(path)), basename(path));
  }
}

export function machineOf(dataFolder: string, { TEABREAK_HOST }: NodeJS.ProcessEnv): Machine {
  return {
    id: digest(`${TEABREAK_HOST || hostId()}\n${realFolder(dataFolder)}`),
    name: TEABREAK_HOST || hostname().replace(/\..*/, ''),
  };
}
