import type { Command } from 'commander';

export interface ScreenOptions {
  mute?: boolean;
  ascii?: boolean;
}

/** Ends the command's `--help` with examples, each given without the program's name. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  teabreak ${example}`.trimEnd());
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}

/** Adds the flags that every screen takes. */
export function asScreen(command: Command): Command {
  return command.option('--mute', 'play no sound').option('--ascii', 'draw with plain characters only');
}

export function asReport(command: Command): Command {
  return command.option('--json', 'print JSON');
}
