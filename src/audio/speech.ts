import { spawn, type ChildProcess } from 'node:child_process';
import { findProgram } from './find-program.js';
import { percentOf } from './level.js';
import { POWERSHELL_FLAGS, powershellText } from './players.js';

const SPEECH_ARGS: Record<string, (text: string, gain: number) => string[]> = {
  say: (text, gain) => [`[[volm ${gain.toFixed(2)}]] ${text}`],
  'espeak-ng': (text, gain) => ['-s', '140', '-a', `${percentOf(gain)}`, '--', text],
  espeak: (text, gain) => ['-s', '140', '-a', `${percentOf(gain)}`, '--', text],
  'spd-say': (text, gain) => ['--wait', `--volume=${2 * percentOf(gain) - 100}`, '--', text],
  powershell: (text, gain) => [
    ...POWERSHELL_FLAGS,
    `$voice = New-Object -ComObject SAPI.SpVoice; $voice.Volume = ${percentOf(gain)}; $voice.Speak(${powershellText(text)})`,
  ],
};

export function findSpeechCommand(): string | undefined {
  return findProgram(Object.keys(SPEECH_ARGS));
}

/** Speech is an extra: where the command is missing or fails, nothing is said about it. */
export function startSpeech(text: string, gain: number): ChildProcess | undefined {
  const command = findSpeechCommand();
  if (!command) return undefined;
  const child = spawn(command, SPEECH_ARGS[command](text, gain), { stdio: 'ignore', windowsHide: true });
  return child.on('error', () => {});
}
