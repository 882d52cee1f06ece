import type { Canvas } from '../../../graphics/canvas.js';
import type { Rect } from '../../../graphics/geometry.js';
import { freshKey, type InputEvent } from '../../../terminal/events.js';
import { ButtonGroup, buttonRow, type Action, type Button } from '../../../ui/buttons.js';
import type { Help, KeyHint } from '../../../ui/scene.js';
import { THEME } from '../../../ui/theme.js';
import type { BreakGames } from '../../break-games.js';
import { addTime, pauseOrStart, skip, stop } from '../../timer/rules/actions.js';
import { MINUTE_MS } from '../../timer/rules/timer.js';
import { CafeScene, CLOSE_AND_HELP, type Cafe } from '../cafe-scene.js';
import { keyHelpLines, type KeyHelp } from '../key-help.js';
import { CAFE_COLOURS, ON_WOOD } from '../look.js';
import { StatsScene } from '../stats/scene.js';
import { TODO_HELP, TodoPanel } from '../todo/panel.js';
import { TodoScene } from '../todo/scene.js';
import { BreakOffer } from './break-offer.js';
import { layOutSession, type SessionLayout } from './layout.js';
import { drawFooter, drawSide, drawStrip, drawTable } from './view.js';

const EXTRA_MS = 5 * MINUTE_MS;
const NO_FOCUS = -1;
/** A pane is open all day, so it moves no more often than the companion steps. */
const BEAT_MS = 500;
const TIMER_HELP: KeyHelp = [
  ['space', 'pause or go on (or p)'],
  ['s', 'skip this phase'],
  ['f', 'five more minutes'],
  ['X', 'end the session'],
  ['g 1-4', 'a game, in a break'],
  ['q', 'close; time goes on'],
  ['m', 'next music'],
  ['M + -', 'mute, volume'],
  ['t', 'stats'],
  ['l', 'the list alone'],
  ['esc', 'the home screen'],
];

/** The countdown, the drink, the companion and the list. */
export class SessionScene extends CafeScene {
  private readonly group = new ButtonGroup(this.cafe.stage.sound);
  private readonly panel = new TodoPanel(this.cafe.desk);
  private readonly offer: BreakOffer;
  /** The picture's own clock, which stands still with the timer. */
  private timeMs = 0;
  private lastBeatAt = 0;

  constructor(cafe: Cafe, games: BreakGames) {
    super(cafe);
    this.offer = new BreakOffer(cafe.desk, games);
    this.group.focus = NO_FOCUS;
  }

  /** A table has its buttons at the bottom, and a strip at the top. */
  get toastsAtTop(): boolean {
    return this.layout().kind === 'table';
  }

  protected use(event: InputEvent, key: string | undefined): boolean {
    const { stage } = this.cafe;
    const layout = this.layout();
    const list = this.listIn(layout);
    if (event.type === 'mouse' && !this.panel.typing) {
      if (!this.group.handle(event, this.buttons(layout))) this.group.focus = NO_FOCUS;
    }
    if (this.panel.typing && !list) return this.panel.handle(event, key, { col: 0, row: 0, ...stage.view });
    if (list && this.panel.handle(event, key, list)) return true;
    if (key === undefined || !freshKey(event)) return false;
    const action = this.actions().find((candidate) => candidate.key === (key === 'p' ? 'space' : key));
    if (action) {
      stage.sound.play('click');
      action.run();
    } else if (key === 't') stage.push(new StatsScene(this.cafe));
    else if (key === 'l' || key === 'a') {
      stage.push(new TodoScene(this.cafe));
      if (key === 'a') (stage.top as TodoScene).handle(event);
    } else return this.offer.handleKey(key);
    return true;
  }

  update(now: number): void {
    const { stage, desk } = this.cafe;
    if (!desk.isSitting && !this.panel.typing) return stage.pop();
    const list = this.listIn(this.layout());
    if (list) this.panel.update(list);
    if (!this.offer.isAway) desk.radio.play();
    const beatAt = now + desk.untilBeat(BEAT_MS);
    if (this.isMoving() && beatAt > this.lastBeatAt + BEAT_MS / 2) {
      this.timeMs += BEAT_MS;
      this.lastBeatAt = beatAt;
    }
  }

  nextFrameIn(): number | undefined {
    const { desk } = this.cafe;
    return this.isMoving() ? desk.untilBeat(BEAT_MS) : desk.untilNextSecond();
  }

