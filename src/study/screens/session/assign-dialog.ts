import { orElse } from '../../../core/failure.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { LineEditor } from '../../../ui/line-editor.js';
import { assignLast, lastFocusedMs } from '../../timer/rules/backdating.js';
import { readDuration, spanText } from '../../timer/rules/duration.js';
import { focusedUntil, MINUTE_MS } from '../../timer/rules/timer.js';
import { NUDGE_MS, taskOffers } from '../stats/entry-dialogs.js';
import type { StudyScene } from '../study-scene.js';

const USUAL_MS = 15 * MINUTE_MS;
const RECENT_MS = 7 * 24 * 60 * MINUTE_MS;
const MOST_OFFERS = 3;
const HINT = 'Type a task, or minutes and a task: 20 call +acme';

/** Asks what the last minutes of the focus under way were for, and gives them to that task. */
export function askToAssign(scene: StudyScene): void {
  const { model } = scene;
  const { clock, history } = model.data;
  const sinceStartMs = (): number =>
    clock.now() - (focusedUntil(model.timer, clock.now())[0]?.[0] ?? clock.now());
  const recent = history.sinceOrNone(clock.now() - RECENT_MS).flatMap(({ task }) => task ?? []);
  const open = model.list.all.filter(({ done }) => !done).map(({ text }) => text);
  const known = [...recent.reverse(), ...open].filter((text) => text !== model.currentTask);
  let offeredMs = Math.min(USUAL_MS, sinceStartMs());
  let field = new LineEditor('', 1000);
  let problem: { about: string; message: string } | undefined;

  const answer = (): { agoMs: number; words: string } => {
    const [first, ...rest] = field.text.trim().split(' ');
    const reading = readDuration(first);
    return 'ms' in reading
      ? { agoMs: reading.ms, words: rest.join(' ') }
      : { agoMs: offeredMs, words: field.text };
  };
  const nudge = (label: string, byMs: number): DialogCommand => ({
    label,
    staysOpen: true,
    run() {
      const { agoMs, words } = answer();
      offeredMs = Math.min(sinceStartMs(), agoMs + byMs > 0 ? agoMs + byMs : agoMs);
      field = new LineEditor(words, field.maxLength);
      problem = undefined;
    },
  });
  const assign = (task: string | null): void => {
    const { agoMs } = answer();
    const span = spanText(lastFocusedMs(model.timer, agoMs, clock.now()));
    const name = `Gave ${span} to ${task === null ? 'no task' : model.quoted(task)}`;
    orElse(
      () => {
        model.actAndRecord(assignLast(agoMs, task), name);
        close();
      },
      ({ message }) => (problem = { about: field.text, message }),
    );
  };
  const close = scene.ask({
    get title() {
      return `What were the last ${spanText(answer().agoMs)} for?`;
    },
    lines: () => [problem?.about === field.text ? problem.message : HINT],
    get field() {
      return field;
    },
    isList: true,
    actions: () => [
      ...taskOffers(model, known, answer().words, assign, MOST_OFFERS).map((offer) => ({
        ...offer,
        staysOpen: true,
      })),
      nudge('5 min less', -NUDGE_MS),
      nudge('5 min more', NUDGE_MS),
      { label: 'Cancel', run() {} },
    ],
  });
}
