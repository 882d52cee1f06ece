import { FilePlayer } from '../../audio/playback.js';
import { findPlayer } from '../../audio/players.js';
import { notedSilence, noteSilence } from '../../audio/silence.js';
import { findSpeechCommand } from '../../audio/speech.js';
import type { SoundLevel } from '../../audio/level.js';
import type { Context } from '../context.js';
import { finding, type Finding } from './finding.js';

export interface SoundTest {
  finding: Finding;
  /** The audio player that played the test sound. */
  player?: string;
}

/** Screens say "No sound" only once, so doctor goes on reporting a player that failed. */
export function checkPlayer({ storage }: Context, player = findPlayer()): Finding {
  const advice = player
    ? 'No sound: it found no device when last tried. To try again, run: teabreak doctor --sound'
    : 'For sound, install one of pw-play, paplay, aplay, ffplay or mpv.';
  return finding(
    'audio player',
    player !== undefined && notedSilence(storage) !== 'failed',
    player ?? 'none',
    advice,
  );
}

export function checkSpeech(): Finding {
  const command = findSpeechCommand();
  return finding(
    'speech',
    command !== undefined,
    command ?? 'none',
    'For Letters to speak, install espeak-ng.',
  );
}

export async function playTestSound({ storage }: Context, { mute, volume }: SoundLevel): Promise<SoundTest> {
  const playback = new FilePlayer(storage);
  const played = await playback.playEffect('chime', { mute: false, volume: volume || 50 });
  if (!played) noteSilence(storage, findPlayer() ? 'failed' : 'no-player');
  const found = played
    ? `played${mute || volume === 0 ? ', but your settings silence teabreak' : ''}`
    : 'could not be played';
  const advice = 'Check that a player is installed and that the system has an audio device.';
  return { finding: finding('test sound', played, found, advice), player: playback.workingPlayer?.name };
}
