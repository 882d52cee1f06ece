import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { Element } from '../../../ui/elements/element.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import { stepped } from '../../../ui/navigation.js';
import { staysStill } from '../../art/companion.js';
import { levelOf } from '../../art/drinks.js';
import { MINUTE_MS } from '../../timer/rules/timer.js';
import { PICTURE_SIZES } from '../../todo/view-file.js';
import { StatsScene } from '../stats/scene.js';
import { inHelp, StudyScene, type StudyWithGames } from '../study-scene.js';
import { InputBar } from '../todo/input-bar.js';
import { TodoPanel } from '../todo/panel.js';
import { TodoScene } from '../todo/scene.js';
import { ArrivalCard } from './arrival-card.js';
import { BreakPanel } from './break-panel.js';
import { TimerControls } from './controls.js';
import { GameOpener } from './game-opener.js';
import { layOutSession, type SessionLayout } from './layout.js';
import { OvertimeQuestion } from './overtime-question.js';
import { TimerDisplay } from './timer-display.js';
import { drawSessionPicture, fullnessOf } from './picture.js';

/** A pane is open all day, so it moves no more often than the companion steps. */
const BEAT_MS = 500;
const LEAST_COLS_FOR_ALL_HINTS = 110;

/** The screen of a session: the countdown over a picture, with the list beside it. */
export class SessionScene extends StudyScene<StudyWithGames> {
  private layout: SessionLayout = layOutSession(this.stage.view, this.stage.look.plain);
  private readonly opener = new GameOpener(this, this.study.games);
  private readonly overtime = new OvertimeQuestion(this);
  /** Everything but the list. It is hidden if the pane shrinks too far while a task is being typed. */
  private readonly timerPart = new Element(this);
  private readonly scenery = new Picture(this.timerPart, (canvas) => {
    const { layout, model } = this;
    if (layout.kind === 'picture') drawSessionPicture(canvas, layout, model, this.timeMs);
  });
  readonly timerDisplay = new TimerDisplay(
    this.timerPart,
    this.model,
    () => this.layout,
    () => this.hint(),
  );
  private readonly breakPanel: BreakPanel = new BreakPanel(this, this.opener);
  private readonly arrival: ArrivalCard = new ArrivalCard(this);
  private readonly controls: TimerControls = new TimerControls(this, this.timerPart, () => this.layout);
  protected override readonly editor: InputBar = new InputBar(this, () => this.listArea !== undefined);
  private readonly panel: TodoPanel = new TodoPanel(this, this.editor, () => [
    { label: this.model.pictureSize === 'none' ? '▼' : '▲', run: () => this.stepPictureSize() },
  ]);
  /**
   * The picture's own clock. It moves in beats of half a second that fall in step with the countdown, so that one
   * frame serves both. It stands still with the timer: after a pause, the companion walks on from where it stood.
   */
  private timeMs = 0;
  private lastBeatAt = 0;
  private shown = { minute: 0, level: 0 };

  constructor(study: StudyWithGames) {
    super(study, { toastsAtTop: () => this.needsToastsAtTop() });
  }

  override update(now: number): void {
    const { model } = this;
    this.opener.noteReturn();
    if (!model.isInSession && !this.editor.isOpen) return this.close();
    if (this.stage.layer === this && !this.editor.isOpen) this.overtime.askIfDue();
    const beatAt = now + model.untilBeat(BEAT_MS);
    if (this.isMoving && beatAt > this.lastBeatAt + BEAT_MS / 2) {
      const hasSkipped = this.skipsBeat && beatAt > this.lastBeatAt + 1.5 * BEAT_MS;
      this.timeMs += hasSkipped ? 2 * BEAT_MS : BEAT_MS;
      this.lastBeatAt = beatAt;
    }
    if (this.stage.layer === this) this.stage.repaintOnly(this.changedArea());
  }

  override nextFrameIn(): number | undefined {
    return this.isMoving && !this.skipsBeat ? this.model.untilBeat(BEAT_MS) : super.nextFrameIn();
  }

