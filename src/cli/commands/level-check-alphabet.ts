import { describeProblem } from '../../arcade/level-file.js';
import type { Problem } from '../../arcade/rules/level-text.js';
import { counted } from '../../core/words.js';
import { readAlphabetFile } from '../../games/letters/alphabets.js';
import { printable } from '../../terminal/printable.js';
import type { Output } from '../output.js';

export interface AlphabetReport {
  file: string;
  game: 'letters';
  /** An alphabet without mistakes can be played to the end, so it has the verdict that scripts look for in a level. */
  verdict: 'finishable' | 'invalid';
  problems: Problem[];
  letters?: number;
  words?: number;
}

export function checkAlphabet({ paint }: Output, path: string): [AlphabetReport, lines: string[]] {
  const file = readAlphabetFile(path);
  const { level: alphabet, problems } = file;
  const report = { file: path, game: 'letters', problems } as const;
  if (!alphabet) {
    const summary = `${printable(path)}: ${paint.red('invalid')}, ${counted(problems.length, 'mistake')}`;
    return [
      { ...report, verdict: 'invalid' },
      [...problems.flatMap((problem) => describeProblem(file, problem)), summary],
    ];
  }
  const [letters, words] = [alphabet.letters.length, alphabet.words.length];
  const facts = `${alphabet.name}, with ${counted(letters, 'letter')} and ${counted(words, 'word')} to build`;
  return [
    { ...report, verdict: 'finishable', letters, words },
    [`${printable(path)}: ${paint.green('no mistakes')}; ${facts}`],
  ];
}
