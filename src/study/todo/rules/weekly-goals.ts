import { projectKey } from '../../history/rules/projects.js';

/** Hours of focus a week. */
export interface WeeklyGoal {
  /** Without its `+`. A goal with no project counts all focus. */
  project?: string;
  hours: number;
}

/** The settings that hold the goals. `projectGoals` is text such as `thesis:10 biology:2.5`. */
export interface GoalSettings {
  weeklyGoal: number;
  projectGoals: string;
}

export const HOURS_IN_WEEK = 168;

const entriesOf = (projectGoals: string): string[] =>
  projectGoals
    .replace(/\s*([:=])\s+/g, '$1')
    .split(/[\s;]+|,(?!\d)/)
    .filter(Boolean);

function readGoal(entry: string): Required<WeeklyGoal> | undefined {
  const [, project, number] = /^\+?(.+)[:=](\d+(?:[.,]\d+)?)h?$/.exec(entry) ?? [];
  const hours = Number(number?.replace(',', '.'));
  return hours <= HOURS_IN_WEEK ? { project, hours } : undefined;
}

/** The goal in all, and then those of projects. A project that is named twice has its last goal. */
export function weeklyGoalsOf({ weeklyGoal, projectGoals }: GoalSettings): WeeklyGoal[] {
  const goals = entriesOf(projectGoals).flatMap((entry) => readGoal(entry) ?? []);
  const byProject = new Map(goals.map((goal) => [projectKey(goal.project), goal]));
  return [{ hours: weeklyGoal }, ...byProject.values()].filter(({ hours }) => hours > 0);
}

/** The first entry of `projectGoals` that is no goal. */
export const unreadableGoalIn = ({ projectGoals }: GoalSettings): string | undefined =>
  entriesOf(projectGoals).find((entry) => !readGoal(entry));

/** The settings with one goal changed. No hours remove it. Other entries stay, readable or not. */
export function withGoal(
  { weeklyGoal, projectGoals }: GoalSettings,
  { project, hours }: WeeklyGoal,
): GoalSettings {
  if (project === undefined) return { weeklyGoal: hours, projectGoals };
  const others = entriesOf(projectGoals).filter(
    (entry) => projectKey(readGoal(entry)?.project ?? '') !== projectKey(project),
  );
  return { weeklyGoal, projectGoals: [...others, ...(hours > 0 ? [`+${project}:${hours}`] : [])].join(' ') };
}
