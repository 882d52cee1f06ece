import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { inFreshHome, type Figure } from './measure.js';

// Each other file here is a section that exports `measure()`. Name some to run only those.
const sections = readdirSync(new URL('.', import.meta.url))
  .flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => name !== 'run' && name !== 'measure');
const chosen = process.argv.length > 2 ? process.argv.slice(2) : sections;

for (const name of ['TODO_FILE', 'DONE_FILE', 'TMUX', 'TMUX_PANE', 'NO_COLOR']) delete process.env[name];
// Either can triple the time that bare Node takes, which would flatter every ratio to it.
for (const name of ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS']) delete process.env[name];
// Every Node is measured as Node 20 runs, with no compiled code kept.
process.env.NODE_DISABLE_COMPILE_CACHE = '1';
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  if (!sections.includes(name)) throw new Error(`No section ${name}. There are: ${sections.join(', ')}.`);
  const { measure } = await import(`./${name}.ts`);
  const figures: Figure[] = await inFreshHome(measure);
  console.log(`\n${name}`);
  for (const { what, measured, target, holds } of figures) {
    console.log(`  ${holds ? 'ok  ' : 'MISS'}  ${what.padEnd(56)}  ${measured}  (${target})`);
  }
}
