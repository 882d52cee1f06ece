import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Way } from './choice.js';
import { endsView, viewCommands, type TmuxView } from './tmux-view.js';

const QUICK_SECONDS = 0.25;
const SLOW_SECONDS = 1;
/** A tmux command line holds 16 kB. */
const LOOKS_A_CLIENT = 36;

/**
 * The seconds between two looks. Four looks a second cost a third of a percent of a core, so they are kept for
 * a pane whose pictures wait for it to be shown, or would be lost if it were hidden unnoticed. tmux keeps blocks
 * itself, and with passthrough `all` it hands a hidden pane's kitty images on.
 */
export function pauseFor(way: Way, view: TmuxView | undefined): number {
  const losesNothing = way === 'blocks' || (way === 'kitty' && view?.isVisible && view.passesWhileHidden);
  return losesNothing ? SLOW_SECONDS : QUICK_SECONDS;
}

/**
 * tmux tells a pane nothing when it is hidden, shown or attached to, so this keeps looking, and reports each
 * change. One client takes many looks, since starting it is what costs.
 */
export class TmuxWatch {
  private pauseSeconds = SLOW_SECONDS;
  private last = '';
  private stopClient?: () => void;

  constructor(
    private readonly pane: string,
    private readonly report: (lines: string[]) => void,
  ) {
    this.startClient();
  }

  setPause(seconds: number): void {
    if (seconds === this.pauseSeconds || !this.stopClient) return;
    this.pauseSeconds = seconds;
    this.stop();
    this.startClient();
  }

  stop(): void {
    this.stopClient?.();
    this.stopClient = undefined;
  }

  private startClient(): void {
    const look = [...viewCommands(this.pane), ';', 'run-shell', '-d', String(this.pauseSeconds), ';'];
    const commands = Array.from({ length: LOOKS_A_CLIENT }, () => look).flat();
    const client = spawn('tmux', commands, { stdio: ['ignore', 'pipe', 'ignore'] });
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
