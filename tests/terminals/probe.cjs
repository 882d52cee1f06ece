// Preloaded into the program under test, to tell the test what it has painted. It changes nothing that is sent.
//
// The program and the test share the folder PROBE_FOLDER. The probe keeps the file `state.json` up to date with
// the words on the canvas and how it is drawn. While a file `hold` exists, the probe stops the program between
// two frames, and leaves the last one in the file that `hold` names. So a moving scene stands still for as long
// as a slow terminal needs to show it.
const { Buffer } = require('node:buffer');
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { join } = require('node:path');
const { setInterval } = require('node:timers');
const { serialize } = require('node:v8');

const POLL_MS = 40;
const PICTURE = 1 << 28;
const folder = process.env.PROBE_FOLDER;

let latest;
let protocol;
let kittyPixels = 0;
let reported;

function writeWhole(name, data) {
  writeFileSync(join(folder, 'partial'), data);
  renameSync(join(folder, 'partial'), join(folder, name));
}

function wordsOf({ cols, glyph, fg }) {
  const isWord = (index) => !(fg[index] & PICTURE) && glyph[index] > 32 && glyph[index] < 0x10000;
  const text = Array.from(glyph, (code, index) => (isWord(index) ? String.fromCharCode(code) : ' ')).join('');
  return text.match(new RegExp(`.{${cols}}`, 'gs')).join('\n');
}

function report() {
  const { frame, hasLayer, depth } = latest;
  const way = frame.picture && hasLayer ? protocol : 'blocks';
  const state = JSON.stringify({ way, protocol, kittyPixels, words: wordsOf(frame) });
  if (state !== reported) writeWhole('state.json', (reported = state));
  if (!existsSync(join(folder, 'hold'))) return;
  const name = readFileSync(join(folder, 'hold'), 'utf8');
  writeWhole(
    name,
    serialize({ ...frame, picture: way === 'blocks' ? undefined : frame.picture, way, depth }),
  );
  while (existsSync(join(folder, name)))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
}

function watchOutput() {
  const { write } = process.stdout;
  process.stdout.write = function (bytes, ...rest) {
    const text = bytes.toString('latin1');
    if (text.includes('q"1;1;')) protocol = 'sixel';
    for (const [, start] of text.matchAll(/_Ga=T[^;]*;(.{32})/g)) {
      const pngHeader = Buffer.from(start, 'base64');
      kittyPixels += pngHeader.readUInt32BE(16) * pngHeader.readUInt32BE(20);
      protocol = 'kitty';
    }
    return write.call(this, bytes, ...rest);
  };
}

globalThis.probeFrame = (presenter, frame, layer) => {
  // Other classes have a method of that name too.
  if (!frame?.glyph) return;
  if (!latest) {
    setInterval(report, POLL_MS).unref();
    watchOutput();
  }
  latest = { frame, hasLayer: layer !== undefined, depth: presenter.depth };
};

// The bundle exports nothing, but it keeps the names of methods. Every frame goes through `Presenter.present`.
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, ...rest) {
  return compile.call(
    this,
    source.replace(/\bpresent\([\w$,]+\)\{/, '$&probeFrame(this,...arguments);'),
    ...rest,
  );
};
