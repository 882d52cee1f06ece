import { effectPath } from '../audio/playback.js';
import { EFFECTS, renderEffect } from '../audio/synth/effects.js';
import { writeAtomically } from '../storage/files.js';

for (const [name, effect] of Object.entries(EFFECTS))
  writeAtomically(effectPath(name), renderEffect(effect), 'umask');
