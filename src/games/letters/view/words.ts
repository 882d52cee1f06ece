import { isDigit, symbolOf, wordOf } from '../rules/symbols.js';
import type { Prompt } from './frame.js';

const isSmall = (character: string): boolean => character !== symbolOf(character);

/** A voice reads a lone A as in "a ball", unless a stop follows it. */
const spoken = (character: string): string => `${symbolOf(character)},`;

export const rewardText = (character: string): string =>
  isDigit(character) ? wordOf(character) : `${character} is for ${wordOf(character)}`;

export const rewardSpeech = (character: string): string =>
  isDigit(character) ? `${wordOf(character)}!` : `${spoken(character)} is for ${wordOf(character)}.`;

export const missText = (character: string): string => `That is ${character}`;
export const missSpeech = (character: string): string => `That is ${symbolOf(character)}.`;

export function promptSpeech({ wanted, step }: Prompt): string {
  const [name, word] = [symbolOf(wanted), wordOf(wanted)];
  if (isDigit(wanted)) return step === 'picture' ? 'How many berries?' : `Find the number ${name}.`;
  if (step === 'picture') return `${word}. Which letter does ${word} start with?`;
  const [shown, sought] = isSmall(wanted) ? ['big', 'little'] : ['little', 'big'];
  if (step === 'case') return `This is ${shown} ${name}. Find ${sought} ${name}.`;
  if (step === 'twins') return `Which one is ${name}?`;
  return `Find the letter ${name}.`;
}

/** What the sign shows. What is asked by name is shown after all if the voice has gone. */
export function signContentOf(
  { wanted, step }: Prompt,
  canSpeak: boolean,
): { shows: 'voice' | 'picture' } | { shows: 'letter'; character: string } {
  if (step === 'name' && canSpeak) return { shows: 'voice' };
  if (step === 'picture' || (step === 'twins' && isDigit(wanted))) return { shows: 'picture' };
  const otherCase = isSmall(wanted) ? symbolOf(wanted) : wanted.toLowerCase();
  return { shows: 'letter', character: step === 'shape' ? wanted : otherCase };
}
