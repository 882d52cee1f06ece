import { isInGnuScreen } from '../capabilities.js';
import type { Size } from '../cells.js';
import type { Reply } from '../events.js';
import { insideTmux } from '../inside-tmux.js';
import { NO_GRAPHICS, type GraphicsSupport, type GraphicsMode } from './choice.js';
import { TerminalProbe } from './terminal-probe.js';
import { readView, type TmuxView } from './tmux-view.js';
import { pollSecondsFor, TmuxPoller } from './tmux-poller.js';

/** Finds out what can be drawn: from the terminal itself, or from tmux about the terminal around it. */
export class GraphicsDetector {
  /** Inside tmux, how it shows our pane. Undefined until the first poll. */
  view?: TmuxView;
  /** The number of our tmux pane. */
  pane?: number;
  private probe?: TerminalProbe;
  private obstacle: GraphicsSupport['obstacle'];
  private hasLookedForPane = false;
  private poller?: TmuxPoller;

  constructor(
    grid: Size,
    private readonly env: NodeJS.ProcessEnv,
    private readonly onChange: () => void,
  ) {
    if (isInGnuScreen(env)) this.obstacle = 'screen';
    else this.probe = new TerminalProbe(grid, env.TERM_PROGRAM);
  }

  get abilities(): GraphicsSupport {
    return this.probe?.abilities ?? this.view?.abilities ?? { ...NO_GRAPHICS, obstacle: this.obstacle };
  }

  get isDone(): boolean {
    return this.probe?.isDone ?? (this.pane === undefined || this.view !== undefined);
  }

  /** A request for the terminal's attributes must follow these. */
  get firstQuestions(): string {
    return this.probe ? TerminalProbe.FIRST_QUESTIONS : '';
  }

  remeasure(): string {
    return this.probe?.remeasure() ?? '';
  }

  /** Takes an answer, and returns what to ask next, if anything. */
  take(reply: Reply): string {
    const before = this.probe?.abilities;
    if (reply.to === 'attributes' && !this.hasLookedForPane) this.lookForPane(reply.attributes);
    const next = this.probe?.take(reply) ?? '';
    if (this.probe?.abilities !== before) this.onChange();
    return next;
  }

  /** How pictures are drawn decides how often tmux must be polled. */
  setMode(way: GraphicsMode): void {
    this.poller?.setPollSeconds(pollSecondsFor(way, this.view));
  }

  stop(): void {
    this.poller?.stop();
  }

  /** This starts a tmux client, so it is put off until the terminal has answered and does not delay the start. */
  private lookForPane(attributes: number[]): void {
    const { probe, env } = this;
    this.hasLookedForPane = true;
    if (!probe) return;
    const isPane = /^%\d+$/.test(env.TMUX_PANE ?? '') && insideTmux(env);
    // tmux also answers for a popup, and for a pane that we cannot ask it about, as over ssh.
    if (!isPane && !probe.isAnsweredByTmux) return;
    this.probe = undefined;
    this.obstacle = env.TMUX && !env.TMUX_PANE ? 'popup' : 'unseen';
    if (!isPane) return;
    this.pane = Number(env.TMUX_PANE!.slice(1));
    // tmux replaces TERM_PROGRAM, but leaves the variable in which macOS names the application.
    const program = env.__CFBundleIdentifier === 'com.apple.Terminal' ? 'Apple_Terminal' : undefined;
    this.poller = new TmuxPoller(`%${this.pane}`, env, (lines) => {
      this.view = readView(lines, attributes.slice(1).includes(4), program);
      this.onChange();
    });
  }
}
