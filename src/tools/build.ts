import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

/** Bundled packages travel inside dist, so their licences must too. */
function licencesOf(modules: string[]): string {
  const folders = modules.flatMap((path) => /^.*node_modules.(@[^/\\]+.)?[^/\\]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)]
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((file) => /^licen[cs]e/i.test(file))
        .map((file) => `${folder.replace(/^.*node_modules./, '')}\n\n${readFileSync(`${folder}/${file}`)}`),
    )
    .join('\n\n');
}

/**
 * Node takes half a millisecond to open a file, so what is always loaded together shares one. Each takes
 * the modules that match and what they import, unless a file above it has them.
 */
const FILES = {
  // Codes bring zlib with them, which a status line has no use for.
  storage: /src.(core.(?!code)|storage.|cli.output|study.cafe)/,
  timer: /src.cli.(timer-data|commands.timer-status)/,
  // The cards share these few rules with `level check`.
  games: /src.games.(list|dots.rules.board|hop.rules.(level|columns))\./,
  common: /src.(graphics.text|audio.client|ui.preferences|terminal.(palette|graphics.tmux-view))\./,
  gameData: /src.arcade.(stores.|daily)/,
  tasks: /src.study.(todo.(open-list|rules.day-plan)|timer.(announce|duration-argument)|history.rename-task)/,
  history: /src.(cli.study-data|study.history.rules.(period|today))/,
  // From here on they load blessed, so what a command with no screen needs must be above.
  screens: /src.(ui.(run-stage|elements.(scene|panel))|graphics.)/,
  'game-art': /src.games.\w+.(card|view.cover)/,
  'study-art': /src.study.card/,
  lobby: /src.(arcade.open-lobby|cli.commands.game)/,
  menu: /src.cli.commands.menu/,
  door: /src.study.door/,
};

// The code is split at every `import()`, so a command reads only what it uses.
const { output } = await build({
  input: 'src/cli/main.ts',
  platform: 'node',
  // It reads files that lie beside its code.
  external: [/^blessed/],
  transform: { target: 'node20' },
  output: {
    dir: 'dist',
    cleanDir: true,
    // Node 20 starts CommonJS sooner than an ES module.
    format: 'cjs',
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    // The hash keeps a screen that outlives an upgrade from mixing two releases.
    chunkFileNames: '[name]-[hash].cjs',
    minify: true,
    comments: false,
    codeSplitting: { groups: Object.entries(FILES).map(([name, test]) => ({ name, test })) },
  },
});
writeFileSync(
  'dist/LICENSES.txt',
  licencesOf(output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))),
);
