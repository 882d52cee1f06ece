import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import playSound from 'play-sound';
import { signalsDelivered } from '../core/clock.js';
import { shippedPath } from '../storage/install.js';
import type { Storage } from '../storage/storage.js';
import { gainOf, type SoundLevel } from './level.js';
import { installedPlayers, type PlayerProgram } from './players.js';
import { removeStaleCopies, withQuietCopy } from './quiet-copy.js';
import { forgetSilence, type SilenceCause } from './silence.js';

export type PlayResult = 'played' | 'stopped' | SilenceCause;

/** No effect is this long; a player that is still there has hung. */
const EFFECT_TIMEOUT_MS = 8_000;
/** A player's verdict comes last, after any number of complaints about a damaged file. */
const KEPT_OUTPUT_LENGTH = 16_000;

export const effectPath = (effect: string): string => shippedPath('sounds', `${effect}.wav`);

export const formatOf = (file: string): string => extname(file).slice(1).toLowerCase();

function startPlayer(player: PlayerProgram, args: string[]): ChildProcess {
  const options = { env: { ...process.env, ...player.env }, windowsHide: true };
  // play-sound always discards a player's output, so it cannot start ffplay or mplayer, which are judged by theirs.
  if (player.hasPlayed) return spawn(player.name, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  // play-sound passes its options on to `spawn`. The casts are needed because its types list only its own players.
  const playOptions: object = { ...options, [player.name]: args.slice(0, -1) };
  return playSound({ player: player.name as 'play' }).play(args.at(-1)!, playOptions);
}

async function runPlayer(
  player: PlayerProgram,
  file: string,
  gain: number,
  signal: AbortSignal,
): Promise<boolean> {
  const child = startPlayer(player, player.args(file, gain));
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output = (output + text).slice(-KEPT_OUTPUT_LENGTH)));
  const stop = (): boolean => child.kill('SIGKILL');
  signal.addEventListener('abort', stop);
  const [status] = await once(child, 'close').finally(() => signal.removeEventListener('abort', stop));
  return status === 0 && (player.hasPlayed?.(output, file) ?? true);
}

/** Plays files through whichever installed player works. */
export class FilePlayer {
  /** A player can be installed without its sound server, so the one that last worked goes first. */
  workingPlayer?: PlayerProgram;
  private hasTidied = false;

  constructor(private readonly storage: Storage) {}

  /** Tries each player that knows the file's format until one plays it. `file` is an absolute path. */
  async play(file: string, gain: number, signal: AbortSignal): Promise<PlayResult> {
    const players = installedPlayers(formatOf(file));
    players.sort((a, b) => Number(b === this.workingPlayer) - Number(a === this.workingPlayer));
    for (const player of players) {
      if (signal.aborted) break;
      if (await this.playWith(player, file, gain, signal).catch(() => false)) {
        this.workingPlayer = player;
        forgetSilence(this.storage);
        return 'played';
      }
      // A signal to our process group also ends the player, whose exit may arrive first and look like a failure.
      await signalsDelivered();
    }
    if (signal.aborted) return 'stopped';
    return players.length > 0 ? 'failed' : 'no-player';
  }

  /** Plays an effect to its end, for a process that has no screen. False if muted or no player could. */
  async playEffect(effect: string, level: SoundLevel): Promise<boolean> {
    const gain = gainOf(level);
    if (gain === 0) return false;
    return (await this.play(effectPath(effect), gain, AbortSignal.timeout(EFFECT_TIMEOUT_MS))) === 'played';
  }

  private playWith(player: PlayerProgram, file: string, gain: number, signal: AbortSignal): Promise<boolean> {
    if (!player.fixedVolume || gain === 1) return runPlayer(player, file, gain, signal);
    if (!this.hasTidied) removeStaleCopies();
    this.hasTidied = true;
    return withQuietCopy(file, gain, (copy) => runPlayer(player, copy, gain, signal));
  }
}
