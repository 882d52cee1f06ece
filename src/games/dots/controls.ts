import { clamp } from '../../core/easing.js';
import { cellCentre, contains, type Point } from '../../graphics/geometry.js';
import { keyPressed, type InputEvent, type MouseEvent } from '../../terminal/events.js';
import { ARROWS } from '../../ui/navigation.js';
import type { Stage } from '../../ui/stage.js';
import type { Match } from './match.js';
import { cellAt, columnOf, rowOf } from './rules/board.js';
import { powerUpsOnSale, PRICES, type PowerUp } from './rules/play.js';
import { cellsCrossed, layOut, nearestCell, shopRow, type DotsLayout } from './view/layout.js';
import type { Hand } from './view/frame.js';

/** Turns the mouse and the keys into chains and purchases. */
export class Controls {
  readonly hand: Hand = { cell: 0, shown: false };

  constructor(
    private readonly match: Match,
    private readonly stage: Stage,
  ) {
    this.letGo();
  }

  handle(event: InputEvent): boolean {
    if (event.type === 'mouse') return this.handleMouse(event);
    const key = keyPressed(event);
    if (event.type !== 'key' || key === undefined) return false;
    const arrow = ARROWS[key];
    const powerUp = powerUpsOnSale(this.match.state)[Number(key) - 1];
    if (arrow) this.move(arrow);
    else if (event.action === 'repeat') return false;
    else if (key === 'space' || key === 'enter') this.startOrEnd();
    else if (powerUp) this.choose(powerUp);
    else return key === 'escape' && this.cancel();
    return true;
  }

  /** The button's release will be missed, so a chain in hand waits for the keys or another press on its end. */
  letGo(): void {
    this.hand.pointer = undefined;
    this.hand.shown ||= this.match.state.chain.length > 0;
    this.followChain();
  }

  private handleMouse(event: MouseEvent): boolean {
    const { hand, match } = this;
    const layout = layOut(this.stage.view, match.state.board, this.stage.look.plain);
    if (event.action === 'press') this.press(event, layout);
    else if (event.action === 'hover') this.hover(event, layout);
    else if (hand.pointer && (event.action === 'drag' || event.action === 'release')) {
      const pointer = cellCentre(event);
      for (const cell of cellsCrossed(layout, hand.pointer, pointer)) match.act({ kind: 'pull', cell });
      this.followChain();
      hand.pointer = event.action === 'drag' ? pointer : undefined;
      if (event.action === 'release') match.act({ kind: 'release' });
    } else return false;
    return true;
  }

  private press(event: MouseEvent, layout: DotsLayout): void {
    const { hand, match } = this;
    const powerUp = this.powerUpUnder(event, layout);
    const cell = nearestCell(layout, event);
    if (powerUp) return this.choose(powerUp);
    if (cell === undefined) return void this.cancel();
    Object.assign(hand, { cell, shown: false });
    if (hand.aiming) return this.fire(hand.aiming);
    if (cell !== match.state.chain.at(-1)) match.act({ kind: 'touch', cell });
    hand.pointer = cellCentre(event);
  }

  private hover(event: MouseEvent, layout: DotsLayout): void {
    const { hand } = this;
    hand.hovered = this.powerUpUnder(event, layout);
    if (hand.aiming) hand.cell = nearestCell(layout, event) ?? hand.cell;
  }

  private powerUpUnder(event: MouseEvent, layout: DotsLayout): PowerUp | undefined {
    return powerUpsOnSale(this.match.state).find((_, index) => contains(shopRow(layout, index), event));
  }

  private move([across, down]: Point): void {
    const { hand, match } = this;
    const { board, chain } = match.state;
    const column = clamp(columnOf(board, hand.cell) + across, 0, board.columns - 1);
    hand.cell = cellAt(board, column, rowOf(board, hand.cell) + down) ?? hand.cell;
    hand.shown = true;
    if (chain.length > 0) match.act({ kind: 'pull', cell: hand.cell });
    this.followChain();
  }

  private startOrEnd(): void {
    const { hand, match } = this;
    Object.assign(hand, { shown: true, pointer: undefined });
    if (hand.aiming) this.fire(hand.aiming);
    else match.act(match.state.chain.length > 0 ? { kind: 'release' } : { kind: 'touch', cell: hand.cell });
  }

  private choose(powerUp: PowerUp): void {
    const { hand, match } = this;
    const lacking = PRICES[powerUp] - match.state.bank;
    if (lacking > 0)
      return this.stage.toast(`That costs ${PRICES[powerUp]} dots. Clear ${lacking} more first.`);
    if (powerUp === 'more') return match.act({ kind: 'buy', powerUp });
    const isChosen = hand.aiming === powerUp;
    this.cancel();
    if (!isChosen) hand.aiming = powerUp;
    this.stage.sound.play('click');
  }

  private fire(powerUp: 'dot' | 'colour'): void {
    this.hand.aiming = undefined;
    this.match.act({ kind: 'buy', powerUp, cell: this.hand.cell });
  }

  /** Returns whether there was anything to give up. */
  private cancel(): boolean {
    const wasBusy = this.hand.aiming !== undefined || this.match.state.chain.length > 0;
    Object.assign(this.hand, { aiming: undefined, pointer: undefined });
    this.match.act({ kind: 'drop' });
    return wasBusy;
  }

  private followChain(): void {
    this.hand.cell = this.match.state.chain.at(-1) ?? this.hand.cell;
  }
}
