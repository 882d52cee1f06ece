import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const isOnPath = (program: string) => !spawnSync(program, ['--version']).error;

/** The folder of conda-forge's build of this Node. It is kept for the next run. */
export function condaNode(major: number, platform?: string) {
  const folder = join(tmpdir(), `teabreak-node-${major}-${platform ?? 'native'}`);
  const forPlatform = platform ? ['--platform', platform] : [];
  if (!existsSync(join(folder, platform ? 'node.exe' : 'bin/node')))
    execFileSync('micromamba', [
      'create',
      '-qyp',
      folder,
      '-c',
      'conda-forge',
      ...forPlatform,
      `nodejs=${major}`,
    ]);
  return folder;
}
