import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { home } from '../support/command.js';
import { condaNode, isOnPath } from './conda.js';

const readme = readFileSync('README.md', 'utf8');
const [NPX] = /^npx .*/m.exec(readme)!;
const [INSTALL] = /^npm install -g .*/m.exec(readme)!;

/** A shell in a clone of the last commit, as a newcomer has it, with this npm and a global folder of its own. */
function shellWith(npm: number) {
  const [clone, tools, prefix] = ['clone', 'tools', 'global'].map((name) => join(home(), name));
  execFileSync('git', ['clone', '--quiet', '.', clone]);
  execFileSync('npm', ['install', '--silent', '--prefix', tools, `npm@${npm}`]);
  // npm 12 does not run on Node 20.
  const node = npm >= 12 ? [join(condaNode(24), 'bin')] : [];
  const PATH = [join(prefix, 'bin'), join(tools, 'node_modules', '.bin'), ...node, process.env.PATH].join(
    delimiter,
  );
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|ca|.*proxy))/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), PATH, npm_config_prefix: prefix, npm_config_yes: 'true' };
  // The test's own limit cannot end a call that blocks.
  return (line: string) =>
    spawnSync('bash', ['-c', line], { cwd: clone, env, encoding: 'utf8', timeout: 300_000 });
}

test.for([10, 11, 12])("the README's commands work with npm %i", (npm, { skip }) => {
  skip(npm >= 12 && !isOnPath('micromamba'), 'micromamba is missing');
  const run = shellWith(npm);
  const works = { status: 0, stdout: expect.stringMatching(new RegExp(`^${manifest.version}$`, 'm')) };
  expect(run('npm --version').stdout).toMatch(new RegExp(`^${npm}\\.`));
  expect(run(`${NPX} --version`)).toMatchObject(works);

  const direct = run('npm install -g --allow-git=all "git+file://$PWD" && teabreak --version');
  if (npm >= 12) expect(direct).toMatchObject(works);
  else expect(direct).toMatchObject({ status: 1, stderr: expect.stringContaining('Pack it first') });

  expect(run(`${INSTALL} && teabreak --version`)).toMatchObject(works);
});
