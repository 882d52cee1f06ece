import type { Rgb } from '../../../graphics/colour.js';
import { projectKey } from '../../history/rules/projects.js';
import { ranked, tallyBy, type LoggedEntry } from '../../history/rules/stats.js';

const COLOURS = [0xff8fa8, 0x9bd47a, 0xffc25c, 0xb99af0, 0x7cc8f5, 0xf2705f, 0x7fe3cf, 0xcf9a6a];
const NO_PROJECT_COLOUR = 0xe6dccf;
/** Where colour may not show, a project's time is drawn in a character of its own. */
const MARKS = '#=%+*o@x';
/** Colours go first to the projects of this many of the latest entries, in the order of their time. */
const RECENT = 300;

export interface ProjectStyle {
  colour: Rgb;
  mark: string;
}

export type Palette = (project: string | null | undefined) => ProjectStyle;

/** A project keeps its colour from day to day, and from screen to screen. */
export function paletteOf(entries: readonly LoggedEntry[]): Palette {
  const order = ranked(tallyBy(entries.slice(-RECENT), ({ projects }) => projects.map(projectKey))).map(
    ([name]) => name,
  );
  return (project) => {
    if (!project) return { colour: NO_PROJECT_COLOUR, mark: ':' };
    const key = projectKey(project);
    if (!order.includes(key)) order.push(key);
    const index = order.indexOf(key) % COLOURS.length;
    return { colour: COLOURS[index], mark: MARKS[index] };
  };
}
