import * as v from 'valibot';
import type { Game } from '../../arcade/game.js';
import { Failure } from '../../core/failure.js';
import { type Control, readBindings } from './controls/bindings.js';
import { ControlsScene } from './controls/controls-scene.js';
import { drawCover } from './cover.js';
import { GENERATED } from './ids.js';
import { MapScene } from './map/map-scene.js';
import { attemptRound, generatedRound, levelOfMode } from './play/rounds.js';
import { SavedSchema } from './play/saved.js';
import { RULES_VERSION } from './rules/feel.js';
import { readLevel } from './rules/levels/read.js';

export const game: Game = {
  rulesVersion: RULES_VERSION,
  drawCover,

  howToPlay({ stage }) {
    const bindings = readBindings();
    const key = (control: Control): string => `[${bindings[control][0]}]`;
    return [
      'Take Pip to the flag. Gather coins, look for the three stars, and light the lantern to come back to it after a fall.',
      '',
      stage.reportsReleases
        ? `Hold ${key('left')} or ${key('right')} to run. Hold ${key('jump')} to jump higher, and ${key('shoot')} to shoot.`
        : `Tap ${key('left')} or ${key('right')} and Pip keeps running, until ${key('stop')} or the other direction. ${key('jump')} jumps, ${key('hop')} is a short hop, ${key('shoot')} shoots, and ${key('stepLeft')} or ${key('stepRight')} takes one small step.`,
      '',
      'Stomp or shoot enemies, but never stomp a spiky one. A ! means that an attack is coming, and a red glow shows where it will land. Stomp a boss while it sees stars.',
    ];
  },

  begin: (table) => table.stage.push(new MapScene(table)),

  titleActions: ({ stage }) => [
    { label: 'Controls', key: 'k', run: () => stage.push(new ControlsScene(stage)) },
  ],

  start(setup, table) {
    if (setup.mode === GENERATED) return generatedRound(table, setup);
    return attemptRound(table, { setup, level: levelOfMode(setup.mode) });
  },

  // A checkpoint carries its own version of the rules: an old one starts its level afresh.
  resume(saved, _rulesVersion, setup, table) {
    const parsed = v.safeParse(SavedSchema, saved);
    if (!parsed.success) return undefined;
    const { text, checkpoint } = parsed.output;
    try {
      const level = text === undefined ? levelOfMode(setup.mode) : readLevel(text).level;
      return level ? attemptRound(table, { setup, level, text, checkpoint }) : undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      table.stage.queueToast(error.message.split('\n')[0]);
      return undefined;
    }
  },
};
