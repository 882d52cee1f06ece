import { homedir } from 'node:os';
import { Failure } from '../../../core/failure.js';
import { counted } from '../../../core/words.js';
import type { Storage } from '../../../storage/storage.js';
import type { Command } from '../../../ui/elements/button.js';
import { isFile } from '../../todo/list-bytes.js';
import { dayOrderIn } from '../../todo/rules/tags.js';
import type { View } from '../../todo/rules/view.js';
import {
  allowConfig,
  configToAskAbout,
  declineConfig,
  rerunAllowedConfig,
} from '../../todo/todo-sh-archive.js';
import type { StudyScene } from '../study-scene.js';
import { openGoalsMenu } from './goals-menu.js';
import { sortTodayByUrgency } from './task-actions.js';

const shortened = (path: string): string =>
  path.startsWith(`${homedir()}/`) ? `~${path.slice(homedir().length)}` : path;

const runningText = (config: string): string =>
  `teabreak runs ${shortened(config)} in bash as todo.sh does, now and whenever you archive.`;

function askWhereToArchive(scene: StudyScene, config: string): void {
  const answer = (label: string, remember: (storage: Storage, config: string) => unknown): Command => ({
    label,
    run() {
      remember(scene.model.data.storage, config);
      askToArchive(scene);
    },
  });
  scene.ask({
    title: 'Where does todo.sh archive this list?',
    lines: [`To find out, ${runningText(config)}`],
    actions: [
      { label: 'Not now', run() {} },
      answer('Run it', allowConfig),
      answer('Use done.txt', declineConfig),
    ],
  });
}

export function askToArchive(scene: StudyScene): void {
  const { model } = scene;
  const unasked = configToAskAbout(model.data.storage, model.data.todo.path);
  if (unasked) return askWhereToArchive(scene, unasked);
  rerunAllowedConfig(model.data.storage);
  const title = `Archive ${counted(model.list.doneCount, 'finished task')}?`;
  scene.confirm(title, `To ${shortened(model.data.todo.doneFile.path)}`, ['Keep them', 'Archive'], () => {
    const { count, undo } = model.list.archive();
    model.undos.record(`Archived ${counted(count, 'task')}`, undo);
  });
}

export function askToAdopt(scene: StudyScene, config: string): void {
  const { model } = scene;
  const line = `To find it, ${runningText(config)} The list stays where it is, and todo.sh goes on working with it.`;
  scene.confirm("Use todo.sh's list?", line, ['Not now', 'Use it'], () => {
    const path = allowConfig(model.data.storage, config).list;
    if (!isFile(path)) throw new Failure(`todo.sh has no list yet. It would be ${shortened(path)}.`);
    model.undos.record(`Switched to ${shortened(path)}`, model.useList(path));
  });
}

export function openViewMenu(scene: StudyScene): void {
  const { model } = scene;
  const { view, doneCount, todays } = model.list;
  const toggle = (name: Exclude<keyof View, 'tab'>, key: string, [on, off]: string[]): Command => ({
    label: view[name] ? off : on,
    key,
    run: () => model.changeView({ [name]: !view[name] }),
  });
  const finished = toggle('showsFinished', 'f', ['Show finished', 'Hide finished']);
  const isOrdered = todays.some(({ text }) => dayOrderIn(text));
  const sorting = { label: 'Sort by urgency', key: 's', run: () => sortTodayByUrgency(scene) };
  const ofTab = {
    all: [
      toggle('byUrgency', 's', ['Sort by urgency', 'Sort as in the file']),
      toggle('showsHidden', 'h', ['Show hidden and later', 'Hide hidden and later']),
      finished,
    ],
    today: isOrdered ? [finished, sorting] : [finished],
    upcoming: [],
  };
  scene.ask({
    title: 'View',
    isList: true,
    actions: [
      ...ofTab[view.tab],
      { label: 'Weekly goals', key: 'g', run: () => openGoalsMenu(scene) },
      ...(doneCount > 0 ? [{ label: 'Archive finished', key: 'r', run: () => askToArchive(scene) }] : []),
    ],
  });
}
