import type { ChildProcess } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { causeOf } from '../core/failure.js';
import type { Storage } from '../storage/storage.js';
import { cachedScore, type MusicFile } from './music-cache.js';
import { effectPath, formatOf, FilePlayer, type PlayResult } from './playback.js';
import { noteSilence, type SilenceCause } from './silence.js';
import type { Track } from './sound.js';
import { startSpeech } from './speech.js';

const MAX_EFFECTS = 5;
/** A player that ends at once must not be started in a tight loop. */
const MIN_TRACK_MS = 1_000;

const NO_SOUND: Record<SilenceCause, string> = {
  'no-player': 'No sound: no audio player is installed. See teabreak doctor.',
  failed: 'No sound: the audio player found no device. See teabreak doctor.',
};

export type AudioRequest =
  | { effect: string; gain: number }
  | { speech: string; gain: number }
  | { music: readonly Track[]; gain: number };

function troubleWith(file: string, cause: SilenceCause): string {
  return cause === 'no-player'
    ? `No player here can play ${formatOf(file)} files. Install mpv or ffplay.`
    : `Cannot play ${basename(file)}: no audio device, or no player can read it.`;
}

/** Starts and stops every player, in a process of its own (see client.ts). Tests pass the last two arguments. */
export class AudioServer {
  private readonly playback: FilePlayer;
  private readonly effects = new Set<AbortController>();
  private readonly running = new Set<Promise<unknown>>();
  private music?: AbortController;
  private speech?: ChildProcess;
  private foundNoDevice = false;

  constructor(
    private readonly storage: Storage,
    private readonly report: (notice: string) => void,
    private readonly fileOfScore = cachedScore,
    private readonly sleep = (ms: number, signal: AbortSignal) => setTimeout(ms, undefined, { signal }),
  ) {
    this.playback = new FilePlayer(storage);
  }

  handle(request: AudioRequest): void {
    if ('speech' in request) {
      this.speech?.kill('SIGKILL');
      this.speech = request.speech ? startSpeech(request.speech, request.gain) : undefined;
      return;
    }
    if ('effect' in request) void this.playEffect(request.effect, request.gain);
    else void this.loopMusic(request.music, request.gain);
  }

  /** Resolves once every player has ended and its temporary file is gone. */
  async close(): Promise<void> {
    this.speech?.kill('SIGKILL');
    this.music?.abort();
    this.effects.forEach((effect) => effect.abort());
    await Promise.all(this.running);
  }

  private play(file: string, gain: number, signal: AbortSignal): Promise<PlayResult> {
    const playing = this.playback.play(file, gain, signal).finally(() => this.running.delete(playing));
    this.running.add(playing);
    return playing;
  }

  private reportSilence(cause: SilenceCause): void {
    if (noteSilence(this.storage, cause)) this.report(NO_SOUND[cause]);
  }

  private async playEffect(name: string, gain: number): Promise<void> {
    if (this.foundNoDevice) return;
    if (this.effects.size >= MAX_EFFECTS) {
      const [oldest] = this.effects;
      oldest.abort();
      this.effects.delete(oldest);
    }
    const effect = new AbortController();
    this.effects.add(effect);
    const result = await this.play(effectPath(name), gain, effect.signal);
    this.effects.delete(effect);
    if (result === 'played' || result === 'stopped') return;
    // A device that has worked, or that another player holds, is only busy.
    if (this.playback.workingPlayer || this.effects.size > 0 || this.music) return;
    this.foundNoDevice = true;
    this.reportSilence(result);
  }

  private async loopMusic(tracks: readonly Track[], gain: number): Promise<void> {
    this.music?.abort();
    const music = (this.music = new AbortController());
    const { signal } = music;
    const queue = [...tracks];
    let hasReported = false;
    try {
      for (let track = queue.shift(); track && !signal.aborted; track = queue.shift()) {
        const source: MusicFile =
          'file' in track ? track : await this.fileOfScore(this.storage, track.score, signal);
        const started = performance.now();
        const result = await this.playRounds(source, gain, signal);
        if (result === 'played') {
          queue.push(track);
          await this.sleep(Math.max(0, started + MIN_TRACK_MS - performance.now()), signal);
        } else if (result !== 'stopped' && !hasReported) {
          // Without a device every file fails, and one notice is enough.
          hasReported = true;
          if ('file' in track) this.report(troubleWith(track.file, result));
          else this.reportSilence(result);
        }
      }
    } catch (error) {
      if (!signal.aborted) this.report(`No music. ${causeOf(error)}`);
    }
    if (this.music === music) this.music = undefined;
  }

  /** Plays the file once. If it has `roundMs`, it is started again at that interval, over the last round's tail. */
  private async playRounds(
    { file, roundMs }: MusicFile,
    gain: number,
    signal: AbortSignal,
  ): Promise<PlayResult> {
    if (roundMs === undefined) return this.play(file, gain, signal);
    for (let tail: Promise<PlayResult> | undefined; ;) {
      const round = this.play(file, gain, signal);
      const [result, tailResult] = await Promise.all([
        Promise.race([round, this.sleep(roundMs, signal)]),
        tail,
      ]);
      // A device that takes one player at a time refuses the new round, though the last one played.
      if (result) return tailResult ?? result;
      tail = round;
    }
  }
}
