// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync('node_modules/tsx')) npm('ci', '--include=dev');

const sources = ['package.json', ...readdirSync('src', { recursive: true }).map((file) => `src/${file}`)];
if (Math.max(...sources.map(modified)) > modified('dist/main.cjs')) npm('run', '--silent', 'build');