  draw(canvas: Canvas): void {
    const { desk } = this.cafe;
    const { status } = desk;
    const layout = this.layout();
    if (this.panel.typing && !this.listIn(layout)) {
      canvas.fill(canvas.area, CAFE_COLOURS.panel);
      return this.panel.draw(canvas, canvas.area);
    }
    if (layout.kind === 'strip') {
      const hints = [this.keys()[0], { key: '?', label: 'help' }].map(({ key, label }) => `${key} ${label}`);
      drawStrip(canvas, layout, status, canvas.rows < 4 ? hints.join('  ') : '');
      return this.group.draw(canvas, this.buttons(layout), THEME);
    }
    drawTable(canvas, layout, desk, status, this.timeMs);
    this.offer.draw(canvas, layout);
    this.group.draw(canvas, this.buttons(layout), ON_WOOD);
    if (!layout.side) return;
    drawSide(canvas, layout.side.area);
    this.panel.draw(canvas, layout.side.list);
    drawFooter(canvas, layout.side.footer, desk, status);
  }

  keys(): KeyHint[] {
    if (this.panel.typing) return this.panel.keys();
    const { state, next } = this.cafe.desk.status;
    const start = next === 'focus' ? 'start focus' : 'start break';
    const extras = [
      { key: 'f', label: '+5 min' },
      { key: 't', label: 'stats' },
      { key: 'X', label: 'end' },
    ];
    return [
      ...this.offer.keys(),
      { key: 'space', label: state === 'running' ? 'pause' : state === 'paused' ? 'resume' : start },
      ...(this.listIn(this.layout())
        ? this.panel.keys().slice(0, this.offer.isOpen ? 2 : 3)
        : [{ key: 'l', label: 'list' }]),
      { key: 'm', label: 'music' },
      { key: 's', label: 'skip' },
      ...(this.cafe.stage.view.cols >= 110 ? extras : []),
      ...CLOSE_AND_HELP,
    ];
  }

  help(): Help {
    const { cols } = this.cafe.stage.view;
    const lines = [...keyHelpLines(TIMER_HELP, cols), '', ...keyHelpLines(TODO_HELP, cols)];
    return {
      title: 'At your table',
      lines: [...lines, '', 'Each ● is a session that was finished on that task.'],
    };
  }

  private layout(): SessionLayout {
    const { view, look } = this.cafe.stage;
    return layOutSession(view, look.plain);
  }

  private listIn(layout: SessionLayout): Rect | undefined {
    return layout.kind === 'table' ? layout.side?.list : undefined;
  }

  private isMoving(): boolean {
    const { stage, desk } = this.cafe;
    return (
      desk.timer.current.state === 'running' && !stage.look.reducedMotion && this.layout().kind === 'table'
    );
  }

  private actions(): Action[] {
    const { desk } = this.cafe;
    const { state } = desk.timer.current;
    return [
      {
        label: { running: 'Pause', paused: 'Resume', finished: 'Start', idle: 'Start' }[state],
        key: 'space',
        run: () => desk.act(pauseOrStart),
      },
      { label: 'Skip', key: 's', run: () => desk.act(skip) },
      { label: '+5', key: 'f', run: () => desk.act(addTime(EXTRA_MS)) },
      { label: this.cafe.stage.look.plain ? 'm' : '♪', key: 'm', run: () => this.stepMusic() },
      { label: '✕', key: 'X', run: () => this.askToEnd() },
    ];
  }

  private buttons(layout: SessionLayout): Button[] {
    const [main, skipping, extra, music, end] = this.actions();
    if (!layout.buttons) return [];
    if (layout.kind === 'strip') return buttonRow([main, skipping, extra, music, end], layout.buttons);
    const { cols } = layout.buttons;
    const named =
      cols >= 44
        ? [
            { ...extra, label: '+5 min' },
            { ...music, label: 'Music' },
          ]
        : [extra, music];
    const corner = { col: cols - 3, row: 0, cols: 3, rows: 1 };
    return [
      ...buttonRow(cols >= 24 ? [main, skipping, ...named] : [main, skipping, music], layout.buttons),
      { ...end, rect: corner },
      { label: '◂', rect: { ...corner, col: 0 }, run: () => this.goBack() },
      ...this.offer.buttons(layout),
    ];
  }

  private stepMusic(): void {
    const { stage, desk } = this.cafe;
    const wasOff = desk.radio.choice.tracks.length === 0;
    desk.radio.next();
    const layout = this.layout();
    const isNamed = layout.kind === 'table' && layout.side?.footer.rows === 2;
    if (stage.preferences.muted && wasOff) stage.toast('Sound is off. M turns it on.');
    else if (!isNamed) stage.toast(`Music: ${desk.radio.choice.title}`);
  }

  private askToEnd(): void {
    this.group.focus = NO_FOCUS;
    this.cafe.stage.openDialog({
      title: 'End this session?',
      lines: ['The minutes you have studied still count.'],
      actions: [
        { label: 'End it', key: 'y', run: () => this.cafe.desk.act(stop) },
        { label: 'Keep going', key: 'n', run() {} },
      ],
    });
  }
}
