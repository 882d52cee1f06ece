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
    // Node takes half a millisecond to open a file, so what is always loaded together shares one.
    codeSplitting: {
      groups: [
        // Codes bring zlib with them, which a status line has no use for.
        { name: 'storage', test: /src.(core.(?!code)|storage.)|printable/, priority: 2 },
        { name: 'text', test: /src.(graphics.text|terminal.(capabilities|palette))\./, priority: 1 },
        { name: 'timer', test: /src.cli.(timer-data|commands.timer-status)/, priority: 1 },
        { name: 'screens', test: /src.(ui|terminal|graphics)./ },
      ],
    },
  },
});
writeFileSync(
  'dist/LICENSES.txt',
  licencesOf(output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))),
);
