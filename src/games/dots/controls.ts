import type { GameScreen } from '../../arcade/game.js';
import type { Controls, Question, Round } from '../../arcade/round.js';
import { clamp } from '../../core/easing.js';
import { cellCentre, contains, pointOf, type Point } from '../../graphics/geometry.js';
import { type InputEvent, type MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../../ui/keys.js';
import { ARROWS } from '../../ui/navigation.js';
import { cellAt, columnOf, isDot, rowOf } from './rules/board.js';
import type { PowerUp } from './rules/events.js';
import { EXTRA, isOfferingMore, powerUpsOnSale, PRICES, type DotsAction } from './rules/play.js';
import type { DotsState } from './rules/state.js';
import { cellsCrossed, layOut, nearestCell, shopRow, type DotsLayout } from './view/layout.js';
import type { InputState } from './view/frame.js';
import { describeGoals } from './words.js';

export function watchingControls(round: Round<DotsState>): Controls {
  const run = (): void => {
    const { movesMade } = round.state;
    while (round.state.movesMade === movesMade && round.skipWait());
  };
  return { keys: () => [{ keys: ['space'], label: 'next move', run }] };
}

/** Turns the mouse and the keys into chains and purchases. */
export class DotsControls implements Controls {
  readonly hand: InputState = { cell: 0, shown: false };
  /** The dot that was pressed, and the chain before that press. A drag to another dot clears this. */
  private pressed?: { cell: number; before: readonly number[] };

  constructor(
    private readonly round: Round<DotsState, DotsAction>,
    private readonly screen: GameScreen,
    /** Whether the dots have come to rest, so that a question hides nothing that is still to be seen. */
    private readonly isSettled = (): boolean => true,
  ) {
    const { board, attempt, movesMade } = round.state;
    this.hand.cell = attempt?.level.guidedMoves[movesMade]?.chain[0] ?? board.dots.findIndex(isDot);
    this.letGo();
  }

  keys(): KeyRow[] {
    const { hand, round } = this;
    const { chain, mode } = round.state;
    const isBusy = hand.aiming !== undefined || chain.length > 0;
    const [shown, label] = hand.aiming
      ? ['click or space', 'remove']
      : isBusy
        ? [hand.isClicking ? 'click again or space' : hand.pointer ? 'let go' : 'space', 'clear']
        : ['drag or space', 'join'];
    const cancel = { keys: ['escape'], label: hand.aiming ? 'cancel' : 'drop', run: () => this.cancel() };
    const finish = { keys: ['f'], label: 'finish', run: () => round.act({ kind: 'finish' }) };
    const onSale = powerUpsOnSale(round.state);
    const numbers = onSale.map((_, index) => `${index + 1}`);
    const move = (key: string): void => this.move(ARROWS[key]!);
    const buy = (key: string): void => this.choose(onSale[Number(key) - 1]);
    return [
      { keys: ['space', 'enter'], shown, label, about: 'start or end a chain', run: () => this.startOrEnd() },
      ...(isBusy ? [cancel] : mode === 'endless' ? [finish] : []),
      { keys: ['h'], label: 'hint', about: 'show a strong move', run: () => round.act({ kind: 'hint' }) },
      { keys: Object.keys(ARROWS), shown: '←↑↓→', label: 'move', repeats: true, run: move },
      ...(onSale.length > 0 ? [{ keys: numbers, shown: `1-${onSale.length}`, label: 'buy', run: buy }] : []),
    ];
  }

  question(): Question | undefined {
    const { round } = this;
    const { attempt, bank } = round.state;
    if (!attempt || !isOfferingMore(round.state) || !this.isSettled()) return undefined;
    return {
      title: `Out of moves. Buy ${EXTRA.moves} more?`,
      lines: [
        `They cost ${PRICES.more} of your ${bank} dots, and mark the result with *.`,
        `Still to go: ${describeGoals(attempt.left)}.`,
      ],
      actions: [
        {
          label: `${EXTRA.moves} more moves`,
          key: 'y',
          run: () => round.act({ kind: 'buy', powerUp: 'more' }),
        },
        { label: 'Give up', key: 'n', run: () => round.act({ kind: 'finish' }) },
      ],
    };
  }

  /** A pause hides the button's release, so the chain is kept, to be ended by a key or by a press on its last dot. */
  letGo(): void {
    this.hand.pointer = undefined;
    this.hand.shown ||= this.round.state.chain.length > 0;
    this.followChain();
  }

  handle(event: InputEvent): boolean {
    if (event.type !== 'mouse') return false;
    const { hand, round } = this;
    const { view, look, hasFontBlocks } = this.screen;
    const layout = layOut(view, round.state.board, look.plain || hasFontBlocks);
    hand.tip = event.fine && pointOf(event.fine.col, event.fine.row);
    if (event.action === 'press') this.press(event, layout);
    else if (event.action === 'hover') this.hover(event, layout);
    else if (hand.pointer && (event.action === 'drag' || event.action === 'release')) {
      const pointer = cellCentre(event);
      for (const cell of cellsCrossed(layout, hand.pointer, pointer)) this.dragTo(cell);
      this.followChain();
      hand.pointer = event.action === 'drag' ? pointer : undefined;
      if (event.action === 'release') this.lift();
    } else return false;
    return true;
  }

  private dragTo(cell: number): void {
    const { pressed, round } = this;
    if (cell === pressed?.cell) return;
    // One stray click before a drag is no part of its chain.
    if (pressed?.before.length === 1) round.act({ kind: 'touch', cell: pressed.cell });
    this.pressed = undefined;
    this.hand.isClicking = false;
    round.act({ kind: 'pull', cell });
  }

  /** A drag ends its chain. A click keeps it in hand, unless it was on the chain's end. */
  private lift(): void {
    const { pressed, hand, round } = this;
    hand.isClicking = pressed !== undefined && pressed.cell !== pressed.before.at(-1);
    if (!hand.isClicking) round.act({ kind: 'release' });
  }

  private press(event: MouseEvent, layout: DotsLayout): void {
    const { hand, round } = this;
    const powerUp = this.powerUpUnder(event, layout);
    const cell = nearestCell(layout, event);
    if (powerUp) return this.choose(powerUp);
    if (cell === undefined) return this.cancel();
    Object.assign(hand, { cell, shown: false });
    if (hand.aiming) return this.fire(hand.aiming);
    const before = round.state.chain;
    if (!isDot(round.state.board.dots[cell])) return this.cancel();
    if (hand.isClicking) round.act({ kind: 'pull', cell });
    if (cell !== round.state.chain.at(-1)) round.act({ kind: 'touch', cell });
    this.pressed = { cell, before };
    hand.pointer = cellCentre(event);
  }

  private hover(event: MouseEvent, layout: DotsLayout): void {
    const { hand } = this;
    hand.hovered = this.powerUpUnder(event, layout);
    if (hand.aiming) hand.cell = nearestCell(layout, event) ?? hand.cell;
  }

  private powerUpUnder(event: MouseEvent, layout: DotsLayout): PowerUp | undefined {
    return powerUpsOnSale(this.round.state).find((_, index) => contains(shopRow(layout, index), event));
  }

  private move([across, down]: Point): void {
    const { hand, round } = this;
    const { board, chain } = round.state;
    const column = clamp(columnOf(board, hand.cell) + across, 0, board.columns - 1);
    hand.cell = cellAt(board, column, rowOf(board, hand.cell) + down) ?? hand.cell;
    hand.shown = true;
    if (chain.length > 0) round.act({ kind: 'pull', cell: hand.cell });
    this.followChain();
  }

  private startOrEnd(): void {
    const { hand, round } = this;
    Object.assign(hand, { shown: true, pointer: undefined, isClicking: false });
    if (hand.aiming) this.fire(hand.aiming);
    else round.act(round.state.chain.length > 0 ? { kind: 'release' } : { kind: 'touch', cell: hand.cell });
  }

  private choose(powerUp: PowerUp): void {
    const { hand, round } = this;
    const lacking = PRICES[powerUp] - round.state.bank;
    if (lacking > 0)
      return this.screen.toast(`That costs ${PRICES[powerUp]} dots. Clear ${lacking} more first.`);
    if (powerUp === 'more') return round.act({ kind: 'buy', powerUp });
    const isChosen = hand.aiming === powerUp;
    this.cancel();
    if (!isChosen) hand.aiming = powerUp;
    this.screen.sound.play('click');
  }

  private fire(powerUp: 'dot' | 'colour'): void {
    if (!isDot(this.round.state.board.dots[this.hand.cell])) return;
    this.hand.aiming = undefined;
    this.round.act({ kind: 'buy', powerUp, cell: this.hand.cell });
  }

  private cancel(): void {
    Object.assign(this.hand, { aiming: undefined, pointer: undefined, isClicking: false });
    this.round.act({ kind: 'drop' });
  }

  private followChain(): void {
    this.hand.cell = this.round.state.chain.at(-1) ?? this.hand.cell;
  }
}
