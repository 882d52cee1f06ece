import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readRound, roundCode } from '../../../src/arcade/replay/round-code.js';
import { shippedAlphabet, shippedCodes } from '../../../src/games/letters/alphabets.js';
import { sharedRules } from '../../../src/games/letters/game.js';
import { info } from '../../../src/games/letters/info.js';
import { LANGUAGE_FORMAT, PlayerLanguage, readLanguage } from '../../../src/games/letters/language.js';
import { learningFormat } from '../../../src/games/letters/learning.js';
import { target } from '../../../src/games/letters/rules/round.js';
import { shippedPath } from '../../../src/storage/install.js';
import { shortcutOf } from '../../../src/terminal/layouts.js';
import { openApp } from '../../support/app.js';
import { home, teabreak } from '../../support/command.js';
import { installSamples, offlineGame } from '../../support/offline-game.js';
import { testStorage } from '../../support/storage.js';
import { knowsAll, pupil } from './pupil.js';
import { finishLesson } from './support.js';

const files = () => {
  const storage = testStorage();
  return { store: (format) => storage.open(format) };
};
const languageNow = () => new PlayerLanguage(files()).alphabet.code;

async function gameIn(language: string, options = {}) {
  readLanguage(language)(files());
  return offlineGame(info, { speech: true, ...options });
}

/** Types a round's letters as a terminal reports them, one each second, and returns them. */
function typeAll(game): string {
  game.wait(0);
  let typed = '';
  for (let wanted; (wanted = target(game.host.round.state)); typed += wanted.character) {
    const text = wanted.character.toLowerCase();
    game.skip(1000);
    game.send(shortcutOf(text), { text });
    expect(target(game.host.round.state)).not.toBe(wanted);
  }
  game.wait(5000);
  return typed;
}

function ownFile(): string {
  const text = readFileSync(shippedPath('levels', 'letters', 'en.txt'), 'utf8');
  const path = join(home(), 'mine.txt');
  writeFileSync(
    path,
    `; for Robin\n${text.replace('code: en', 'code: sco').replace('Find the letter', 'Fin the letter')}`,
  );
  return path;
}

test.each([
  ['ru_RU.UTF-8', 'ru'],
  ['de_AT@euro', 'de'],
  ['ja_JP.UTF-8', 'en'],
  ['C', 'en'],
])("under the locale %s a new player's language is %s", (locale, code) => {
  vi.stubEnv('LC_ALL', locale);
  expect(languageNow()).toBe(code);
});

test('whoever has learned English letters keeps them under another locale', () => {
  vi.stubEnv('LC_ALL', 'es_ES.UTF-8');
  installSamples('letters-learning');
  expect(languageNow()).toBe('en');
});

test("the locale's language stays once it has been played", async () => {
  vi.stubEnv('LC_ALL', 'es_ES.UTF-8');
  const { host } = await offlineGame(info);
  host.play(host.newSetup('capitals'));
  vi.stubEnv('LC_ALL', 'C');
  expect(languageNow()).toBe('es');
});

test("--language is one player's, from then on", async () => {
  const shown = async (...args: string[]) => {
    const app = await openApp(['letters', '--mode', 'capitals', ...args]);
    app.wait(0);
    return app.text();
  };
  const { subtitle } = shippedAlphabet('ru').phrases;
  expect(await shown('--player', 'Миша', '--language', 'RU')).toContain(subtitle[0].shown);
  expect(await shown('--player', 'Robin')).toContain('Tickletree');
  expect(await shown('--player', 'Миша')).toContain(subtitle[0].shown);
});

test('a language that is not there, or a file with a mistake, is refused before anything is stored', async () => {
  const unknown = await teabreak(['letters', '--language', 'tlh']);
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining(shippedCodes().join(', '))]);
  writeFileSync(join(home(), 'bad.txt'), '[alphabet]\ncode: 7');
  const bad = await teabreak(['letters', '--language', 'bad.txt']);
  expect([bad.status, bad.stderr]).toEqual([
    1,
    expect.stringContaining('bad.txt:2:7: Write a language code'),
  ]);
  expect(files().store(LANGUAGE_FORMAT).read()).toEqual({});
});

test.each(shippedCodes())(
  '%s is typed from first to last, and its code gives the same score',
  async (code) => {
    const game = await gameIn(code);
    game.host.play(game.host.newSetup('typing'));
    const { capitals } = shippedAlphabet(code);
    expect(typeAll(game)).toBe(capitals);
    const [{ mode, score, replay }] = game.gameData.scores.of(info);
    expect([mode, score]).toEqual([code === 'en' ? 'typing' : `typing:${code}`, capitals.length]);
    expect((await readRound(replay!, [info])).outcome.score).toBe(score);
  },
);

test("the title and the scores show the language's own table, and deal its seed in that language", async () => {
  const game = await gameIn('ru', { open: { mode: 'typing' } });
  game.host.play(game.host.newSetup('typing'));
  typeAll(game);
  game.host.leaveRound();
  game.wait(0);
  expect(game.text()).toContain('best 0:33.0');
  game.press('s');
  game.wait(0);
  expect(game.text()).toContain('Typing, Russian');
  game.press('d');
  expect(target(game.host.round!.state)!.character).toBe('А');
});

