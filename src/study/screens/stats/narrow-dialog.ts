import { folded } from '../../../core/words.js';
import { truncate } from '../../../graphics/text.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { LineEditor } from '../../../ui/line-editor.js';
import { distinctProjects } from '../../history/rules/projects.js';
import type { LoggedEntry } from '../../history/rules/stats.js';
import { wordsOf } from '../../todo/rules/task.js';
import type { StudyScene } from '../study-scene.js';

const MOST_OFFERS = 5;

/** Offers the latest projects, or those that fit what is typed, and the typed words as they are. */
export function askForWords(
  scene: StudyScene,
  entries: readonly LoggedEntry[],
  use: (words: string[]) => void,
): void {
  const field = new LineEditor('', 200);
  const known = distinctProjects(entries.flatMap(({ projects }) => projects).reverse()).map(
    (name) => `+${name}`,
  );
  const choice = (label: string, words: string[]): DialogCommand => ({
    label: truncate(label, 60),
    run: () => use(words),
  });
  const actions = (): DialogCommand[] => {
    const typed = field.text.trim();
    const fitting = known.filter((name) => folded(name).includes(folded(typed)));
    // The shortest comes first, so that Enter after +acme never picks +acme-labs.
    const offers = (typed ? fitting.sort((a, b) => a.length - b.length) : fitting)
      .slice(0, MOST_OFFERS)
      .map((name) => choice(name, [name]));
    if (typed === '') return [choice('Everything', []), ...offers];
    return typed.startsWith('+') && offers.length > 0
      ? offers
      : [choice(`Tasks with "${typed}"`, wordsOf(typed)), ...offers];
  };
  scene.ask({ title: 'Narrow to a project or to words', field, actions, isList: true });
}
