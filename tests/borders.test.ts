import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaintsAbout(folder: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/sample.ts` });
  return messages.map(({ ruleId }) => ruleId);
}

/** A folder of src/, an import that it may make, and one that it may not. */
test.each([
  ['core', 'node:fs', '../storage/files.js'],
  ['storage', '../core/clock.js', '../terminal/cells.js'],
  ['terminal', '../core/clock.js', '../graphics/canvas.js'],
  ['graphics', '../terminal/cells.js', '../ui/stage.js'],
  ['audio', '../storage/files.js', '../terminal/cells.js'],
  ['ui', '../audio/sound.js', '../arcade/game.js'],
  ['launcher', '../ui/stage.js', '../games/list.js'],
  ['launcher', '../ui/stage.js', '../study/card.js'],
  ['arcade', '../ui/stage.js', '../games/list.js'],
  ['arcade/rules', '../../core/random.js', '../round.js'],
  ['study', '../arcade/game.js', '../games/list.js'],
  ['study/timer/rules', '../../../core/words.js', 'node:fs'],
  ['games/dots', '../../arcade/game.js', '../hop/game.js'],
  ['games/bridge', '../../arcade/game.js', '../../study/card.js'],
  ['games/letters/rules', '../../../arcade/rules/rules.js', '../../../core/clock.js'],
  ['games/hop/rules', '../../../core/random.js', '../../../graphics/canvas.js'],
  ['games/hop/editor/rules', '../../rules/level.js', '../../../../storage/files.js'],
])('%s may import %s, but not %s', async (folder, allowed, refused) => {
  expect(await complaintsAbout(folder, `import '${allowed}';`)).toEqual([]);
  expect(await complaintsAbout(folder, `import '${refused}';`)).toEqual(['no-restricted-imports']);
});

test.each(['Math.random()', 'Date.now()', 'process.cwd()'])('rules may not call %s', async (call) => {
  expect(await complaintsAbout('games/hop', `${call};`)).toEqual([]);
  expect(await complaintsAbout('games/hop/editor/rules', `${call};`)).toHaveLength(1);
});
