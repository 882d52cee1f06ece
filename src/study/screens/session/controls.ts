import type { Rect } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup, inRow } from '../../../ui/elements/button-group.js';
import type { Element } from '../../../ui/elements/element.js';
import type { KeyRow } from '../../../ui/keys.js';
import { addTime, pauseOrStart, skip, stop, type TimerAction } from '../../timer/rules/actions.js';
import { stopwatchMsOf } from '../../timer/rules/status.js';
import { isInFocus, MINUTE_MS } from '../../timer/rules/timer.js';
import { MixerScene } from '../mixer/scene.js';
import { ON_WOOD } from '../style.js';
import type { StudyScene } from '../study-scene.js';
import { askToAssign } from './assign-dialog.js';
import type { SessionLayout } from './layout.js';

const EXTRA_MS = 5 * MINUTE_MS;
const MAIN_LABELS = { running: 'Pause', paused: 'Resume', finished: 'Start', idle: 'Start' };

const nameOf = (phase: string | null): string => (phase === 'focus' ? phase : 'break');

/** Places four buttons in a row on the counter, without +5 if it is narrow, and then ✕ and ◂ in the top corners. */
function onCounter(area: Rect, counter: Rect, labels: readonly string[]): (Rect | undefined)[] {
  const [main, skipping, , music] = labels;
  const row = [...inRow(counter, counter.cols >= 24 ? labels.slice(0, 4) : [main, skipping, music])];
  if (row.length < 4) row.splice(2, 0, undefined);
  return [...row, ...[counter.cols - 3, 0].map((col) => ({ col, row: area.row, cols: 3, rows: 1 }))];
}

/** The place of the button that gives the last minutes to another task. */
function besideClose({ row }: Rect, { buttons, clock }: SessionLayout): Rect | undefined {
  const hasRoom = buttons && buttons.cols >= 24 && clock?.row !== row;
  return hasRoom ? { col: buttons.cols - 10, row, cols: 6, rows: 1 } : undefined;
}

/** The buttons and keys of the timer and the music. */
export class TimerControls {
  private readonly onPicture: ButtonGroup;
  private readonly onStrip: ButtonGroup;

  constructor(
    private readonly scene: StudyScene,
    parent: Element,
    private readonly layout: () => SessionLayout,
  ) {
    const looks = { takesFocus: false, isSilent: true };
    this.onPicture = new ButtonGroup(
      parent,
      () => [
        ...this.commands(),
        { label: '◂', run: () => scene.close() },
        { label: 'was…', run: () => this.assign() },
      ],
      {
        ...looks,
        colours: ON_WOOD,
        arrange: (area, labels) => [
          ...onCounter(area, layout().buttons!, labels),
          isInFocus(scene.model.timer.current) ? besideClose(area, layout()) : undefined,
        ],
      },
    );
    this.onStrip = new ButtonGroup(parent, () => this.commands(), looks);
  }

  layOut(): void {
    const { kind, buttons } = this.layout();
    this.onPicture.hidden = kind !== 'picture';
    this.onStrip.place(kind === 'strip' ? buttons : undefined);
  }

  keys(): Record<'pause' | 'music' | 'mixer' | 'skip' | 'extra' | 'assign' | 'end', KeyRow> {
    const { state, next } = this.scene.model.status;
    const [main, skipping, extra, mixer, end] = this.commands();
    const label = state === 'finished' ? `start ${nameOf(next)}` : main.label.toLowerCase();
    const skipWord = skipping.label.toLowerCase();
    const askToSkip = (): void =>
      this.scene.confirm(
        `${skipping.label} this ${this.skippable}?`,
        'u would bring it back.',
        ['Keep going', `${skipping.label} it`],
        skipping.run,
      );
    return {
      pause: { keys: ['space', 'p'], label, about: 'pause or go on (or p)', run: () => main.run() },
      music: { keys: ['m'], label: 'music', about: 'next music', run: () => this.stepMusic() },
      mixer: { keys: ['n'], label: 'sound', about: 'mix music, rain…', run: () => mixer.run() },
      skip: { keys: ['s'], label: skipWord, about: `${skipWord} this phase`, run: askToSkip },
      extra: { keys: ['f'], label: '+5 min', about: 'five more minutes', run: () => extra.run() },
      assign: {
        keys: ['w'],
        label: 'was for',
        about: 'the last minutes were for…',
        run: () => this.assign(),
      },
      end: { keys: ['ctrl+x'], label: 'end', about: 'end the session', run: () => end.run() },
    };
  }

  private commands(): Command[] {
    const { scene } = this;
    const { kind, buttons } = this.layout();
    const isWide = kind === 'picture' && buttons.cols >= 44;
    const { state, overtimeMs } = scene.model.status;
    const main = overtimeMs === null ? MAIN_LABELS[state] : 'Break';
    const askToEnd = (): void =>
      scene.confirm(
        'End this session?',
        'The minutes you have studied still count.',
        ['Keep going', 'End it'],
        () => this.act(stop),
      );
    return [
      { label: main, run: () => this.act(pauseOrStart) },
      stopwatchMsOf(scene.model.status) === null
        ? { label: 'Skip', run: () => this.act(skip, `Skipped the ${this.skippable}`) }
        : { label: 'Finish', run: () => this.act(skip, 'Finished the focus') },
      { label: isWide ? '+5 min' : '+5', run: () => this.act(addTime(EXTRA_MS), 'Added five minutes') },
      {
        label: isWide ? 'Sound' : scene.stage.look.plain ? 'n' : '♪',
        run: () => scene.stage.push(new MixerScene(scene.study)),
      },
      { label: '✕', run: askToEnd },
    ];
  }

  /** The phase under way, or else the one that waits to begin. */
  private get skippable(): string {
    const { state, phase, next } = this.scene.model.status;
    return nameOf(state === 'finished' ? next : phase);
  }

  private assign(): void {
    if (isInFocus(this.scene.model.timer.current)) askToAssign(this.scene);
    else this.scene.stage.toast('No focus is under way. Earlier time is mended under t.');
  }

  private act(action: TimerAction, name?: string): void {
    const { model, stage } = this.scene;
    stage.sound.play('click');
    model.actAndRecord(action, name);
  }

  private stepMusic(): void {
    const { stage, model } = this.scene;
    const { mixer } = model;
    const wasOff = mixer.music.tracks.length === 0;
    const layout = this.layout();
    const isNamed = layout.side?.footer !== undefined;
    mixer.stepMusic(1);
    if (stage.preferences.muted && wasOff) stage.toast('Sound is off. 0 turns it on.');
    else if (!isNamed) stage.toast(`Music: ${mixer.music.title}`);
  }
}
