// Preloaded into the program: kills it just before its KILL_AT_STEP-th change to the disk.
const fs = require('node:fs');

let steps = 0;
for (const name of ['writeFileSync', 'linkSync', 'renameSync', 'ftruncateSync', 'rmdirSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (++steps === Number(process.env.KILL_AT_STEP)) process.kill(process.pid, 'SIGKILL');
    return real(...args);
  };
}
