import type { GameScreen } from '../../arcade/game.js';

export const canSpeak = ({ sound, preferences }: GameScreen): boolean =>
  preferences.settings.speech && sound.canSpeak();

export function say({ sound, preferences }: GameScreen, text: string): void {
  if (preferences.settings.speech) sound.speak(text);
}
