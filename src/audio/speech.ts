import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { systemLocale } from '../core/locale.js';
import { findProgram } from './find-program.js';
import { percentOf } from './level.js';
import { POWERSHELL_FLAGS, powershellText } from './players.js';
import type { SpeechPart } from './sound.js';

/** A speech program, and its name for one of its voices. */
export interface Voice {
  program: string;
  name: string;
}

interface SpeechProgram {
  /** `ask` runs the program, and gives what it printed unless it failed. */
  voiceFor(language: string, ask: (args: string[]) => string | undefined): string | undefined;
  args(parts: readonly SpeechPart[], voice: string, gain: number): string[];
}

/** PowerShell takes a second or two to start. A program that takes longer than this has hung. */
const ASK_TIMEOUT_MS = 5_000;

/** macOS lists these among its English voices, and they come first by name. */
const JOKE_VOICES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good News|Hysterical|Jester|Organ|Pipe Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** These are robotic, and taken only where a language has no other. */
const OLD_VOICES = /^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

const SYSTEM_SPEECH =
  'Add-Type -AssemblyName System.Speech; $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer';

/** The voice for the language's own region, or else the user's, or else any region. `pattern` finds a `name` and a `tag`. */
function bestVoice(language: string, listing: string | undefined, pattern: RegExp): string | undefined {
  const [wanted, own] = [language.toLowerCase(), systemLocale().toLowerCase()];
  const voices = [...(listing ?? '').matchAll(pattern)]
    .map(({ groups }) => ({ name: groups!.name, tag: groups!.tag.toLowerCase().replace('_', '-') }))
    .filter(({ name, tag }) => tag.split('-')[0] === wanted.split('-')[0] && !JOKE_VOICES.test(name));
  const rank = ({ name, tag }: (typeof voices)[number]): number =>
    (OLD_VOICES.test(name) ? 3 : 0) + (tag === wanted ? 0 : tag === own ? 1 : 2);
  return voices.sort((one, other) => rank(one) - rank(other))[0]?.name;
}

/** Two brackets begin a command to `say` and phonemes to eSpeak, and a player's name may hold them. */
const withoutBrackets = (text: string): string => text.replace(/[[\]]/g, ' ');
const textOf = (parts: readonly SpeechPart[]): string => parts.map(({ text }) => text).join('');
const xmlText = (text: string): string => text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const ESPEAK: SpeechProgram = {
  // It takes a language as a voice's name, and fails if it has none for it. `-q` makes no sound.
  voiceFor: (language, ask) =>
    ask(['-q', '-v', language.toLowerCase(), '']) === undefined ? undefined : language.toLowerCase(),
  args: (parts, voice, gain) => [
    ...['-v', voice, '-s', '140', '-a', `${percentOf(gain)}`, '--'],
    parts
      .map(({ text, phonemes }) => (phonemes ? `[[${phonemes}]]` : withoutBrackets(text)))
      .join('')
      // Only at a line's end is a full stop sure to end a sentence. After phonemes it is otherwise read out as
      // "dot", and German takes "V." for a Roman numeral and hurries on.
      .replaceAll('. ', '.\n'),
  ],
};

const PROGRAMS: Record<string, SpeechProgram> = {
  say: {
    // A line is "Anna                de_DE    # Hallo! Ich heiße Anna."
    voiceFor: (language, ask) =>
      bestVoice(language, ask(['-v', '?']), /^(?<name>.+?) +(?<tag>[a-z]{2,3}[-_]\w+) +#/gm),
    args: (parts, voice, gain) => [
      '-v',
      voice,
      `[[volm ${gain.toFixed(2)}]] ${withoutBrackets(textOf(parts))}`,
    ],
  },
  'espeak-ng': ESPEAK,
  espeak: ESPEAK,
  'spd-say': {
    // Its columns are the name, the language and the variant. It is asked for the language, and picks the voice.
    voiceFor: (language, ask) =>
      bestVoice(
        language,
        ask(['--list-synthesis-voices']),
        /\s(?<name>(?<tag>[a-z]{2,3}(-[\w-]+)?)) +\S+ *$/gm,
      ),
    args: (parts, voice, gain) => [
      ...['--wait', `--language=${voice}`, `--volume=${2 * percentOf(gain) - 100}`, '--'],
      withoutBrackets(textOf(parts)),
    ],
  },
  powershell: {
    // A voice goes by its culture, since its name may not survive the console's code page.
    voiceFor(language, ask) {
      const script = `${SYSTEM_SPEECH}; $voice.GetInstalledVoices() | Where-Object Enabled | ForEach-Object { $_.VoiceInfo.Culture.Name }`;
      return bestVoice(language, ask([...POWERSHELL_FLAGS, script]), /^(?<name>(?<tag>[a-z]{2,3}-[\w-]+))/gm);
    },
    args(parts, voice, gain) {
      const body = parts.map(({ text, ipa }) =>
        ipa ? `<phoneme alphabet="ipa" ph="${xmlText(ipa)}">${xmlText(text)}</phoneme>` : xmlText(text),
      );
      const ssml = `<speak version="1.0" xmlns="http://www.w3.org/2001/10/synthesis" xml:lang="${voice}">${body.join('')}</speak>`;
      const script = [
        SYSTEM_SPEECH,
        `$voice.SelectVoiceByHints('NotSet', 'NotSet', 0, [Globalization.CultureInfo]'${voice}')`,
        `$voice.Volume = ${percentOf(gain)}`,
        // A voice throws at a phoneme that its language lacks.
        `try { $voice.SpeakSsml(${powershellText(ssml)}) } catch { $voice.Speak(${powershellText(textOf(parts))}) }`,
      ];
      return [...POWERSHELL_FLAGS, script.join('; ')];
    },
  },
};

export function findSpeechCommand(): string | undefined {
  return findProgram(Object.keys(PROGRAMS));
}

/** The first installed program's voice for a language such as `es` or `pt-BR`. It waits for the programs' answers. */
export function findVoice(language: string): Voice | undefined {
  for (const [program, { voiceFor }] of Object.entries(PROGRAMS)) {
    if (!findProgram([program])) continue;
    const name = voiceFor(language, (args) => {
      const { status, stdout } = spawnSync(program, args, {
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'ignore'],
        timeout: ASK_TIMEOUT_MS,
        killSignal: 'SIGKILL',
        // Speech Dispatcher lists every variant of every voice.
        maxBuffer: 16 * 1024 * 1024,
        windowsHide: true,
      });
      return status === 0 ? stdout : undefined;
    });
    if (name) return { program, name };
  }
  return undefined;
}

export const speechArgs = (parts: readonly SpeechPart[], { program, name }: Voice, gain: number): string[] =>
  PROGRAMS[program].args(parts, name, gain);

/** Speech is an extra: where the command is missing or fails, nothing is said about it. */
export function startSpeech(parts: readonly SpeechPart[], voice: Voice, gain: number): ChildProcess {
  const child = spawn(voice.program, speechArgs(parts, voice, gain), { stdio: 'ignore', windowsHide: true });
  return child.on('error', () => {});
}
