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

const saying =
  (waits: boolean) =>
  ({ sound, preferences }: GameScreen, { voice }: Alphabet, ...sentences: Speech[]): void => {
    const parts = sentences
      .filter(({ length }) => length > 0)
      .flatMap((sentence, index) => (index > 0 ? [{ text: ' ' }, ...sentence] : sentence));
    if (preferences.settings.speech) sound.speak(parts, voice, { waits });
  };

/** Says the sentences as one utterance, which cuts the last one short. With none, it only does that. */
export const say = saying(false);

/** For what the clock brings, and not the child. Voices differ in pace, so it lets the last utterance end. */
export const sayNext = saying(true);