  keys(): KeyRow[] {
    if (this.editor.isOpen) return this.editor.keys();
    const { study } = this;
    const { pause, music, mixer, skip, extra, assign, end } = this.controls.keys();
    const openList = (): TodoScene => this.open(new TodoScene(study));
    const list = { keys: ['l'], label: 'list', about: 'the list alone', run: openList };
    const add = { keys: ['a'], label: 'add a task', run: () => openList().editor.task.open() };
    const stats = { keys: ['t'], label: 'stats', run: () => this.open(new StatsScene(study)) };
    return [
      ...this.breakPanel.keys(),
      ...this.arrival.keys(),
      pause,
      ...(this.listArea ? [...this.panel.keys(), ...inHelp(list)] : [list, ...inHelp(add)]),
      ...inHelp({ keys: [']'], label: 'trade picture for list', run: () => this.stepPictureSize() }),
      mixer,
      ...inHelp(music),
      skip,
      ...(this.width >= LEAST_COLS_FOR_ALL_HINTS ? [extra, stats, end] : inHelp(extra, stats, end)),
      ...inHelp(assign, { ...this.backKey(), about: 'the home screen' }),
      ...this.commonKeys(),
    ];
  }

  help(): Help {
    return {
      title: 'At your table',
      lines: ['Each ● is a focus that was finished on that task, and each ○ one still expected.'],
    };
  }

  protected override layOut(area: Rect): void {
    const typingRows = this.editor.placeIn(area);
    const layout = layOutSession(area, this.stage.look.plain, this.model.pictureSize, typingRows);
    this.layout = layout;
    this.timerPart.hidden = this.editor.isOpen && !this.listArea;
    this.panel.place(this.timerPart.hidden ? lineOf(area, 0, area.rows - typingRows) : this.listArea);
    this.scenery.place(layout.kind === 'picture' ? layout.whole : undefined);
    const shown = this.timerPart.hidden ? undefined : layout;
    this.arrival.placeIn(shown);
    this.breakPanel.placeIn(shown, this.arrival.hidden ? 0 : this.arrival.height);
    this.controls.layOut();
  }

  private get listArea(): Rect | undefined {
    return this.layout.side?.list;
  }

  private get isMoving(): boolean {
    const { state } = this.model.timer.current;
    return state === 'running' && !this.stage.look.reducedMotion && this.layout.kind === 'picture';
  }

  /** Pixels take long to paint, so while the companion rests they move only with the countdown. */
  private get skipsBeat(): boolean {
    return this.stage.showsPixels && staysStill(this.timeMs);
  }

  /** Messages keep clear of the buttons, which a picture has at the bottom unless the list lies under it. */
  private needsToastsAtTop(): boolean {
    const { kind, side } = this.layout;
    const isStacked = side !== undefined && side.area.row > 0;
    return (kind === 'picture' && !isStacked) || this.editor.isOpen;
  }

  /** The part that time alone has changed since the last frame, or undefined if everything must be painted. */
  private changedArea(): Rect | undefined {
    const { layout, model, shown } = this;
    const { status } = model;
    // The plain look also spells the time under the list.
    if (layout.kind !== 'picture' || status.state !== 'running' || this.stage.look.plain) return undefined;
    const { whole, clock, drink } = layout;
    const minute = Math.floor(model.data.clock.now() / MINUTE_MS);
    const level = levelOf(fullnessOf(status), drink, !this.stage.showsPixels);
    this.shown = { minute, level };
    if (minute !== shown.minute && model.list.view.tab === 'today') return undefined;
    if (this.arrival.hasExpired) return undefined;
    if (this.isMoving || level !== shown.level) return whole;
    // A row more holds the shadow of the digits.
    return lineOf(whole, clock.row, clock.rows + 1);
  }

  private stepPictureSize(): void {
    const next = stepped(PICTURE_SIZES.indexOf(this.model.pictureSize), 1, PICTURE_SIZES.length);
    this.model.changeView({ picture: PICTURE_SIZES[next] });
  }

  private hint(): string {
    const [{ keys, label }] = this.keys();
    return `${keys[0]} ${label}  ? help`;
  }
}
