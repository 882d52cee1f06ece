import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { GraphicsMode } from './choice.js';
import { endsView, viewCommands, type TmuxView } from './tmux-view.js';

const QUICK_SECONDS = 0.25;
const SLOW_SECONDS = 1;
/** A tmux command line holds 16 kB. */
const POLLS_PER_CLIENT = 36;

/**
 * The seconds between two polls. Four polls a second cost a third of a percent of a core, so they are kept for
 * a pane whose pictures wait for it to be shown, or would be lost if it were hidden unnoticed. tmux keeps blocks
 * itself, and with passthrough `all` it hands a hidden pane's kitty images on.
 */
export function pollSecondsFor(way: GraphicsMode, view: TmuxView | undefined): number {
  const losesNothing = way === 'blocks' || (way === 'kitty' && view?.isVisible && view.passesWhileHidden);
  return losesNothing ? SLOW_SECONDS : QUICK_SECONDS;
}

/**
 * tmux tells a pane nothing when it is hidden, shown or attached to, so this polls it and reports each
 * change. One tmux client runs many polls with pauses between them, since starting a client is the costly part.
 */
export class TmuxPoller {
  private pollSeconds = SLOW_SECONDS;
  private last = '';
  private stopClient?: () => void;

  constructor(
    private readonly pane: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly report: (lines: string[]) => void,
  ) {
    this.startClient();
  }

  setPollSeconds(seconds: number): void {
    if (seconds === this.pollSeconds || !this.stopClient) return;
    this.pollSeconds = seconds;
    this.stop();
    this.startClient();
  }

  stop(): void {
    this.stopClient?.();
    this.stopClient = undefined;
  }

  private startClient(): void {
    const poll = [...viewCommands(this.pane), ';', 'run-shell', '-d', String(this.pollSeconds), ';'];
    const commands = Array.from({ length: POLLS_PER_CLIENT }, () => poll).flat();
    const client = spawn('tmux', commands, { env: this.env, stdio: ['ignore', 'pipe', 'ignore'] });
    const reader = createInterface(client.stdout);
    const lines: string[] = [];
    reader.on('line', (line) => {
      lines.push(line);
      if (!endsView(line)) return;
      const view = lines.splice(0);
      if (view.join() === this.last) return;
      this.last = view.join();
      this.report(view);
    });
    this.stopClient = () => {
      reader.close();
      client.removeAllListeners('close').kill();
    };
    client
      .on('error', () => {})
      .on('close', (status) => {
        if (status === 0) return this.startClient();
        // Without tmux, or with one too old to pause, an empty report means blocks.
        this.stop();
        this.report([]);
      });
  }
}
