import { clamp } from '../../../core/easing.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { StudyScene } from '../study-scene.js';

export interface NumberRange {
  least: number;
  most: number;
  isWhole: boolean;
  /** The number with its unit. */
  write(value: number): string;
}

const LONGEST_ANSWER = 6;
const STEPS = [1, 5, -1];

/** Asks for a number, which is typed, or stepped to from the one on offer. */
export function askNumber(
  scene: StudyScene,
  title: string,
  { least, most, isWhole, write }: NumberRange,
  offered: number,
  use: (value: number) => void,
): void {
  let field = new LineEditor('', LONGEST_ANSWER);
  const answer = (): number | undefined => {
    const typed = field.text.trim().replace(',', '.');
    if (typed === '') return offered;
    const value = (isWhole ? /^\d+$/ : /^\d*\.?\d+$/).test(typed) ? Number(typed) : NaN;
    return value >= least && value <= most ? value : undefined;
  };
  const accepting = (value: number | undefined): DialogCommand =>
    value === undefined
      ? { label: `Only ${least} to ${most}`, staysOpen: true, run() {} }
      : { label: `OK: ${write(value)}`, run: () => use(value) };
  const stepping = (by: number): DialogCommand => ({
    label: `${Math.abs(by)} ${by > 0 ? 'more' : 'less'}`,
    staysOpen: true,
    run() {
      offered = clamp(Number(((answer() ?? offered) + by).toFixed(LONGEST_ANSWER)), least, most);
      field = new LineEditor('', LONGEST_ANSWER);
    },
  });
  scene.ask({
    title,
    lines: [`Type a ${isWhole ? 'whole ' : ''}number, or choose.`],
    isList: true,
    get field() {
      return field;
    },
    actions: () => [accepting(answer()), ...STEPS.map(stepping), { label: 'Cancel', run() {} }],
  });
}
