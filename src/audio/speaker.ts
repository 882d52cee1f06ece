import { spawn, type ChildProcess } from 'node:child_process';
import { causeOf } from '../core/failure.js';
import { selfCommand } from '../storage/install.js';
import { reportNotice } from '../storage/notices.js';
import type { Request } from './jukebox.js';
import { gainOf, type Level } from './level.js';
import type { Sound, Track } from './sound.js';

/** A study pane is silent for hours, and should not hold a second process meanwhile. */
const IDLE_MS = 30_000;
/** The same effect twice within this time is heard as one, only louder. */
const REPEAT_MS = 45;
/** On Windows a process takes its children with it; elsewhere they are ended as a group. */
const HAS_GROUPS = process.platform !== 'win32';

/**
 * Starting a player blocks Node for milliseconds, so a second process, the jukebox, starts them all and a
 * sound costs the screen one message. The jukebox ends its players when we go, even after `kill -9`.
 */
class Speaker implements Sound {
  private jukebox?: ChildProcess;
  private idleTimer?: NodeJS.Timeout;
  private waiting: Request[] = [];
  private tracks: readonly Track[] = [];
  private readonly lastPlayed = new Map<string, number>();

  constructor(private gain: number) {}

  play(effect: string): void {
    const now = performance.now();
    if (this.gain === 0 || now - (this.lastPlayed.get(effect) ?? -Infinity) < REPEAT_MS) return;
    this.lastPlayed.set(effect, now);
    this.send({ effect, gain: this.gain });
  }

  speak(text: string): void {
    this.send({ speech: text, gain: this.gain });
  }

  playMusic(tracks: readonly Track[]): void {
    if (JSON.stringify(tracks) === JSON.stringify(this.tracks)) return;
    this.tracks = tracks;
    this.send({ music: tracks, gain: this.gain });
  }

  setLevel(level: Level): void {
    if (gainOf(level) === this.gain) return;
    this.gain = gainOf(level);
    if (this.gain === 0) this.endJukebox();
    else if (this.tracks.length > 0) this.send({ music: this.tracks, gain: this.gain });
  }

  close(): void {
    this.tracks = [];
    this.endJukebox();
  }

  private send(request: Request): void {
    if (this.gain === 0) return;
    // Sent after the frame that asked for it is drawn.
    if (this.waiting.push(request) === 1) setTimeout(() => this.flush()).unref();
  }

  private flush(): void {
    try {
      for (const request of this.waiting.splice(0)) (this.jukebox ??= this.startJukebox()).send(request);
    } catch (error) {
      reportNotice(`No sound: ${causeOf(error)}.`);
    }
    clearTimeout(this.idleTimer);
    if (this.tracks.length === 0) this.idleTimer = setTimeout(() => this.endJukebox(), IDLE_MS).unref();
  }

  private startJukebox(): ChildProcess {
    const [program, ...args] = selfCommand('audio-serve');
    const jukebox = spawn(program, args, {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    const lose = (): void => {
      if (this.jukebox === jukebox) this.endJukebox();
    };
    jukebox.on('message', reportNotice).on('error', lose).on('exit', lose).unref();
    jukebox.channel?.unref();
    return jukebox;
  }

  private endJukebox(): void {
    const pid = this.jukebox?.pid;
    this.jukebox = undefined;
    this.waiting = [];
    try {
      if (pid) process.kill(HAS_GROUPS ? -pid : pid);
    } catch {
      // It has ended by itself.
    }
  }
}

export function createSound(level: Level): Sound {
  return new Speaker(gainOf(level));
}
