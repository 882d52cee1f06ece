import { distinctProjects, projectKey } from '../../history/rules/projects.js';
import { HOURS_IN_WEEK, weeklyGoalsOf, withGoal } from '../../todo/rules/weekly-goals.js';
import type { StudyScene } from '../study-scene.js';
import { askNumber } from './number-dialog.js';
import { askProject } from './project-dialog.js';

const HOURS = {
  least: 0,
  most: HOURS_IN_WEEK,
  isWhole: false,
  write: (hours: number) => (hours === 0 ? 'no goal' : `${hours} h a week`),
};

/** Asks which goal to change, and then for its hours. */
export function openGoalsMenu(scene: StudyScene): void {
  const { model } = scene;
  const goals = weeklyGoalsOf(model.data.settings.read());
  const hoursOf = (name = ''): number =>
    goals.find(({ project = '' }) => projectKey(project) === projectKey(name))?.hours ?? 0;
  const noteOn = (name?: string): string => (hoursOf(name) > 0 ? `: ${hoursOf(name)} h` : '');
  const askHours = (project?: string): void => {
    const subject = project === undefined ? 'in all' : `for +${project}`;
    askNumber(scene, `Hours ${subject}`, HOURS, hoursOf(project), (hours) => {
      const undo = model.setGoals(withGoal(model.data.settings.read(), { project, hours }));
      const note = hours > 0 && model.list.view.tab !== 'today' ? 'Today shows it.' : undefined;
      model.undos.record(`Set ${HOURS.write(hours)} ${subject}`, undo, note);
    });
  };
  askProject(scene, {
    title: 'Weekly goals',
    line: 'Hours of focus a week.',
    projects: distinctProjects([...goals.flatMap(({ project }) => project ?? []), ...model.list.projects]),
    noteOn,
    first: { label: `In all${noteOn()}`, run: () => askHours() },
    use: askHours,
  });
}
