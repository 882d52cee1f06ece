import { Failure, orElse } from '../../core/failure.js';
import { wrap } from '../../graphics/text.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import { checkFiles } from '../doctor/files.js';
import type { Finding } from '../doctor/finding.js';
import { checkConflictCopies } from '../doctor/conflict-copies.js';
import { checkNotifier } from '../doctor/notifier.js';
import { checkRecord } from '../doctor/record.js';
import { checkPlayer, checkSpeech, playTestSound } from '../doctor/sound.js';
import { checkTerminal } from '../doctor/terminal.js';
import { checkTmux } from '../doctor/tmux.js';
import type { Output } from '../output.js';

const INDENT = '    ';
const LEAST_WIDTH = 20;

function reportLines({ paint, stdout }: Output, findings: readonly Finding[]): string[] {
  // A pipe has no width, and gets whole lines.
  const columns = stdout.columns || Infinity;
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

export async function runDoctor(
  context: Context,
  { json, sound }: { json?: boolean; sound?: boolean },
): Promise<void> {
  const { output, storage } = context;
  const { settings } = storage;
  const mistake = orElse(
    () => void settings.read(),
    ({ message }) => message,
  );
  if (mistake) settings.assumeDefaults();
  // The test sound comes first, since the report on the audio player depends on it.
  const soundTest = sound ? await playTestSound(context, settings.read()) : undefined;
  const findings = [
    ...(await checkTerminal(context, settings.read())),
    ...(await checkTmux()),
    checkPlayer(context, soundTest?.player),
    checkSpeech(),
    await checkNotifier(),
    ...checkFiles(context, mistake),
    ...(mistake ? [] : checkRecord(context)),
  ];
  const conflicts = mistake ? undefined : checkConflictCopies(context);
  if (conflicts) findings.push(conflicts);
  if (soundTest) findings.push(soundTest.finding);
  if (json) output.json(findings);
  else output.lines(...reportLines(output, findings));
  if (soundTest && !soundTest.finding.ok) throw new Failure('The test sound could not be played.');
}
