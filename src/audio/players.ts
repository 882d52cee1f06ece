import { findProgram } from './find-program.js';
import { percentOf } from './level.js';

export const MUSIC_FORMATS = ['mp3', 'ogg', 'flac', 'wav'];

export interface PlayerProgram {
  name: string;
  formats: readonly string[];
  /** The command's arguments, or its whole script. */
  args(file: string, gain: number): string[];
  /** It has no volume option, so it is given a quieter copy of the file. */
  fixedVolume?: true;
  env?: NodeJS.ProcessEnv;
  /** For a player that exits with 0 whatever happened: reads from what it printed whether it played. */
  hasPlayed?(output: string, file: string): boolean;
}

/** PulseAudio and mpv cube the volume that they are given. */
const cubic = (gain: number, full: number): number => Math.round(Math.cbrt(gain) * full);

export const POWERSHELL_FLAGS = ['-NoProfile', '-NonInteractive', '-Command'];

/** An expression for the text. PowerShell reads several Unicode marks as quotes, so none is passed bare. */
export function powershellText(text: string): string {
  return `[Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${Buffer.from(text).toString('base64')}'))`;
}

/** Those that start soonest come first. */
const PLAYERS: readonly PlayerProgram[] = [
  { name: 'afplay', formats: ['mp3', 'flac', 'wav'], args: (file, gain) => ['-v', gain.toFixed(4), file] },
  {
    name: 'pw-play',
    formats: MUSIC_FORMATS,
    // Sound servers remember volume and mute by role, or else by name. Its own role is every music app's.
    args: (file, gain) => ['--media-role=teabreak', `--volume=${gain.toFixed(4)}`, file],
    // It reads its volume by the locale's decimal mark.
    env: { LC_ALL: 'C' },
  },
  {
    name: 'paplay',
    formats: MUSIC_FORMATS,
    args: (file, gain) => ['--client-name=teabreak', `--volume=${cubic(gain, 65536)}`, file],
  },
  {
    name: 'play',
    formats: MUSIC_FORMATS,
    args: (file, gain) => ['-q', '--no-glob', '-v', gain.toFixed(4), file],
  },
  { name: 'aplay', formats: ['wav'], args: (file) => ['-q', file], fixedVolume: true },
  {
    name: 'ffplay',
    formats: MUSIC_FORMATS,
    args: (file, gain) => [
      '-nodisp',
      '-autoexit',
      '-loglevel',
      'error',
      '-volume',
      `${percentOf(gain)}`,
      file,
    ],
    // Only the errors that stop it name the file.
    hasPlayed: (output, file) => !output.includes(file),
  },
  {
    name: 'mpv',
    formats: MUSIC_FORMATS,
    args: (file, gain) => ['--no-config', '--no-video', `--volume=${cubic(gain, 100)}`, file],
  },
  {
    name: 'mplayer',
    formats: MUSIC_FORMATS,
    args: (file, gain) => [
      '-novideo',
      '-really-quiet',
      '-identify',
      '-softvol',
      '-volume',
      `${percentOf(gain)}`,
      file,
    ],
    // It names the codec once the device is open.
    hasPlayed: (output) => output.includes('ID_AUDIO_CODEC='),
  },
  {
    name: 'mpg123',
    formats: ['mp3'],
    // With no device, its own search of outputs goes on to one that hangs.
    args: (file, gain) => [
      '-o',
      'pulse,alsa,coreaudio,win32,sndio,oss',
      '-f',
      `${Math.round(gain * 32768)}`,
      file,
    ],
  },
  {
    name: 'powershell',
    formats: ['wav'],
    args: (file) => [
      ...POWERSHELL_FLAGS,
      `(New-Object Media.SoundPlayer (${powershellText(file)})).PlaySync()`,
    ],
    fixedVolume: true,
  },
];

export function installedPlayers(format: string): PlayerProgram[] {
  return PLAYERS.filter((player) => player.formats.includes(format) && findProgram([player.name]));
}

/** The name of the player that effects try first. */
export function findPlayer(): string | undefined {
  return installedPlayers('wav')[0]?.name;
}
