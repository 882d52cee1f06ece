import { isInGnuScreen } from '../capabilities.js';
import type { Grid } from '../cells.js';
import type { Reply } from '../events.js';
import { insideTmux } from '../inside-tmux.js';
import { NO_ABILITIES, type Abilities, type Way } from './choice.js';
import { Survey } from './survey.js';
import { readView, type TmuxView } from './tmux-view.js';
import { pauseFor, TmuxWatch } from './tmux-watch.js';

/** Finds out what can be drawn: from the terminal itself, or from tmux about the terminal around it. */
export class Inquiry {
  /** Inside tmux, once it has told. */
  view?: TmuxView;
  /** The number of our tmux pane. */
  pane?: number;
  private survey?: Survey;
  private obstacle: Abilities['obstacle'];
  private hasLookedForPane = false;
  private watch?: TmuxWatch;

  constructor(
    grid: Grid,
    private readonly onChange: () => void,
    private readonly env = process.env,
  ) {
    if (isInGnuScreen(env)) this.obstacle = 'screen';
    else this.survey = new Survey(grid, env.TERM_PROGRAM);
  }

  get abilities(): Abilities {
    return this.survey?.abilities ?? this.view?.abilities ?? { ...NO_ABILITIES, obstacle: this.obstacle };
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
    const before = this.survey?.abilities;
    if (reply.to === 'attributes' && !this.hasLookedForPane) this.lookForPane(reply.attributes);
    const next = this.survey?.take(reply) ?? '';
    if (this.survey?.abilities !== before) this.onChange();
    return next;
  }

  /** How pictures are drawn decides how closely tmux must be watched. */
  drawBy(way: Way): void {
    this.watch?.setPause(pauseFor(way, this.view));
  }

  stop(): void {
    this.watch?.stop();
  }

  /** This starts a program, so it waits for the first answers, which come after the first frame. */
  private lookForPane(attributes: number[]): void {
    const { survey, env } = this;
    this.hasLookedForPane = true;
    if (!survey) return;
    const isPane = /^%\d+$/.test(env.TMUX_PANE ?? '') && insideTmux(env);
    // tmux also answers for a popup, and for a pane that we cannot ask it about, as over ssh.
    if (!isPane && !survey.isAnsweredByTmux) return;
    this.survey = undefined;
    this.obstacle = env.TMUX && !env.TMUX_PANE ? 'popup' : 'unseen';
    if (!isPane) return;
    this.pane = Number(env.TMUX_PANE!.slice(1));
    // tmux replaces TERM_PROGRAM, but leaves the variable in which macOS names the application.
    const program = env.__CFBundleIdentifier === 'com.apple.Terminal' ? 'Apple_Terminal' : undefined;
    this.watch = new TmuxWatch(`%${this.pane}`, (lines) => {
      this.view = readView(lines, attributes.slice(1).includes(4), program);
      this.onChange();
    });
  }
}
