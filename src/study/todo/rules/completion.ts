import { DATE_KEYS } from './tags.js';
import { wordsOf, type Task } from './task.js';

const DAY_WORDS = ['today', 'tomorrow', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** The +projects and @contexts of the tasks, the most used first. */
export function labelsOf(tasks: readonly Task[]): string[] {
  const counts = new Map<string, number>();
  for (const { text } of tasks)
    for (const word of wordsOf(text)) if (/^[+@]./.test(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([label]) => label);
}

/** What a word that is being typed may become. */
export function completionsOf(begun: string, labels: readonly string[]): string[] {
  const word = begun.toLowerCase();
  const dateKey = DATE_KEYS.find((key) => word.startsWith(`${key}:`));
  const choices = dateKey ? DAY_WORDS.map((day) => `${dateKey}:${day}`) : word === '' ? [] : labels;
  return choices.filter((choice) => choice !== begun && choice.toLowerCase().startsWith(word));
}
