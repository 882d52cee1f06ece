import type { Rgb } from '../../../graphics/colour.js';
import { projectKey } from '../../history/rules/projects.js';
import { ranked, tallyBy, type LoggedEntry } from '../../history/rules/stats.js';

/** Strawberry, matcha, mango, taro, soda, watermelon, mint and caramel. */
const FLAVOURS = [0xff8fa8, 0x9bd47a, 0xffc25c, 0xb99af0, 0x7cc8f5, 0xf2705f, 0x7fe3cf, 0xcf9a6a];
const MILK = 0xe6dccf;
/** Where colour may not show, a project's time is drawn in a character of its own. */
const MARKS = '#=%+*o@x';
/** The projects of this many of the latest entries have first choice. */
const RECENT = 300;

export interface Flavour {
  colour: Rgb;
  mark: string;
}

export type Palette = (project: string | null | undefined) => Flavour;

/** A project keeps its flavour from day to day, and from screen to screen. */
export function paletteOf(sessions: readonly LoggedEntry[]): Palette {
  const order = ranked(tallyBy(sessions.slice(-RECENT), ({ projects }) => projects.map(projectKey))).map(
    ([name]) => name,
  );
  return (project) => {
    if (!project) return { colour: MILK, mark: ':' };
    const key = projectKey(project);
    if (!order.includes(key)) order.push(key);
    const index = order.indexOf(key) % FLAVOURS.length;
    return { colour: FLAVOURS[index], mark: MARKS[index] };
  };
}
