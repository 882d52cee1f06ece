import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url)).filter((name) => !name.includes('.'));
const folders = (...names) => ({
  regex: `^(\\.\\./)+(games/)?(${names.join('|')})/`,
  message: 'This import crosses a border; see docs/architecture.md.',
});
const impure = {
  regex:
    '^(node:|blessed|chalk|play-sound)|/(terminal|graphics|ui|audio|storage)/|/arcade/(?!rules/)|/core/clock',
  message: 'Rules are pure: they import no terminal, clock, file or sound.',
};
const border = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const outsideGame = (game) => folders('cli', 'study', 'launcher', ...games.filter((other) => other !== game));
const apps = ['cli', 'launcher', 'games', 'study'];

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: { process: 'readonly', URL: 'readonly' } } },
  {
    files: ['bin/**', '**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  border('src/core/**', folders(...apps, 'arcade', 'ui', 'audio', 'graphics', 'terminal', 'storage')),
  border('src/storage/**', folders(...apps, 'arcade', 'ui', 'audio', 'graphics', 'terminal')),
  border('src/terminal/**', folders(...apps, 'arcade', 'ui', 'audio', 'graphics', 'storage')),
  border('src/graphics/**', folders(...apps, 'arcade', 'ui', 'audio', 'storage')),
  border('src/audio/**', folders(...apps, 'arcade', 'ui', 'graphics', 'terminal')),
  border('src/ui/**', folders(...apps, 'arcade')),
  border('src/launcher/**', folders('cli', 'games', 'study', 'arcade')),
  border('src/arcade/**', folders(...apps)),
  border('src/arcade/rules/**', folders(...apps), impure, {
    regex: '^\\.\\./(?!\\.\\./core/)',
    message: impure.message,
  }),
  border('src/study/**', folders('cli', 'launcher', 'games')),
  border('src/study/**/rules/**', folders('cli', 'launcher', 'games'), impure),
  ...games.flatMap((game) => [
    border(`src/games/${game}/**`, outsideGame(game)),
    border(`src/games/${game}/**/rules/**`, outsideGame(game), impure),
  ]),
  {
    files: ['src/**/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'performance', 'setTimeout', 'setInterval'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
