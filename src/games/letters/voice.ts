import type { GameScreen } from '../../arcade/game.js';
import { notedSilence } from '../../audio/silence.js';
import type { Alphabet } from './rules/alphabet.js';
import type { Speech } from './rules/phrases.js';

/**
 * Whether a question may be asked by ear alone. That takes a voice for the alphabet's language, and a device:
 * espeak-ng ends happily without one, so only the player of effects can tell.
 */
export const canSpeak = ({ sound, preferences }: GameScreen, { voice }: Alphabet): boolean =>
  preferences.settings.speech && sound.canSpeak(voice) && notedSilence(preferences.storage) !== 'failed';

/** Says the sentences as one utterance, which cuts the last one short. With none, it only does that. */
export function say({ sound, preferences }: GameScreen, { voice }: Alphabet, ...sentences: Speech[]): void {
  const parts = sentences
    .filter(({ length }) => length > 0)
    .flatMap((sentence, index) => (index > 0 ? [{ text: ' ' }, ...sentence] : sentence));
  if (preferences.settings.speech) sound.speak(parts, voice);
}
