import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import { isClick, keyPressed, type InputEvent } from '../../terminal/events.js';
import { Dialog, HOW_TO_ANSWER, type DialogSpec } from '../../ui/elements/dialog.js';
import type { SceneOptions } from '../../ui/elements/layer.js';
import { Scene } from '../../ui/elements/scene.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Stage } from '../../ui/stage.js';
import type { BreakGames } from '../break-games.js';
import { MINUTE_MS } from '../timer/rules/timer.js';
import { CAFE_COLOURS } from './style.js';
import type { StudyModel } from './study-model.js';

/** What a study screen is given. */
export interface Study {
  stage: Stage;
  model: StudyModel;
  /** Shows the session, in place of whatever lies above the home screen. */
  showSession(): void;
  /** Closes every study screen. The timer goes on. */
  close(): void;
}

/** What the café's own screens are given. A task popup has no games. */
export interface StudyWithGames extends Study {
  games: BreakGames;
}

/** Lists these keys in the help only, and not on the key bar. */
export const inHelp = (...rows: KeyRow[]): KeyRow[] => rows.map((row) => ({ listed: 'help', ...row }));

/** What the study screens share: questions, undo, and the ways out. */
export abstract class StudyScene<Given extends Study = Study> extends Scene {
  /** Whether the session screen takes this one's place when a timer starts. */
  readonly leadsToSession: boolean = false;
  readonly model: StudyModel;
  /** Text that is being typed on this screen, which then takes every character. */
  protected readonly editor?: { isOpen: boolean; handle(event: InputEvent): boolean };

  constructor(
    readonly study: Given,
    options?: SceneOptions,
  ) {
    super(study.stage, options);
    this.model = study.model;
    this.captureInput((event) => this.takeTyping(event));
  }

  override nextFrameIn(): number | undefined {
    // While the timer waits, the time at which the day's plan would finish moves on by the minute.
    const { list } = this.model;
    return (
      this.model.untilNextSecond() ?? (list.todays.length > 0 ? this.model.untilBeat(MINUTE_MS) : undefined)
    );
  }

  /** Opens a question. Its first answer must lose nothing, since Enter alone gives it. */
  ask(spec: DialogSpec): () => void {
    return this.stage.openDialog(spec);
  }

  /** Asks in such a way that no typed text can say yes: that takes an arrow key or the mouse. */
  confirm(title: string, line: string, [no, yes]: [string, string], run: () => void): void {
    this.ask({
      title,
      lines: [line],
      actions: [
        { label: no, run() {} },
        { label: yes, run },
      ],
    });
  }

  undo(): void {
    this.model.undos.revertLast('undo');
  }

  protected open<S extends StudyScene>(scene: S): S {
    this.stage.push(scene);
    return scene;
  }

  protected backKey(): KeyRow {
    return this.closeKey('back', ['escape']);
  }

  protected commonKeys(): KeyRow[] {
    const { help, mute, volume } = this.stage.sharedKeys;
    return [
      // Here m is for the music, so muting has another key.
      ...inHelp(
        { keys: ['u'], label: 'undo the last action', run: () => this.undo() },
        { keys: ['ctrl+r'], label: 'redo', run: () => this.model.undos.revertLast('redo') },
        { ...mute, keys: ['0'] },
      ),
      volume,
      { keys: ['q'], label: 'close', about: 'close; time goes on', run: () => this.study.close() },
      help,
    ];
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, CAFE_COLOURS.panel);
  }

  /** Gives typed text to the editor, and keeps it from answering a question by accident. */
  private takeTyping(event: InputEvent): boolean {
    const { layer } = this.stage;
    const key = keyPressed(event);
    if (key !== undefined || isClick(event)) this.model.noteAttention();
    if (!(layer instanceof Dialog)) return this.editor?.handle(event) ?? false;
    const isLetter = key !== undefined && event.type === 'key' && event.text !== '';
    if (!isLetter || layer.spec.field || layer.keys().some(({ keys }) => keys.includes(key))) return false;
    if (!layer.showHowToAnswer()) this.stage.toast(HOW_TO_ANSWER);
    return true;
  }
}
