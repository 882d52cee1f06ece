#!/usr/bin/env node
// Starts the bundle with V8's compiled code from the last run of the same command, which Node 20 does not
// keep by itself. This file is CommonJS because starting the ES module loader costs a fifth of Node's own start.
const fs = require('node:fs');
const path = require('node:path');
const { Script } = require('node:vm');

const bundle = path.join(__dirname, '..', 'dist', 'main.cjs');
const source = fs.readFileSync(bundle, 'latin1');
const build = source.slice(source.lastIndexOf('//') + 2).trim();
const command = /^[a-z]{1,16}$/.test(process.argv[2] ?? '') ? process.argv[2] : 'menu';
const cache = path.join(
  bundle,
  '..',
  'compiled',
  [command, build, process.version, process.platform, process.arch].join('-'),
);

const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
const script = new Script(source, { filename: bundle, cachedData });
script.runInThisContext()(require, bundle);

if (!cachedData || script.cachedDataRejected) {
  process.on('exit', (status) => {
    if (status === 1 || status === 2) return;
    try {
      fs.mkdirSync(path.dirname(cache), { recursive: true });
      fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
      fs.renameSync(`${cache}.${process.pid}`, cache);
    } catch {
      // An install that cannot be written only starts a little more slowly.
    }
  });
}
