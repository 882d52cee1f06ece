import { findProgram } from './find-program.js';
import { percentOf } from './level.js';

export const MUSIC_FORMATS = ['mp3', 'ogg', 'flac', 'wav'];

export interface Player {
  name: string;
  formats: readonly string[];
  /** The command's arguments, or its whole script. */
  args(file: string, gain: number): string[];
  /** It has no volume option, so it is given a quieter copy of the file. */
  fixedVolume?: true;
}

/** PulseAudio and mpv cube the volume that they are given. */
const cubic = (gain: number, full: number): number => Math.round(Math.cbrt(gain) * full);

export const POWERSHELL_FLAGS = ['-NoProfile', '-NonInteractive', '-Command'];

/** An expression for the text. PowerShell reads several Unicode marks as quotes, so none is passed bare. */
export function powershellText(text: string): string {
  return `[Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${Buffer.from(text).toString('base64')}'))`;
}

/** Those that start soonest come first. */
const PLAYERS: readonly Player[] = [
  { name: 'afplay', formats: ['mp3', 'flac', 'wav'], args: (file, gain) => ['-v', gain.toFixed(4), file] },
  { name: 'pw-play', formats: MUSIC_FORMATS, args: (file, gain) => [`--volume=${gain.toFixed(4)}`, file] },
  { name: 'paplay', formats: MUSIC_FORMATS, args: (file, gain) => [`--volume=${cubic(gain, 65536)}`, file] },
  {
    name: 'play',
    formats: MUSIC_FORMATS,
    args: (file, gain) => ['-q', '--no-glob', '-v', gain.toFixed(4), file],
  },
  { name: 'aplay', formats: ['wav'], args: (file) => ['-q', file], fixedVolume: true },
  {
    name: 'ffplay',
    formats: MUSIC_FORMATS,
    args: (file, gain) => ['-nodisp', '-autoexit', '-volume', `${percentOf(gain)}`, file],
  },
  {
    name: 'mpv',
    formats: MUSIC_FORMATS,
    args: (file, gain) => ['--no-config', '--no-video', `--volume=${cubic(gain, 100)}`, file],
  },
  {
    name: 'mplayer',
    formats: MUSIC_FORMATS,
    args: (file, gain) => ['-novideo', '-softvol', '-volume', `${percentOf(gain)}`, file],
  },
  { name: 'mpg123', formats: ['mp3'], args: (file, gain) => ['-f', `${Math.round(gain * 32768)}`, file] },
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

export function installedPlayers(format: string): Player[] {
  return PLAYERS.filter((player) => player.formats.includes(format) && findProgram([player.name]));
}

/** The name of the player that effects try first. */
export function findPlayer(): string | undefined {
  return installedPlayers('wav')[0]?.name;
}
