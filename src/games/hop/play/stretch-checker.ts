import type { GameContext } from '../../../arcade/game.js';
import type { Round } from '../../../arcade/round.js';
import { awaitsStretch, type EndlessRun, type RunAction } from '../rules/endless/rules.js';
import { provenDraft } from '../rules/endless/stretch.js';

/** Finds a finishable draft of an endless run's next stretch, between frames, and starts it after the flag. */
export class StretchChecker {
  private sought?: number;
  private draft?: number;
  private giveUp?: () => void;

  constructor(
    private readonly round: Round<EndlessRun, RunAction>,
    private readonly context: Pick<GameContext, 'inSlices'>,
  ) {}

  /** Call it after each tick. If the search is not done at the flag, the hero cheers until it is. */
  checkNext(): void {
    const { state } = this.round;
    if (this.sought !== state.stretch + 1) {
      this.sought = state.stretch + 1;
      this.draft = undefined;
      this.giveUp = this.context.inSlices(provenDraft(state.seed, this.sought), ({ draft }) => {
        this.draft = draft;
      });
    }
    if (this.draft !== undefined && awaitsStretch(state)) this.round.act(this.draft);
  }

  close(): void {
    this.giveUp?.();
  }
}
