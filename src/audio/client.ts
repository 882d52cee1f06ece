import { spawn, type ChildProcess } from 'node:child_process';
import { systemClock } from '../core/clock.js';
import { causeOf } from '../core/failure.js';
import { selfCommand } from '../storage/install.js';
import type { Notices } from '../storage/notices.js';
import { audibleLayers, LAYERS, type Ambience } from './ambience.js';
import type { AudioRequest } from './server.js';
import { gainOf, type SoundLevel } from './level.js';
import type { Sound, SpeechPart, Track } from './sound.js';
import { findVoice, type Voice } from './speech.js';

/** A study pane is silent for hours, and should not hold a second process meanwhile. */
const IDLE_MS = 30_000;
/** The same effect twice within this time is heard as one, only louder. */
const REPEAT_MS = 45;

/**
 * Starting a player blocks Node for milliseconds, so a second process, the server, starts them all and a
 * sound costs the screen one message. The server ends its players when we go, even after `kill -9`.
 */
class AudioClient implements Sound {
  private server?: ChildProcess;
  private readonly voices = new Map<string, Voice | undefined>();
  private idleTimer?: NodeJS.Timeout;
  private waiting: AudioRequest[] = [];
  private tracks: readonly Track[] = [];
  private musicLevel = 100;
  private ambience: Ambience = {};
  private readonly lastPlayed = new Map<string, number>();

  constructor(
    private gain: number,
    private readonly notices: Notices,
  ) {}

  play(effect: string): void {
    const now = systemClock.elapsed();
    if (this.gain === 0 || now - (this.lastPlayed.get(effect) ?? -Infinity) < REPEAT_MS) return;
    this.lastPlayed.set(effect, now);
    this.send({ effect, gain: this.gain });
  }

  canSpeak(language: string): boolean {
    return this.voiceFor(language) !== undefined;
  }

  speak(parts: readonly SpeechPart[], language: string, { waits } = { waits: false }): void {
    const voice = this.voiceFor(language);
    if (voice) this.send({ speech: parts, voice, gain: this.gain, waits });
  }

  playMusic(tracks: readonly Track[], level = 100): void {
    const isSame = tracks === this.tracks || JSON.stringify(tracks) === JSON.stringify(this.tracks);
    if (isSame && (level === this.musicLevel || tracks.length === 0)) return;
    this.tracks = tracks;
    this.musicLevel = level;
    this.sendMusic();
  }

  playAmbience(ambience: Ambience): void {
    if (LAYERS.every((layer) => (ambience[layer] ?? 0) === (this.ambience[layer] ?? 0))) return;
    this.ambience = ambience;
    this.send({ ambience, gain: this.gain });
  }

  setLevel(level: SoundLevel): void {
    if (gainOf(level) === this.gain) return;
    this.gain = gainOf(level);
    if (this.gain === 0) this.endServer();
    if (this.tracks.length > 0) this.sendMusic();
    if (this.hasAmbience) this.send({ ambience: this.ambience, gain: this.gain });
  }

  close(): void {
    this.tracks = [];
    this.ambience = {};
    this.endServer();
  }

  private get hasAmbience(): boolean {
    return audibleLayers(this.ambience).length > 0;
  }

  private voiceFor(language: string): Voice | undefined {
    if (this.gain === 0) return undefined;
    if (!this.voices.has(language)) this.voices.set(language, findVoice(language));
    return this.voices.get(language);
  }

  private sendMusic(): void {
    this.send({ music: this.tracks, gain: this.gain * gainOf({ mute: false, volume: this.musicLevel }) });
  }

  private send(request: AudioRequest): void {
    if (this.gain === 0) return;
    // Sent after the frame that asked for it is drawn.
    if (this.waiting.push(request) === 1) setTimeout(() => this.flush()).unref();
  }

  private flush(): void {
    try {
      for (const request of this.waiting.splice(0)) (this.server ??= this.startServer()).send(request);
    } catch (error) {
      this.notices.report(`No sound: ${causeOf(error)}.`);
    }
    clearTimeout(this.idleTimer);
    if (this.tracks.length === 0 && !this.hasAmbience)
      this.idleTimer = setTimeout(() => this.endServer(), IDLE_MS).unref();
  }

  private startServer(): ChildProcess {
    const [program, ...args] = selfCommand('audio-serve');
    const server = spawn(program, args, {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // Windows would otherwise kill it as we exit, before it has tidied up.
      detached: true,
      windowsHide: true,
    });
    const lose = (): void => {
      if (this.server === server) this.endServer();
    };
    server
      .on('message', (notice: string) => this.notices.report(notice))
      .on('error', lose)
      .on('exit', lose)
      .unref();
    server.channel?.unref();
    return server;
  }

  private endServer(): void {
    const { server } = this;
    this.server = undefined;
    this.waiting = [];
    try {
      // Windows has no process groups, and no signal that leaves time to remove temporary files.
      if (process.platform !== 'win32' && server?.pid) process.kill(-server.pid);
      else if (server?.connected) server.disconnect();
    } catch {
      // It has ended by itself.
    }
  }
}

export function createSound(level: SoundLevel, notices: Notices): Sound {
  return new AudioClient(gainOf(level), notices);
}
