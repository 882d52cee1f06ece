import { isInGnuScreen } from '../capabilities.js';
import type { Grid } from '../cells.js';
import type { Reply } from '../events.js';
import { NO_ABILITIES, type Abilities } from './choice.js';
import { Survey } from './survey.js';
import { readView, type TmuxView } from './tmux-view.js';
import { watchTmux } from './tmux-watch.js';

/** Finds out what can be drawn: from the terminal itself, or from tmux about the terminal around it. */
export class Inquiry {
  /** Inside tmux, once it has told. */
  view?: TmuxView;
  /** The number of our tmux pane. */
  readonly pane?: number;
  private readonly survey?: Survey;
  private readonly obstacle: Abilities['obstacle'];
  private stopWatching?: () => void;

  constructor(
    grid: Grid,
    private readonly onChange: () => void,
    env = process.env,
  ) {
    if (isInGnuScreen(env)) this.obstacle = 'screen';
    else if (!env.TMUX) this.survey = new Survey(grid, env.TERM_PROGRAM);
    else if (/^%\d+$/.test(env.TMUX_PANE ?? '')) this.pane = Number(env.TMUX_PANE!.slice(1));
    else this.obstacle = 'popup';
  }

  get abilities(): Abilities {
    const obstacle = this.pane === undefined ? this.obstacle : 'unseen';
    return this.survey?.abilities ?? this.view?.abilities ?? { ...NO_ABILITIES, obstacle };
  }

  get isDone(): boolean {
    return this.survey?.isDone ?? (this.pane === undefined || this.view !== undefined);
  }

  /** A request for the terminal's attributes must follow these. */
  get firstQuestions(): string {
    return this.survey ? Survey.FIRST_QUESTIONS : '';
  }

  remeasure(): string {
    return this.survey?.remeasure() ?? '';
  }

  /** Takes an answer, and returns what to ask next, if anything. */
  take(reply: Reply): string {
    if (reply.to === 'attributes' && this.pane !== undefined)
      this.stopWatching ??= watchTmux(`%${this.pane}`, (lines) => {
        this.view = readView(lines, reply.attributes.slice(1).includes(4));
        this.onChange();
      });
    const before = this.survey?.abilities;
    const next = this.survey?.take(reply) ?? '';
    if (this.survey?.abilities !== before) this.onChange();
    return next;
  }

  stop(): void {
    this.stopWatching?.();
  }
}
