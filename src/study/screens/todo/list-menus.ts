import { homedir } from 'node:os';
import { counted } from '../../../core/words.js';
import type { Command } from '../../../ui/elements/button.js';
import type { Undo } from '../../todo/open-list.js';
import type { View } from '../../todo/rules/view.js';
import type { StudyScene } from '../study-scene.js';

const shortened = (path: string): string =>
  path.startsWith(`${homedir()}/`) ? `~${path.slice(homedir().length)}` : path;

export function askToArchive(scene: StudyScene): void {
  const { model, stage } = scene;
  const title = `Archive ${counted(model.list.doneCount, 'finished task')}?`;
  scene.confirm(title, `To ${shortened(model.data.todo.doneFile.path)}`, ['Keep them', 'Archive'], () => {
    const { count, undo } = model.list.archive();
    model.undos.record('the archiving', undo);
    stage.toast(`Archived ${counted(count, 'task')}. u undoes.`);
  });
}

export function askToAdopt(scene: StudyScene, path: string): void {
  const { model } = scene;
  const use = (todoFile: string, last: string): Undo => {
    model.useList(todoFile);
    return () => use(last, todoFile);
  };
  const line = `${shortened(path)} stays where it is, and todo.sh goes on working with it.`;
  scene.confirm("Use todo.sh's list?", line, ['Not now', 'Use it'], () =>
    model.undos.record("using todo.sh's list", use(path, '')),
  );
}

export function openViewMenu(scene: StudyScene): void {
  const { model } = scene;
  const { view, doneCount } = model.list;
  const toggle = (name: keyof View, key: string, [on, off]: string[]): Command => ({
    label: view[name] ? off : on,
    key,
    run: () => model.changeView({ [name]: !view[name] }),
  });
  const ofWholeList = [
    toggle('byUrgency', 's', ['Sort by urgency', 'Sort as in the file']),
    toggle('showsHidden', 'h', ['Show hidden and later', 'Hide hidden and later']),
  ];
  scene.ask({
    title: 'View',
    isList: true,
    actions: [
      ...(view.isToday ? [] : ofWholeList),
      toggle('showsFinished', 'f', ['Show finished', 'Hide finished']),
      ...(doneCount > 0 ? [{ label: 'Archive finished', key: 'r', run: () => askToArchive(scene) }] : []),
    ],
  });
}
