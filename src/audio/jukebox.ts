import type { ChildProcess } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '../core/failure.js';
import { cachedScore } from './music-cache.js';
import { effectPath, formatOf, playFile, type Outcome } from './playback.js';
import type { Track } from './sound.js';
import { startSpeech } from './speech.js';

const MAX_EFFECTS = 5;
/** A player that ends at once must not be started in a tight loop. */
const MIN_TRACK_MS = 1_000;

const NO_PLAYER = 'No sound: no audio player is installed. See teabreak doctor.';
const NO_DEVICE = 'No sound: the audio player found no device. See teabreak doctor.';

export type Request =
  | { effect: string; gain: number }
  | { speech: string; gain: number }
  | { music: readonly Track[]; gain: number };

function troubleWith(track: Track, outcome: Outcome): string {
  if ('score' in track) return outcome === 'no-player' ? NO_PLAYER : NO_DEVICE;
  return outcome === 'no-player'
    ? `No player here can play ${formatOf(track.file)} files. Install mpv or ffplay.`
    : `Cannot play ${basename(track.file)}: no audio device, or no player can read it.`;
}

/** Owns every player. It runs in a process of its own; see speaker.ts. */
export class Jukebox {
  private readonly effects = new Set<AbortController>();
  private readonly running = new Set<Promise<void>>();
  private music?: AbortController;
  private speech?: ChildProcess;
  private device: 'untried' | 'working' | 'missing' = 'untried';

  constructor(private readonly report: (notice: string) => void) {}

  handle(request: Request): void {
    if ('speech' in request) {
      this.speech?.kill('SIGKILL');
      this.speech = startSpeech(request.speech, request.gain);
      return;
    }
    const job = (
      'effect' in request
        ? this.playEffect(request.effect, request.gain)
        : this.loopMusic(request.music, request.gain)
    ).finally(() => this.running.delete(job));
    this.running.add(job);
  }

  /** Resolves once every player has ended and its temporary file is gone. */
  async close(): Promise<void> {
    this.speech?.kill('SIGKILL');
    this.music?.abort();
    this.effects.forEach((effect) => effect.abort());
    await Promise.all(this.running);
  }

  private async playEffect(name: string, gain: number): Promise<void> {
    if (this.device === 'missing') return;
    if (this.effects.size >= MAX_EFFECTS) {
      const [oldest] = this.effects;
      oldest.abort();
      this.effects.delete(oldest);
    }
    const effect = new AbortController();
    this.effects.add(effect);
    const outcome = await playFile(effectPath(name), gain, effect.signal);
    this.effects.delete(effect);
    if (outcome === 'played') this.device = 'working';
    // A device that has worked, or that another player holds, is only busy.
    if (outcome === 'stopped' || this.device === 'working' || this.effects.size > 0 || this.music) return;
    this.device = 'missing';
    this.report(outcome === 'no-player' ? NO_PLAYER : NO_DEVICE);
  }

  private async loopMusic(tracks: readonly Track[], gain: number): Promise<void> {
    this.music?.abort();
    const music = (this.music = new AbortController());
    const queue = [...tracks];
    let trouble: string | undefined;
    try {
      for (let track = queue.shift(); track && !music.signal.aborted; track = queue.shift()) {
        const file = 'file' in track ? track.file : await cachedScore(track.score, music.signal);
        const started = performance.now();
        const outcome = await playFile(file, gain, music.signal);
        if (outcome === 'played') {
          queue.push(track);
          await sleep(Math.max(0, started + MIN_TRACK_MS - performance.now()), null, {
            signal: music.signal,
          });
        } else if (outcome !== 'stopped' && !trouble) {
          // Without a device every file fails, and one notice is enough.
          this.report((trouble = troubleWith(track, outcome)));
        }
      }
    } catch (error) {
      if (!music.signal.aborted) this.report(`No music. ${causeOf(error)}`);
    }
    if (this.music === music) this.music = undefined;
  }
}
