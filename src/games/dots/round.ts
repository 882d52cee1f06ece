import type { Outcome, Round, Setup, Table } from '../../arcade/game.js';
import type { Canvas } from '../../graphics/canvas.js';
import { freshKey, type InputEvent } from '../../terminal/events.js';
import type { Action } from '../../ui/buttons.js';
import type { KeyHint } from '../../ui/scene.js';
import { Bank } from './bank.js';
import { Controls } from './controls.js';
import { Match } from './match.js';
import { ParReplay } from './par-replay.js';
import type { Board } from './rules/board.js';
import type { Chain } from './rules/chain.js';
import { playPar, strongMove, type Par } from './rules/search.js';
import { MODES, movesLeft, newGame, type DotsState } from './rules/state.js';
import { runInSlices } from './slices.js';
import { drawDots } from './view/draw.js';

const END_TITLES = { moves: 'Out of moves', time: 'Time is up', none: 'Finished' };

export class DotsRound implements Round {
  private readonly match: Match;
  private readonly controls: Controls;
  private readonly bank = new Bank();
  private readonly best?: number;
  /** It holds only for the board that it was found on. */
  private hint?: { board: Board; chain: Chain };
  private par?: Par;
  private hasEnded = false;
  private stopSearch?: () => void;

  constructor(
    private readonly state: DotsState,
    private readonly setup: Setup,
    private readonly table: Table,
  ) {
    state.bank = this.bank.balance;
    this.match = new Match(state, table.stage.sound);
    this.controls = new Controls(this.match, table.stage);
    this.best = table.best(state.mode);
  }

  handle(event: InputEvent): boolean {
    if (this.state.over) return false;
    const key = freshKey(event);
    if (key === 'h') this.findHint();
    else if (key === 'f' && this.state.mode === 'endless') this.match.act({ kind: 'finish' });
    else return this.controls.handle(event);
    return true;
  }

  advance(time: number): void {
    this.match.advance(time);
    if (!this.state.over || this.hasEnded) return;
    this.hasEnded = true;
    this.close();
    if (this.state.mode !== 'moves') return;
    this.stopSearch = runInSlices(playPar(this.setup.seed), (par) => {
      this.par = par;
      this.table.stage.refresh();
    });
  }

  draw(canvas: Canvas): void {
    const { state, best } = this;
    drawDots(canvas, {
      state,
      best,
      animation: this.match.animation,
      hand: state.over ? undefined : this.controls.hand,
      hint: this.hint?.board === state.board ? this.hint.chain : [],
      shapes: this.table.stage.preferences.settings.colourBlind,
    });
  }

  nextFrameIn(): number | undefined {
    return this.match.nextFrameIn();
  }

  keys(): readonly KeyHint[] {
    const cancel = (label: string): KeyHint => ({ key: 'esc', label });
    const move = { key: '←↑↓→', label: 'move' };
    if (this.controls.hand.aiming)
      return [{ key: 'click or space', label: 'remove' }, move, cancel('cancel')];
    if (this.state.chain.length > 0) {
      const end = this.controls.hand.pointer
        ? [{ key: 'let go', label: 'clear' }]
        : [{ key: 'space', label: 'clear' }, move];
      return [...end, cancel('drop')];
    }
    const finish = this.state.mode === 'endless' ? [{ key: 'f', label: 'finish' }] : [];
    return [{ key: 'drag or space', label: 'join' }, ...finish, { key: 'h', label: 'hint' }, move];
  }

  outcome(): Outcome | undefined {
    if (!this.match.isFinished()) return undefined;
    const { mode, score, bank, usedHint, usedPowerUp } = this.state;
    const { par } = this;
    const parLine = par
      ? `Par ${par.score}: you made ${Math.round((100 * score) / par.score)}% of it`
      : 'Working out par…';
    return {
      title: END_TITLES[MODES[mode].limit],
      score,
      assisted: usedHint || usedPowerUp,
      lines: [...(mode === 'moves' ? [parLine] : []), `${bank} dots in the bank`],
      actions: par ? [{ label: 'Watch par', key: 'w', run: () => this.watch(par) }] : [],
    };
  }

  save(): unknown {
    this.bank.settle(this.state.bank);
    return this.state;
  }

  isUntouched(): boolean {
    const { movesMade, usedPowerUp } = this.state;
    return movesMade === 0 && !usedPowerUp;
  }

  setPaused(paused: boolean): void {
    if (paused) this.controls.letGo();
  }

  close(): void {
    this.stopSearch?.();
    this.bank.settle(this.state.bank);
  }

  private findHint(): void {
    const { board, mode } = this.state;
    this.match.act({ kind: 'hint' });
    this.stopSearch?.();
    this.stopSearch = runInSlices(strongMove(board, MODES[mode].loops, movesLeft(this.state)), (chain) => {
      this.hint = { board, chain };
      this.table.stage.sound.play('hint');
      this.table.stage.refresh();
    });
  }

  private watch(par: Par): void {
    const { setup, table } = this;
    // Whoever has seen par's moves on this board has had twenty hints.
    const create = (): Round =>
      new DotsRound({ ...newGame('moves', setup.seed), usedHint: true }, setup, table);
    const retry: Action = { label: 'Your turn', key: 'y', run: () => table.play(setup, { create }) };
    table.play(setup, { create: () => new ParReplay(par, setup.seed, table.stage, retry), unrecorded: true });
  }
}
