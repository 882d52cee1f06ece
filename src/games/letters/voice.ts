import type { GameScreen } from '../../arcade/game.js';
import type { Alphabet } from './rules/alphabet.js';
import type { Speech } from './rules/phrases.js';

/** False too where the system has no voice for the alphabet's language. */
export const canSpeak = ({ sound, preferences }: GameScreen, { voice }: Alphabet): boolean =>
  preferences.settings.speech && sound.canSpeak(voice);

/** Says the sentences as one utterance, which cuts the last one short. With none, it only does that. */
export function say({ sound, preferences }: GameScreen, { voice }: Alphabet, ...sentences: Speech[]): void {
  const parts = sentences
    .filter(({ length }) => length > 0)
    .flatMap((sentence, index) => (index > 0 ? [{ text: ' ' }, ...sentence] : sentence));
  if (preferences.settings.speech) sound.speak(parts, voice);
}