test('each language has its own save of a mode', async () => {
  const begin = async (language: string, text: string) => {
    const game = await gameIn(language);
    expect(game.host.saves.latest()).toBeUndefined();
    game.host.play(game.host.newSetup('typing'));
    game.send(shortcutOf(text), { text });
    game.host.leaveRound();
  };
  const nextIn = async (language: string) => {
    const { host } = await gameIn(language);
    host.resume(host.saves.latest()!);
    return target(host.round!.state)!.character;
  };
  await begin('en', 'a');
  await begin('ru', 'а');
  expect([await nextIn('en'), await nextIn('ru')]).toEqual(['B', 'Б']);
});

test("a friend's round that names no language is English for a player of another", async () => {
  const game = await gameIn('ru');
  game.host.play({ mode: 'capitals', seed: 'a' }, { friend: 'Robin' });
  expect(target(game.host.round!.state)!.character).toBe('A');
});

test('each language keeps its own progress, and is spoken only with its own voice', async () => {
  const game = await gameIn('ru');
  const speak = vi.spyOn(game.stage.sound, 'speak');
  game.host.play(game.host.newSetup('learn'));
  game.wait(0);
  expect(finishLesson(game)).toMatch(/^\p{Script=Cyrillic}+$/u);
  expect(['ru', 'en'].map((code) => game.host.store(learningFormat(code)).read().letters.rounds)).toEqual([
    1, 0,
  ]);
  expect(new Set(speak.mock.calls.map(([, language]) => language))).toEqual(new Set(['ru']));
  expect(game.said.join()).not.toMatch(/[a-z]/i);
});

test('with only an English voice, a Spanish lesson has no spoken step', async () => {
  const stepsWith = async (voice: string) => {
    const game = await gameIn('es');
    vi.spyOn(game.stage.sound, 'canSpeak').mockImplementation((language) => language === voice);
    const steps = new Set();
    for (let round = 0; round < 3; round++) {
      game.host.play(game.host.newSetup('learn'));
      for (const { step } of game.host.round!.state.questions) steps.add(step);
      finishLesson(game);
    }
    return steps;
  };
  expect([(await stepsWith('en')).has('name'), (await stepsWith('es')).has('name')]).toEqual([false, true]);
});

test("a round in a file of one's own replays without the file, and its code has no path or comment", async () => {
  const path = ownFile();
  const game = await gameIn(path);
  game.host.play(game.host.newSetup('typing'));
  game.wait(0);
  expect(game.said).toEqual(['Fin the letter A.']);
  typeAll(game);
  rmSync(path);
  const { match, setup } = game.host.round!;
  const replay = await readRound(roundCode('letters', '', match.rules, match.recording(setup)), [info]);
  expect(replay.outcome.score).toBe(26);
  expect(JSON.stringify(replay.recording.setup)).not.toMatch(/mine\.txt|Robin/);
});

test('a file that has gone is named, and is the language again when it is back', () => {
  const path = ownFile();
  readLanguage(path)(files());
  rmSync(path);
  const notices: string[] = [];
  const language = new PlayerLanguage(files(), (notice) => notices.push(notice));
  language.keep();
  expect([language.alphabet.code, notices]).toEqual(['en', [expect.stringContaining('mine.txt')]]);
  ownFile();
  expect(languageNow()).toBe('sco');
});

test("the Language button goes through the shipped languages and the player's own", () => {
  readLanguage(ownFile())(files());
  const language = new PlayerLanguage(files());
  const seen = [...shippedCodes(), 'own'].map(() => (language.next(), languageNow()));
  expect(seen).toEqual([...shippedCodes(), 'sco']);
});

test.each([{ language: '../1-1' }, { language: 7 }, { alphabet: '[alphabet]' }])(
  'a code with the choices %j is refused',
  (choices) => {
    expect(() => sharedRules({ mode: 'capitals', seed: 'a', choices })).toThrow(/alphabet|impossible/);
  },
);

test.each([
  ['ca:es_ES:en', 'en_GB.UTF-8', 'es'],
  ['pt_BR', 'fr_FR.UTF-8', 'fr'],
  ['ru', 'C.UTF-8', 'en'],
])("with LANGUAGE=%s under the locale %s, a new player's language is %s", (list, locale, code) => {
  vi.stubEnv('LANGUAGE', list);
  vi.stubEnv('LC_ALL', locale);
  expect(languageNow()).toBe(code);
});

test('--language takes a whole locale, and a name such as de.txt is still a file', () => {
  readLanguage('de_AT.UTF-8')(files());
  expect(languageNow()).toBe('de');
  expect(() => readLanguage('pt_BR.utf8')).toThrow('There is no alphabet');
  expect(() => readLanguage('de.txt')).toThrow('Cannot read de.txt');
});

test('a wrong digit is named as a number, which in Spanish has another gender than a letter', async () => {
  const game = await gameIn('es');
  game.host.play({ ...game.host.newSetup('digits'), level: 's112' });
  game.wait(0);
  game.press('2');
  game.wait(400);
  expect(game.said.at(-1)).toBe('Ese es el 2. Busca el número 1.');
  expect(game.text()).toContain('Ese es el 2');
});

test('the vowel that is heard first is never offered against a silent first letter', () => {
  const spanish = shippedAlphabet('es');
  const child = pupil(spanish, {});
  child.chosen = 'H';
  const asked = Array.from({ length: 12 }, () => child.play(knowsAll).questions)
    .flat()
    .filter(({ step }) => step === 'picture');
  expect(asked.length).toBeGreaterThan(10);
  for (const { picture, choices } of asked) expect(choices).not.toContain({ leaf: 'O', egg: 'U' }[picture!]);
});
