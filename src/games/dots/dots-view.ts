import type { GameContext } from '../../arcade/game.js';
import type { Ending, Round, View } from '../../arcade/round.js';
import type { Canvas } from '../../graphics/canvas.js';
import { placeOf } from './journey.js';
import { levelEnding } from './level-ending.js';
import { chosenIn, shopsOf, type Looks } from './looks/shops.js';
import type { Board } from './rules/board.js';
import { isLegal, isLoop, type Chain } from './rules/chain.js';
import type { DotsEvent } from './rules/events.js';
import { isWon } from './rules/journey/position.js';
import { MOST_STARS, type GuidedMove } from './rules/journey/level.js';
import { searcher } from './rules/journey/strategies.js';
import { positionOf } from './rules/journey/attempt.js';
import { loopsIn, playPar, strongMove, type Par } from './rules/search.js';
import { millisecondsLeft, MODES, movesLeft, type DotsState } from './rules/state.js';
import { BoardAnimation } from './view/animation.js';
import { STAR_MS } from './view/stars.js';
import { drawDots } from './view/draw.js';
import type { DotsFrame, InputState } from './view/frame.js';

const NOTES = 12;
const COUNTDOWN_SECONDS = 5;
const EFFECTS = {
  cleared: 'dots-clear',
  shuffled: 'shuffle',
  bought: 'power-up',
  blasted: 'pound',
  cracked: 'brick',
  landed: 'coin',
  spread: 'enemy-shot',
};
const END_TITLES = { moves: 'Out of moves', time: 'Time is up', none: 'Finished' };

const noteOf = (chain: Chain): string => (isLoop(chain) ? 'chord' : `note-${Math.min(NOTES, chain.length)}`);

export class DotsView implements View<DotsEvent> {
  readonly animation: BoardAnimation;
  readonly hidesWhenPaused: boolean;
  protected drawPanel?: DotsFrame['drawPanel'];
  private readonly state: DotsState;
  private readonly looks: Looks;
  /** A hint is valid only for the board that it was found on. */
  private hint?: { board: Board; chain: Chain };
  private par?: Par | 'searching';
  private advice?: string[];
  private stopSearch?: () => void;
  private secondsLeft = 0;
  /** When a level's last dots came to rest. */
  private settledAt?: number;

  constructor(
    private readonly round: Round<DotsState>,
    private readonly context: GameContext,
    private readonly hand?: InputState,
  ) {
    this.state = round.state;
    this.looks = chosenIn(shopsOf(context));
    this.hidesWhenPaused = round.setup.mode === 'timed';
    this.animation = new BoardAnimation(round.state.board, round.time);
  }

  show(events: DotsEvent[]): void {
    this.animation.time = this.round.time;
    for (const event of events) {
      this.animation.add(event);
      if (event.kind === 'hinted') this.findHint();
      else
        this.context.screen.sound.play(event.kind === 'chained' ? noteOf(event.chain) : EFFECTS[event.kind]);
    }
  }

  advance(): void {
    const before = this.secondsLeft;
    this.secondsLeft = Math.ceil(millisecondsLeft(this.state) / 1000);
    if (this.secondsLeft < before && before <= COUNTDOWN_SECONDS + 1) this.context.screen.sound.play('click');
    const { attempt, over } = this.state;
    if (attempt && over && this.settledAt === undefined && !this.animation.isMoving()) {
      this.settledAt = this.round.time;
      this.context.screen.sound.play(isWon(attempt) ? 'flag' : 'fall');
    }
    if (!this.state.over || this.state.mode !== 'moves' || this.par || this.round.isWatched) return;
    this.close();
    this.par = 'searching';
    this.stopSearch = this.context.inSlices(playPar(this.round.setup.seed), (par) => (this.par = par));
  }

  draw(canvas: Canvas): void {
    const { state, animation } = this;
    const hint = this.hint?.board === state.board ? this.hint.chain : undefined;
    const guidedMove = hint ? undefined : this.guidedMove();
    drawDots(canvas, {
      state,
      animation,
      looks: this.looks,
      place: placeOf(this.round.setup.mode),
      best: this.round.extras.best,
      notice: this.round.extras.caption,
      hand: state.over ? undefined : this.hand,
      drawPanel: this.drawPanel,
      hint: hint ?? guidedMove?.chain ?? [],
      guidedMove: guidedMove?.text,
      shapes: this.context.screen.preferences.settings.colourBlind,
    });
  }

  nextFrameIn(): number | undefined {
    if (this.animation.isMoving() || this.starsAge() < MOST_STARS * STAR_MS) return 0;
    const left = millisecondsLeft(this.state);
    const isCounting = left < Infinity && this.state.startedAt !== null && !this.state.over;
    return isCounting ? left % 1000 || 1000 : undefined;
  }

  ending(): Ending | undefined {
    if (this.animation.isMoving()) return undefined;
    const { par } = this;
    const { mode, score, bank, attempt } = this.state;
    if (attempt) return levelEnding(this.round, attempt, this.context, this.starsAge());
    const [title, banked] = [END_TITLES[MODES[mode].limit], `${bank} dots in the bank`];
    if (typeof par !== 'object') return { title, lines: par ? ['Working out par…', banked] : [banked] };
    return {
      title,
      lines: [
        `Par ${par.score}: you made ${Math.round((100 * score) / par.score)}% of it`,
        ...(this.advice ??= this.loopAdvice(par)),
        banked,
      ],
      commands: [{ label: 'Watch par', key: 'w', run: () => this.watch(par) }],
    };
  }

  close(): void {
    this.stopSearch?.();
  }

  private starsAge(): number {
    return this.settledAt === undefined ? Infinity : this.round.time - this.settledAt;
  }

  /** A guided move is shown only if it is still legal, which it may not be once the player has gone another way. */
  private guidedMove(): GuidedMove | undefined {
    const { attempt, movesMade, board, over } = this.state;
    const guidedMove = attempt?.level.guidedMoves[movesMade];
    return guidedMove && !over && isLegal(board, guidedMove.chain, true) ? guidedMove : undefined;
  }

  private loopAdvice({ log }: Par): string[] {
    const { setup, match } = this.round;
    if (setup.snapshot) return [];
    const [own, par] = [loopsIn(setup, match.log as Par['log']), loopsIn(setup, log)];
    return own * 2 < par ? [`Par closed ${par} loops and you ${own}: Journey teaches them`] : [];
  }

  private findHint(): void {
    const { board, mode, attempt } = this.state;
    this.close();
    this.stopSearch = this.context.inSlices(
      attempt
        ? searcher(positionOf(board, attempt))
        : strongMove(board, MODES[mode].loops, movesLeft(this.state)),
      (chain) => {
        this.hint = { board, chain };
        this.context.screen.sound.play('hint');
      },
    );
  }

  private watch({ log }: Par): void {
    const { mode, seed, daily } = this.round.setup;
    // Whoever has seen par's moves on this board has had twenty hints.
    const run = (): void => this.context.play({ mode, seed, daily, assisted: true });
    const ending = { title: 'That was par', next: { label: 'Your turn', key: 'y', run } };
    this.context.play({ mode, seed }, { script: { log, time: Infinity }, caption: 'Watching par', ending });
  }
}
