import type { ChildProcess } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { causeOf } from '../core/failure.js';
import type { Storage } from '../storage/storage.js';
import { cachedAmbience } from './ambience-cache.js';
import { audibleLayers, type Ambience } from './ambience.js';
import { cachedScore, type MusicFile } from './music-cache.js';
import { effectPath, formatOf, FilePlayer, type PlayResult } from './playback.js';
import { noteSilence, type SilenceCause } from './silence.js';
import type { SpeechPart, Track } from './sound.js';
import { startSpeech, type Voice } from './speech.js';

const MAX_EFFECTS = 5;
/** A player that ends at once must not be started in a tight loop. */
const MIN_TRACK_MS = 1_000;
/** A new mix of ambience fades in, so the old one plays on for this long. */
const HANDOVER_MS = 1_200;

const NO_SOUND: Record<SilenceCause, string> = {
  'no-player': 'No sound: no audio player is installed. See teabreak doctor.',
  failed: 'No sound: the audio player found no device. See teabreak doctor.',
};
const DEVICE_BUSY = 'The audio device is busy. It may play only one sound at a time.';

interface SpeechRequest {
  speech: readonly SpeechPart[];
  voice: Voice;
  gain: number;
  /** It begins when the speech under way has ended, unless a later request takes its place. */
  waits?: boolean;
}

export type AudioRequest =
  | { effect: string; gain: number }
  | SpeechRequest
  | { music: readonly Track[]; gain: number }
  | { ambience: Ambience; gain: number };

/** Whatever can be looped. */
type Loop = Track | { ambience: Ambience };

async function fileOfLoop(storage: Storage, loop: Loop, signal: AbortSignal): Promise<MusicFile> {
  if ('file' in loop) return loop;
  return 'score' in loop
    ? cachedScore(storage, loop.score, signal)
    : cachedAmbience(storage, loop.ambience, signal);
}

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
  /** The mixes of ambience that are playing or being rendered, oldest first. */
  private readonly mixes = new Set<AbortController>();
  private rendering: Promise<unknown> = Promise.resolve();
  private speech?: ChildProcess;
  private nextSpeech?: SpeechRequest;
  private foundNoDevice = false;

  constructor(
    private readonly storage: Storage,
    private readonly report: (notice: string) => void,
    private readonly fileOf = fileOfLoop,
    private readonly sleep = (ms: number, signal: AbortSignal) => setTimeout(ms, undefined, { signal }),
  ) {
    this.playback = new FilePlayer(storage);
  }

  handle(request: AudioRequest): void {
    if ('speech' in request) this.speak(request);
    else if ('effect' in request) void this.playEffect(request.effect, request.gain);
    else if ('ambience' in request) void this.loopAmbience(request.ambience, request.gain);
    else void this.loopMusic(request.music, request.gain);
  }

  /** Resolves once every player has ended and its temporary file is gone. */
  async close(): Promise<void> {
    this.stopSpeech();
    this.music?.abort();
    for (const playing of [...this.effects, ...this.mixes]) playing.abort();
    await Promise.all(this.running);
  }

  private speak(request: SpeechRequest): void {
    if (request.waits && this.speech) {
      this.nextSpeech = request;
      return;
    }
    this.stopSpeech();
    if (request.speech.length === 0) return;
    const speech = (this.speech = startSpeech(request.speech, request.voice, request.gain));
    speech.on('close', () => {
      if (this.speech !== speech) return;
      this.speech = undefined;
      if (this.nextSpeech) this.speak(this.nextSpeech);
    });
  }

  private stopSpeech(): void {
    this.speech?.kill('SIGKILL');
    this.speech = this.nextSpeech = undefined;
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
    if (this.playback.workingPlayer || this.effects.size > 0 || this.music || this.mixes.size > 0) return;
    this.foundNoDevice = true;
    this.reportSilence(result);
  }

  private async loopMusic(tracks: readonly Track[], gain: number): Promise<void> {
    this.music?.abort();
    const music = (this.music = new AbortController());
    await this.loop(tracks, gain, music.signal);
    if (this.music === music) this.music = undefined;
  }

  /** The last mix plays on until this one is rendered and has begun, so a change of level leaves no silence. */
  private async loopAmbience(ambience: Ambience, gain: number): Promise<void> {
    const older = [...this.mixes];
    const stopOlder = (): void => older.forEach((other) => other.abort());
    if (audibleLayers(ambience).length === 0) return stopOlder();
    const mix = new AbortController();
    const { signal } = mix;
    const isNewest = (): boolean => !signal.aborted && [...this.mixes].at(-1) === mix;
    this.mixes.add(mix);
    // One is rendered at a time, and those that a dragged slider has passed by then are skipped.
    const rendered = this.rendering.then(
      async () => isNewest() && this.fileOf(this.storage, { ambience }, signal),
    );
    this.rendering = rendered.catch(() => undefined);
    try {
      const source = await rendered;
      if (!source || !isNewest()) return;
      // This ends early only on a device that takes one player at a time, which is free after the handover.
      if (older.length > 0)
        await Promise.all([
          this.playRounds(source, gain, signal),
          this.sleep(HANDOVER_MS, signal).then(stopOlder),
        ]);
      await this.loop([{ ambience }], gain, signal);
    } catch (error) {
      stopOlder();
      this.reportError(error, signal);
    } finally {
      this.mixes.delete(mix);
    }
  }

  private reportError(error: unknown, signal: AbortSignal): void {
    if (!signal.aborted) this.report(`No music. ${causeOf(error)}`);
  }

  /** Plays the tracks round and round, until it is stopped or none of them can be played. */
  private async loop(tracks: readonly Loop[], gain: number, signal: AbortSignal): Promise<void> {
    const queue = [...tracks];
    let hasReported = false;
    try {
      for (let track = queue.shift(); track && !signal.aborted; track = queue.shift()) {
        const source = await this.fileOf(this.storage, track, signal);
        const started = performance.now();
        const result = await this.playRounds(source, gain, signal);
        if (result === 'played') {
          queue.push(track);
          await this.sleep(Math.max(0, started + MIN_TRACK_MS - performance.now()), signal);
        } else if (result !== 'stopped' && !hasReported) {
          // Without a device every file fails, and one notice is enough.
          hasReported = true;
          if ('file' in track) this.report(troubleWith(track.file, result));
          else if (this.playback.workingPlayer && this.running.size > 0) this.report(DEVICE_BUSY);
          else this.reportSilence(result);
        }
      }
    } catch (error) {
      this.reportError(error, signal);
    }
  }

  /** Plays the file once. If it has `roundMs`, it is started again at that interval, over the last round's tail. */
  private async playRounds(
    { file, roundMs }: MusicFile,
    gain: number,
    signal: AbortSignal,
  ): Promise<PlayResult> {
    if (roundMs === undefined) return this.play(file, gain, signal);
    for (let tail: Promise<PlayResult> | undefined; ;) {
      // The wait begins first, so that the time that it takes to start a player does not lengthen the round.
      const roundEnd = this.sleep(roundMs, signal);
      const round = this.play(file, gain, signal);
      const [result, tailResult] = await Promise.all([Promise.race([round, roundEnd]), tail]);
      // A device that takes one player at a time refuses the new round, though the last one played.
      if (result) return tailResult ?? result;
      tail = round;
    }
  }
}
