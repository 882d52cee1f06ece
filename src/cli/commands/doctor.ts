import { Failure } from '../../core/failure.js';
import { printable } from '../../terminal/printable.js';
import { SettingsFile } from '../../storage/settings.js';
import { checkFiles } from '../doctor/files.js';
import type { Finding } from '../doctor/finding.js';
import { checkNotifier } from '../doctor/notifier.js';
import { checkPlayer, checkSpeech, playTestSound } from '../doctor/sound.js';
import { checkTerminal } from '../doctor/terminal.js';
import { checkTmux } from '../doctor/tmux.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';

function report(findings: readonly Finding[]): string[] {
  const width = Math.max(...findings.map(({ check }) => check.length));
  return findings.flatMap(({ check, ok, found, advice, note }) => [
    `${ok ? paint.green('ok') : paint.yellow('--')}  ${check.padEnd(width)}  ${printable(found)}`,
    ...[advice, note].flatMap((text) => (text ? `    ${paint.dim(text)}` : [])),
  ]);
}

export async function runDoctor({ json, sound }: { json?: boolean; sound?: boolean }): Promise<void> {
  const settings = new SettingsFile();
  // First, since the player is judged by it.
  const soundTest = sound ? await playTestSound(settings.read()) : undefined;
  const findings = [
    ...(await checkTerminal(settings.read())),
    ...(await checkTmux()),
    checkPlayer(soundTest?.player),
    checkSpeech(),
    await checkNotifier(),
    ...checkFiles(settings),
  ];
  if (soundTest) findings.push(soundTest.finding);
  if (json) printJson(findings);
  else printLines(...report(findings));
  if (soundTest && !soundTest.finding.ok) throw new Failure('The test sound could not be played.');
}
