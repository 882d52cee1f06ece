// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync('node_modules/tsx')) {
  // npm passes -g on to the install that should bring our tools, which then links its temporary clone instead.
  if (process.env.npm_config_global === 'true') {
    process.stderr.write(
      'npm cannot build teabreak while it installs it with -g. Pack it first, from the same URL or folder:\n' +
        '  npm install -g "./$(npm pack --silent --allow-git=all URL)"\n',
    );
    process.exit(1);
  }
  npm('ci', '--include=dev');
}

const sources = ['package.json', ...readdirSync('src', { recursive: true }).map((file) => `src/${file}`)];
if (Math.max(...sources.map(modified)) > modified('dist/main.cjs')) npm('run', '--silent', 'build');
