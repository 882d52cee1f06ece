import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import playSound from 'play-sound';
import { shippedPath } from '../storage/install.js';
import { gainOf, type Level } from './level.js';
import { installedPlayers, type Player } from './players.js';
import { scaleWav } from './wav.js';

export type Outcome = 'played' | 'stopped' | 'failed' | 'no-player';

/** A player can be installed without its sound server, so the one that last worked goes first. */
let lastWorking: Player | undefined;

export const effectPath = (effect: string): string => shippedPath('sounds', `${effect}.wav`);

export const formatOf = (file: string): string => extname(file).slice(1).toLowerCase();

async function playWith(player: Player, file: string, gain: number, signal: AbortSignal): Promise<boolean> {
  const copy = player.fixedVolume && gain < 1 ? join(tmpdir(), `teabreak-${randomUUID()}.wav`) : undefined;
  try {
    if (copy) writeFileSync(copy, scaleWav(readFileSync(file), gain), { flag: 'wx' });
    const args = player.args(copy ?? file, gain);
    // play-sound hands these options on to `spawn`. pw-play reads its volume by the locale's decimal mark.
    const options = {
      [player.name]: args.slice(0, -1),
      env: player.name === 'pw-play' ? { ...process.env, LC_ALL: 'C' } : process.env,
      windowsHide: true,
    };
    // Its types know only its default players, and its callback cannot tell a kill from an end.
    const child = playSound({ player: player.name as 'play' }).play(args.at(-1)!, options as object);
    const stop = (): boolean => child.kill('SIGKILL');
    signal.addEventListener('abort', stop);
    const [status] = await once(child, 'close').finally(() => signal.removeEventListener('abort', stop));
    return status === 0;
  } catch {
    return false;
  } finally {
    if (copy) rmSync(copy, { force: true });
  }
}

/** Tries each player that knows the file's format until one plays it. `file` is an absolute path. */
export async function playFile(file: string, gain: number, signal: AbortSignal): Promise<Outcome> {
  const players = installedPlayers(formatOf(file));
  players.sort((a, b) => Number(b === lastWorking) - Number(a === lastWorking));
  for (const player of players) {
    if (signal.aborted) break;
    if (await playWith(player, file, gain, signal)) {
      lastWorking = player;
      return 'played';
    }
  }
  if (signal.aborted) return 'stopped';
  return players.length > 0 ? 'failed' : 'no-player';
}

/** No effect is this long; a player that is still there has hung. */
const EFFECT_PATIENCE_MS = 8_000;

/** Plays an effect to its end, for a process that has no screen. False if muted or no player could. */
export async function playOnce(effect: string, level: Level): Promise<boolean> {
  const gain = gainOf(level);
  if (gain === 0) return false;
  return (await playFile(effectPath(effect), gain, AbortSignal.timeout(EFFECT_PATIENCE_MS))) === 'played';
}
