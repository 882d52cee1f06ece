import { InvalidArgumentError, Option, type Command } from 'commander';
import { SETTINGS } from '../storage/settings-table.js';
import type { GraphicsSetting } from '../terminal/graphics/choice.js';
import type { Context } from './context.js';

export interface ScreenOptions {
  mute?: boolean;
  ascii?: boolean;
  graphics?: GraphicsSetting;
}

export type PlayerOptions = ScreenOptions & { player?: string };

/** Commands by name, in the order of `--help`. Each function fills in the command that it is given. */
export type Definitions = Record<string, (context: Context, command: Command) => void>;

/** Ends the command's `--help` with examples, each given without the program's name. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  teabreak ${example}`.trimEnd());
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}

/** Adds the flags that every screen takes. */
export function withScreenOptions(command: Command): Command {
  return command
    .option('--mute', 'play no sound')
    .option('--ascii', 'draw with plain characters only')
    .addOption(new Option('--graphics <way>', 'how pictures are drawn').choices(SETTINGS.graphics.choices));
}

export function parsePlayer(text: string): string {
  const { maxLength } = SETTINGS.player;
  if ([...text.trim()].length > maxLength)
    throw new InvalidArgumentError(`A name is at most ${maxLength} characters.`);
  return text;
}

/** Adds the flags of a screen that belongs to one player: the menu, or a game. */
export const withPlayerOptions = (command: Command): Command =>
  withScreenOptions(command).option(
    '--player <name>',
    'play as this player, who is added if new',
    parsePlayer,
  );

/** Adds the flag that every command with a report takes. */
export function withJsonOption(command: Command): Command {
  return command.option('--json', 'print JSON');
}

/** Adds a subcommand whose help ends with the examples, which follow the names of the command and of it. */
export function subcommand(
  parent: Command,
  usage: string,
  description: string,
  ...examples: string[]
): Command {
  const command = parent.command(usage).description(description);
  return withExamples(command, ...examples.map((rest) => `${parent.name()} ${command.name()} ${rest}`));
}
