import type { GameContext } from '../../../arcade/game.js';
import type { Round } from '../../../arcade/round.js';
import { awaitsStretch, type Run, type RunAction } from '../rules/endless/rules.js';
import { provenDraft } from '../rules/endless/stretch.js';

/** Proves the next stretch between frames while this one is played, and leads the hero on to it. */
export class Scout {
  private sought?: number;
  private draft?: number;
  private giveUp?: () => void;

  constructor(
    private readonly round: Round<Run, RunAction>,
    private readonly context: Pick<GameContext, 'inSlices'>,
  ) {}

  /** After each tick. If the proof is late, the hero cheers for longer. */
  keepAhead(): void {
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
