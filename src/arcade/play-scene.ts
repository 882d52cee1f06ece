import type { Canvas } from '../graphics/canvas.js';
import { freshKey, isClick, keyPressed, type InputEvent } from '../terminal/events.js';
import { ButtonGroup, type Action } from '../ui/buttons.js';
import type { Help, KeyHint, Scene } from '../ui/scene.js';
import { drawEndScreen, layOutEndScreen, type EndScreen } from './end-screen.js';
import {
  MIN_GAME_SIZE,
  type Game,
  type GameInfo,
  type Outcome,
  type Round,
  type Setup,
  type Table,
} from './game.js';
import { openPauseDialog } from './pause-dialog.js';
import { PlayClock } from './play-clock.js';
import { notePlayed } from './played.js';
import { recordResult, type Result } from './result.js';
import { clearSave, writeSave } from './saves.js';
import { ScoresScene } from './scores-scene.js';

export interface Play {
  info: GameInfo;
  game: Game;
  table: Table;
  setup: Setup;
  round: Round;
  /** The play clock's reading, for a round that was resumed. */
  time: number;
  isRecorded: boolean;
  again(): void;
}

interface Ending {
  /** On the play clock. */
  at: number;
  outcome: Outcome;
  result: Result;
}

/** A last jump or click must not dismiss the end screen unseen. */
const END_GUARD_MS = 400;

/** Runs one round of any game: its clock, its pause dialog, its save and its end screen. */
export class PlayScene implements Scene {
  readonly minSize = MIN_GAME_SIZE;
  private readonly clock: PlayClock;
  private readonly buttons: ButtonGroup;
  private time: number;
  private ended?: Ending;

  constructor(private readonly play: Play) {
    this.time = play.time;
    this.clock = new PlayClock(play.time);
    this.buttons = new ButtonGroup(play.table.stage.sound);
  }

  get toastsAtTop(): boolean {
    return this.ended !== undefined;
  }

  handle(event: InputEvent, now: number): boolean {
    this.update(now);
    if (this.ended) return this.handleAtEnd(event, this.ended);
    if (this.play.round.handle(event, this.time)) return true;
    const key = freshKey(event);
    if (key === 'escape' || key === 'p') this.interrupt();
    else if (key === 'q') this.play.table.stage.pop();
    else return false;
    return true;
  }

  update(now: number): void {
    if (!this.clock.isRunning) return;
    this.time = this.clock.read(now);
    this.play.round.advance(this.time);
    const outcome = this.play.round.outcome();
    if (outcome && this.ended) this.ended.outcome = outcome;
    else if (outcome) this.ended = { at: this.time, outcome, result: this.record(outcome) };
    else this.ended = undefined;
  }

  draw(canvas: Canvas): void {
    this.play.round.draw(canvas);
    if (!this.ended) return;
    const screen = this.endScreen(this.ended);
    drawEndScreen(canvas, this.play.info, screen);
    this.buttons.draw(canvas, screen.buttons, this.play.info.colours);
  }

  keys(): readonly KeyHint[] {
    if (!this.ended) {
      const own = this.play.round.keys();
      const pauseKey = own.some(({ key }) => key === 'esc') ? 'p' : 'esc';
      return [...own, { key: '?', label: 'help' }, { key: pauseKey, label: 'pause' }];
    }
    const { outcome } = this.ended;
    const shortcuts = this.endActions(outcome).flatMap(({ key, label }) =>
      key ? [{ key: key === 'r' && outcome.quickRestart ? 'space' : key, label: label.toLowerCase() }] : [],
    );
    return [{ key: 'enter', label: 'choose' }, { key: '←→', label: 'move' }, ...shortcuts];
  }

  help(): Help {
    return { title: `How to play ${this.play.info.title}`, lines: this.play.game.howToPlay(this.play.table) };
  }

  nextFrameIn(): number | undefined {
    return this.clock.isRunning ? this.play.round.nextFrameIn() : undefined;
  }

  setActive(active: boolean, now: number): void {
    this.clock.setRunning(active, now);
    this.play.round.setPaused?.(!active);
    if (!active) this.save();
  }

  interrupt(): void {
    if (this.ended) return;
    const { table, round, again } = this.play;
    openPauseDialog(table.stage, () => [
      { label: 'Start again', run: again },
      ...(round.pauseActions?.() ?? []),
    ]);
  }

  close(): void {
    this.save();
    this.play.round.close?.();
  }

  private save(): void {
    const { info, game, setup, round, isRecorded } = this.play;
    if (!isRecorded) return;
    notePlayed(info.id, setup.mode);
    const state = this.ended ? undefined : round.save();
    if (state === undefined) return;
    const untouched = round.isUntouched?.();
    writeSave(info.id, { rulesVersion: game.rulesVersion, setup, time: this.time, state, untouched });
  }

  private record(outcome: Outcome): Result {
    const { info, setup, table, isRecorded } = this.play;
    if (!isRecorded) return {};
    const result = recordResult(info, setup, outcome, table.stage.preferences.settings.player, new Date());
    clearSave(info.id, setup);
    if (result.share) table.stage.partingLines.add(result.share);
    return result;
  }

  private endActions(outcome: Outcome): Action[] {
    const { info, setup, table, isRecorded } = this.play;
    const scores = {
      label: 'Scores',
      key: 's',
      run: () => table.stage.push(new ScoresScene(table.stage, info, setup.mode)),
    };
    const own = [
      ...(outcome.next ? [outcome.next] : []),
      { label: 'Play again', key: 'r', run: () => this.play.again() },
      ...(outcome.actions ?? []),
    ];
    return [
      ...own,
      ...(isRecorded && own.length < 4 ? [scores] : []),
      { label: 'Leave', key: 'q', run: () => table.stage.pop() },
    ];
  }

  private endScreen({ outcome, result }: Ending): EndScreen {
    const { info, setup, table } = this.play;
    return layOutEndScreen(info, setup, outcome, result, this.endActions(outcome), table.stage.view);
  }

  private handleAtEnd(event: InputEvent, ended: Ending): boolean {
    const key = keyPressed(event);
    const { quickRestart } = ended.outcome;
    if (!quickRestart && this.time - ended.at < END_GUARD_MS && (isClick(event) || key !== undefined))
      return true;
    if (quickRestart && freshKey(event) === 'space') this.play.again();
    else if (this.buttons.handle(event, this.endScreen(ended).buttons)) return true;
    else if (quickRestart && isClick(event)) this.play.again();
    else if (key === 'escape') this.play.table.stage.pop();
    else return false;
    return true;
  }
}
