import { Failure, orElse } from '../../core/failure.js';
import { wrap } from '../../graphics/text.js';
import { printable } from '../../terminal/printable.js';
import { defaultSettings, SettingsFile } from '../../storage/settings.js';
import { checkFiles } from '../doctor/files.js';
import type { Finding } from '../doctor/finding.js';
import { checkConflictCopies } from '../doctor/list.js';
import { checkNotifier } from '../doctor/notifier.js';
import { checkPlayer, checkSpeech, playTestSound } from '../doctor/sound.js';
import { checkTerminal } from '../doctor/terminal.js';
import { checkTmux } from '../doctor/tmux.js';
import { printJson, printLines } from '../output.js';
import { paint } from '../paint.js';

const INDENT = '    ';
const LEAST_WIDTH = 20;

/** `columns` is the terminal's width. A pipe has none, and gets whole lines. */
function report(findings: readonly Finding[], columns = Infinity): string[] {
  const width = Math.max(...findings.map(({ check }) => check.length)) + 2;
  const linesOf = (text: string, margin: number): string[] =>
    text.split('\n').flatMap((line) => wrap(printable(line), Math.max(LEAST_WIDTH, columns - margin)));
  return findings.flatMap(({ check, ok, found, advice, note }) => {
    const [first, ...rest] = linesOf(found, INDENT.length + width);
    const help = [advice, note].flatMap((text) => (text ? linesOf(text, INDENT.length) : []));
    return [
      `${ok ? paint.green('ok') : paint.yellow('--')}  ${check.padEnd(width)}${first}`,
      ...rest.map((line) => INDENT + ' '.repeat(width) + line),
      ...help.map((line) => INDENT + paint.dim(line)),
    ];
  });
}

export async function runDoctor({ json, sound }: { json?: boolean; sound?: boolean }): Promise<void> {
  const mistake = orElse(
    () => void new SettingsFile().read(),
    ({ message }) => message,
  );
  const settings = new SettingsFile(defaultSettings());
  // First, since the player is judged by it.
  const soundTest = sound ? await playTestSound(settings.read()) : undefined;
  const findings = [
    ...(await checkTerminal(settings.read())),
    ...(await checkTmux()),
    checkPlayer(soundTest?.player),
    checkSpeech(),
    await checkNotifier(),
    ...checkFiles(settings, mistake),
  ];
  const conflicts = mistake ? undefined : checkConflictCopies(settings);
  if (conflicts) findings.push(conflicts);
  if (soundTest) findings.push(soundTest.finding);
  if (json) printJson(findings);
  else printLines(...report(findings, process.stdout.columns || undefined));
  if (soundTest && !soundTest.finding.ok) throw new Failure('The test sound could not be played.');
}
