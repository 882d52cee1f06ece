import { truncate } from '../../../graphics/text.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { LineEditor } from '../../../ui/line-editor.js';
import { projectKey } from '../../history/rules/projects.js';
import { asProjectName } from '../../todo/rules/edits.js';
import type { StudyScene } from '../study-scene.js';

const MOST_CHOICES = 6;
const LONGEST_NAME = 60;

interface ProjectQuestion {
  title: string;
  line: string;
  /** Names without their `+`, in the order in which they are offered. */
  projects: readonly string[];
  /** What follows a project's name in its choice. */
  noteOn?(name: string): string;
  /** Choices before and after the projects, while nothing is typed. */
  first: DialogCommand;
  last?: DialogCommand;
  use(name: string): void;
}

/** Offers the projects a few at a time. Typing narrows them down, or names a new one. */
export function askProject(scene: StudyScene, question: ProjectQuestion): void {
  const { title, line, projects, noteOn, first, last, use } = question;
  const field = new LineEditor('', LONGEST_NAME);
  let page = 0;
  const choice = (name: string): DialogCommand => ({
    label: `+${truncate(name, LONGEST_NAME)}${noteOn?.(name) ?? ''}`,
    run: () => use(name),
  });
  const matching = (typed: string): DialogCommand[] => {
    const same = projects.find((name) => projectKey(name) === projectKey(typed));
    const others = projects.filter((name) => name !== same && projectKey(name).includes(projectKey(typed)));
    const offers = others.slice(0, MOST_CHOICES - 1).map(choice);
    return same ? [choice(same), ...offers] : [...offers, { label: `New: +${typed}`, run: () => use(typed) }];
  };
  const paged = (): DialogCommand[] => {
    const after = last ? [last] : [];
    const room = MOST_CHOICES - 1 - after.length;
    if (projects.length <= room) return [first, ...projects.map(choice), ...after];
    const size = room - 1;
    const start = size * (page % Math.ceil(projects.length / size));
    const more = { label: 'Other projects', staysOpen: true, run: () => page++ };
    // It comes before the projects, so that it keeps the focus on a last page that is short.
    return [first, more, ...projects.slice(start, start + size).map(choice), ...after];
  };
  scene.ask({
    title,
    lines: [line, 'Choose, or type a name.'],
    isList: true,
    field,
    actions() {
      const typed = asProjectName(field.text);
      return typed === '' ? paged() : matching(typed);
    },
  });
}
