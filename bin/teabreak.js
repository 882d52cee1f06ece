#!/usr/bin/env node
// Starts the bundle with V8's compiled code from an earlier run of the same command, which Node 20 does not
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

function keepCompiledCode() {
  // A run that failed or only printed help has not compiled what the command needs.
  if (
    [1, 2].includes(process.exitCode) ||
    process.argv.some((word) => /^(-h|-V|--help|--version)$/.test(word))
  )
    return;
  try {
    fs.mkdirSync(path.dirname(cache), { recursive: true });
    fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    fs.renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // An install that cannot be written only starts more slowly.
  }
}

// Queued first, so that it runs after the first frame but before a V8 flag is set, which would void the code.
if (!cachedData || script.cachedDataRejected) setImmediate(keepCompiledCode);
script.runInThisContext()(require, bundle);
