import { expect, test, vi } from 'vitest';
import { findProgram } from '../../src/audio/find-program.js';
import { findVoice, speechArgs } from '../../src/audio/speech.js';
import { fakePrograms } from './fake-programs.js';

const printing = (...lines: string[]) => lines.map((line) => `echo '${line}'`).join('\n');
const SAY = printing(
  'Albert              en_US    # Hello! My name is Albert.',
  'Anna                de_DE    # Hallo! Ich heiße Anna.',
  'Daniel              en_GB    # Hello! My name is Daniel.',
  'Eddy (Spanish (Spain)) es_ES    # ¡Hola! Me llamo Eddy.',
  'Flo (French (France)) fr_FR    # Bonjour, je m’appelle Flo.',
  'Mónica              es_ES    # ¡Hola! Me llamo Mónica.',
  'Paulina             es_MX    # ¡Hola! Me llamo Paulina.',
  'Samantha            en_US    # Hello! My name is Samantha.',
);
const PARTS = [{ text: 'Hi [[x]] <b>, ' }, { text: 'shh', phonemes: 'S', ipa: 'ʃ' }];
const argsOf = (program: string, name: string) => speechArgs(PARTS, { program, name }, 0.5);

test.each([
  ['en', 'C', 'Daniel'],
  ['en', 'en_US.UTF-8', 'Samantha'],
  ['es', 'C', 'Mónica'],
  ['es-MX', 'es_ES.UTF-8', 'Paulina'],
  ['fr', 'C', 'Flo (French (France))'],
  ['ru', 'C', undefined],
])("say's voice for %s under the locale %s is %s", (language, locale, name) => {
  fakePrograms({ say: SAY });
  vi.stubEnv('LC_ALL', locale);
  expect(findVoice(language)?.name).toBe(name);
});

test('a program without the language is passed over for one that has it', () => {
  fakePrograms({ say: SAY, 'espeak-ng': '[ "$3" = ru ]' });
  expect(['de', 'ru', 'pl'].map((language) => findVoice(language)?.program)).toEqual([
    'say',
    'espeak-ng',
    undefined,
  ]);
});

test.each([
  [
    'spd-say',
    printing(
      '      NAME   LANGUAGE   VARIANT',
      '  English (America)   en-US   none',
      '  Spanish (Spain)   es   none',
    ),
    'es',
  ],
  ['powershell', `printf 'en-US\\r\\nes-MX\\r\\n'`, 'es-mx'],
])('%s is asked which languages it has', (program, script, name) => {
  fakePrograms({ [program]: script });
  expect([findVoice('es')?.name.toLowerCase(), findVoice('ru')]).toEqual([name, undefined]);
});

test.skipIf(!findProgram(['espeak-ng']))(
  'espeak-ng itself has Russian, and no voice for an unknown language',
  () => {
    expect([findVoice('ru')?.name, findVoice('zz')]).toEqual([expect.any(String), undefined]);
  },
);

test('each program gets the voice, phonemes if it takes them, and no command from the text', () => {
  expect(argsOf('espeak-ng', 'es')).toEqual([
    '-v',
    'es',
    '-s',
    '140',
    '-a',
    '50',
    '--',
    'Hi   x   <b>, [[S]]',
  ]);
  expect(argsOf('say', 'Mónica')).toEqual(['-v', 'Mónica', '[[volm 0.50]] Hi   x   <b>, shh']);
  expect(argsOf('spd-say', 'es')).toEqual([
    '--wait',
    '--language=es',
    '--volume=0',
    '--',
    'Hi   x   <b>, shh',
  ]);
  const [, ssml] = /SpeakSsml\(.*?'(.*?)'/.exec(argsOf('powershell', 'es-MX').at(-1)!)!;
  expect(Buffer.from(ssml, 'base64').toString()).toContain(
    'xml:lang="es-MX">Hi [[x]] &#60;b&#62;, <phoneme alphabet="ipa" ph="ʃ">shh</phoneme></speak>',
  );
});
