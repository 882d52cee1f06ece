import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { defineAudioCommands } from './define-audio.js';
import { defineGameCommands } from './define-games.js';
import { defineLevelCommands } from './define-level.js';
import { defineStudyCommands } from './define-study.js';

/** Only definitions live here and in the `define-` files. Each action imports its code when it runs. */
export function createProgram(): Command {
  const program = new Command('teabreak')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  defineStudyCommands(program);
  defineGameCommands(program);
  defineLevelCommands(program);
  defineAudioCommands(program);
  return program;
}
