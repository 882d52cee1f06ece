import { Failure } from '../../core/failure.js';
import { printable } from '../../terminal/printable.js';
import { SettingsFile } from '../../storage/settings.js';
import type { Finding } from '../doctor/finding.js';
import { checkFiles, checkPrograms, checkSound } from '../doctor/system.js';
import { checkTerminal } from '../doctor/terminal.js';
import { checkTmux } from '../doctor/tmux.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';

function report(findings: readonly Finding[]): string[] {
  const width = Math.max(...findings.map(({ check }) => check.length));
  return findings.flatMap(({ check, ok, found, advice }) => [
    `${ok ? paint.green('ok') : paint.yellow('--')}  ${check.padEnd(width)}  ${printable(found)}`,
    ...(advice ? [`    ${paint.dim(advice)}`] : []),
  ]);
}

export async function runDoctor({ json, sound }: { json?: boolean; sound?: boolean }): Promise<void> {
  const settings = new SettingsFile();
  const findings = [
    ...(await checkTerminal()),
    ...(await checkTmux()),
    ...checkPrograms(),
    ...checkFiles(settings),
  ];
  const testSound = sound ? await checkSound(settings) : undefined;
  if (testSound) findings.push(testSound);
  if (json) printJson(findings);
  else printLines(...report(findings));
  if (testSound && !testSound.ok) throw new Failure('The test sound could not be played.');
}
