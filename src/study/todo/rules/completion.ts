import { folded } from '../../../core/words.js';
import { DATE_KEYS } from './tags.js';
import { wordsOf, type Task } from './task.js';

const DAY_WORDS = ['today', 'tomorrow', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** The +projects and @contexts of the tasks, the most used first. Case is ignored, and the first spelling is kept. */
export function labelsOf(tasks: readonly Task[]): string[] {
  const uses = new Map<string, { label: string; count: number }>();
  for (const { text } of tasks)
    for (const word of wordsOf(text).filter((word) => /^[+@]./.test(word))) {
      const { label, count } = uses.get(folded(word)) ?? { label: word, count: 0 };
      uses.set(folded(word), { label, count: count + 1 });
    }
  return [...uses.values()].sort((a, b) => b.count - a.count).map(({ label }) => label);
}

/** What a word that is being typed may become. */
export function completionsOf(begun: string, labels: readonly string[]): string[] {
  const word = folded(begun);
  const dateKey = DATE_KEYS.find((key) => word.startsWith(`${key}:`));
  const choices = dateKey ? DAY_WORDS.map((day) => `${dateKey}:${day}`) : word === '' ? [] : labels;
  return choices.filter((choice) => choice !== begun && folded(choice).startsWith(word));
}
