// Loaded before the program. It moves the clocks and fails the disk as machine.json says, at every call.
const fs = require('node:fs');
const os = require('node:os');

const home = process.env.TEABREAK_HOME;
const machine = () => JSON.parse(fs.readFileSync(`${home}/machine.json`, 'utf8'));
const [now, uptime] = [Date.now, os.uptime];
Date.now = () => now() + machine().clockMs;
os.uptime = () => uptime() + machine().uptimeMs / 1000;
// Unlike the uptime, this clock leaves out the time slept.
const { bigint } = process.hrtime;
process.hrtime.bigint = () => bigint() + BigInt(machine().uptimeMs - (machine().sleptMs ?? 0)) * 1_000_000n;

const FAILING = {
  ENOSPC: ['writeFileSync'],
  EROFS: ['writeFileSync', 'utimesSync', 'mkdirSync', 'rmSync', 'renameSync'],
};
for (const name of FAILING.EROFS) {
  const real = fs[name];
  fs[name] = (...args) => {
    const code = machine().disk;
    if (FAILING[code]?.includes(name)) throw Object.assign(new Error(code), { code });
    return real(...args);
  };
}
