import { orElse } from '../../../core/failure.js';
import { folded } from '../../../core/words.js';
import { truncate } from '../../../graphics/text.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { Calendar } from '../../history/rules/days.js';
import { taskTyped } from '../../history/rules/entries.js';
import { identityOf } from '../../history/rules/identity.js';
import { readTime } from '../../history/rules/local-time.js';
import { durationArgument } from '../../timer/duration-argument.js';
import { spanText, timeOfDayText } from '../../timer/rules/duration.js';
import { MINUTE_MS } from '../../timer/rules/timer.js';
import { asOneLine } from '../../todo/rules/task.js';
import type { StudyModel } from '../study-model.js';
import type { StudyScene } from '../study-scene.js';

export const NUDGE_MS = 5 * MINUTE_MS;
const MOST_OFFERS = 6;
const LONGEST_ANSWER = 40;

/** How a length or a time of day is written and read, as a number of milliseconds. `read` throws a Failure. */
interface Quantity {
  write(ms: number): string;
  read(text: string): number;
  hint: string;
  nudges: [less: string, more: string];
}

export const LENGTH: Quantity = {
  write: (ms) => spanText(Math.max(1000, ms)),
  read: durationArgument,
  hint: 'Type one, such as 40 or 1h30.',
  nudges: ['5 min less', '5 min more'],
};

export const timeOn = (day: number, now: number, calendar: Calendar): Quantity => ({
  write: timeOfDayText,
  read: (text) => readTime(text, day, now, calendar),
  hint: 'Type a time, such as 14:05.',
  nudges: ['5 min earlier', '5 min later'],
});

/** Asks for a length or a time. If `use` throws a Failure, the dialog shows it and stays open. `then` runs after it closes. */
export function askFor(
  scene: StudyScene,
  title: string,
  quantity: Quantity,
  offered: number,
  use: (ms: number) => void,
  then?: () => void,
): void {
  let message = quantity.hint;
  let field = new LineEditor('', LONGEST_ANSWER);
  const value = (): number => (field.text.trim() === '' ? offered : quantity.read(field.text));
  const command = (label: string, work: () => void): DialogCommand => ({
    label,
    staysOpen: true,
    run() {
      message = quantity.hint;
      orElse(work, (failure) => (message = failure.message));
    },
  });
  const nudge = (by: number): void => {
    offered = value() + by > 0 ? value() + by : value();
    field = new LineEditor('', LONGEST_ANSWER);
  };
  const close = scene.ask({
    title,
    lines: () => [message],
    isList: true,
    get field() {
      return field;
    },
    actions: () => [
      command(`OK: ${field.text.trim() || quantity.write(offered)}`, () => {
        use(value());
        close();
        then?.();
      }),
      ...quantity.nudges.map((label, index) =>
        command(label, () => nudge(index === 0 ? -NUDGE_MS : NUDGE_MS)),
      ),
      { label: 'Cancel', run() {} },
    ],
  });
}

/** An empty note is none. */
export function askForNote(scene: StudyScene, note: string, use: (note: string | null) => void): void {
  const field = new LineEditor(note, Math.max(1000, note.length));
  const save = (): void => (field.text === note ? undefined : use(asOneLine(field.text) || null));
  scene.ask({
    title: 'A note on this entry',
    field,
    actions: [
      { label: 'Save', run: save },
      { label: 'Cancel', run() {} },
    ],
  });
}

/** Offers the tasks that hold every typed word, each once, and what was typed as it is. */
export function taskOffers(
  { list }: StudyModel,
  known: readonly string[],
  typedText: string,
  use: (task: string | null) => void,
  most = MOST_OFFERS,
): DialogCommand[] {
  const words = folded(typedText).split(' ');
  const offers = new Map<string, string>();
  for (const text of known) {
    if (offers.size === most) break;
    if (words.every((word) => folded(text).includes(word)) && !offers.has(identityOf(text)))
      offers.set(identityOf(text), text);
  }
  const typed = taskTyped(typedText);
  return [
    ...[...offers.values()].map((text) => ({ label: truncate(list.nameOf(text), 60), run: () => use(text) })),
    { label: typed === null ? 'No task' : `New: ${truncate(typed, 55)}`, run: () => use(typed) },
  ];
}

export function askForTask(
  scene: StudyScene,
  known: readonly string[],
  use: (task: string | null) => void,
): void {
  const field = new LineEditor('', 1000);
  const actions = (): DialogCommand[] => [
    ...taskOffers(scene.model, known, field.text, use),
    { label: 'Cancel', run() {} },
  ];
  scene.ask({ title: 'What was it for?', field, actions, isList: true });
}
