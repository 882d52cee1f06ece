// A terminal made of xterm.js in a browser window, as VS Code's is.
// Usage: tsx xtermjs.ts BROWSER SETUP_AS_JSON COMMAND...
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { spawn as spawnInPty } from '@lydell/node-pty';
import { WebSocketServer } from 'ws';

export interface XtermJsSetup {
  release: '6.0' | 'beta';
  /** Without `webgl`, it draws with elements of the page. */
  addons: ('webgl' | 'image')[];
  /** xterm.js's own. */
  options: { cols: number; rows: number; [name: string]: unknown };
  /** Device pixels to a pixel of the page. */
  scale?: number;
  isNameless?: boolean;
  env: Record<string, string>;
}

const PACKAGES = {
  '6.0': { core: 'xterm-6.0', webgl: 'xterm-6.0-webgl', image: 'xterm-6.0-image' },
  beta: { core: '@xterm/xterm', webgl: '@xterm/addon-webgl', image: '@xterm/addon-image' },
};
const ADDONS = { webgl: 'WebglAddon.WebglAddon', image: 'ImageAddon.ImageAddon' };

const [browser, json, command, ...args] = process.argv.slice(2);
const { release, addons, options, scale = 1, isNameless, env }: XtermJsSetup = JSON.parse(json);
const packages = PACKAGES[release];
const fileOf = (name: string) => readFileSync(createRequire(import.meta.url).resolve(name), 'utf8');
/** The page leads to a shell, so other users of the machine must not guess its address. */
const secret = `/${randomUUID()}`;

const scripts = [packages.core, '@xterm/addon-unicode11', ...addons.map((addon) => packages[addon])];
const page = `<!doctype html>
<meta charset="utf-8">
<style>${fileOf(`${packages.core}/css/xterm.css`)}</style>
<main></main>
${scripts.map((name) => `<script>${fileOf(name)}\n</script>`).join('\n')}
<script>
  const xterm = new Terminal(${JSON.stringify({ ...options, allowProposedApi: true })});
  xterm.open(document.querySelector('main'));
  xterm.loadAddon(new Unicode11Addon.Unicode11Addon());
  xterm.unicode.activeVersion = '11';
  ${addons.map((addon) => `xterm.loadAddon(new ${ADDONS[addon]}());`).join('\n')}
  ${isNameless ? `xterm.parser.registerCsiHandler({ prefix: '>', final: 'q' }, () => true);` : ''}
  const link = Object.assign(new WebSocket(location.href.replace('http', 'ws')), { binaryType: 'arraybuffer' });
  link.addEventListener('message', (event) => xterm.write(new Uint8Array(event.data)));
  link.addEventListener('open', () => xterm.onData((text) => link.send(text)));
  xterm.focus();
  // On a busy machine xterm.js may hold a still screen's images without drawing them, until it next redraws.
  setInterval(() => xterm.refresh(0, xterm.rows - 1), 3000);
</script>`;

const server = createServer((request, response) => {
  if (request.url === secret) response.writeHead(200, { 'content-type': 'text/html' }).end(page);
  else response.writeHead(404).end();
});

new WebSocketServer({ server, path: secret }).on('connection', (link) => {
  const { cols, rows } = options;
  const shell = spawnInPty(command, args, {
    name: 'xterm-256color',
    cols,
    rows,
    env: { ...process.env, ...env },
  });
  shell.onData((text) => link.send(text, { binary: true }));
  link.on('message', (text) => shell.write(text.toString()));
});

server.listen(0, '127.0.0.1', () => {
  const flags = [
    `--app=http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`,
    `--user-data-dir=${process.env.HOME}/browser`,
    `--force-device-scale-factor=${scale}`,
    '--start-maximized',
    // WebGL is drawn in software, and no bar warns of these flags.
    ...['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--test-type'],
    ...['--no-first-run', '--disable-background-networking', '--disable-component-update'],
    ...['--disable-sync', '--disable-quic', '--disable-dev-shm-usage'],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  spawn(browser, flags, { stdio: 'inherit' }).on('exit', () => process.exit());
});
