import { build } from 'rolldown';
import license from 'rollup-plugin-license';

// The code is split at every `import()`, so a command reads only what it uses.
await build({
  input: 'src/cli/main.ts',
  platform: 'node',
  // blessed reads files that lie beside its code, so it cannot be bundled.
  external: [/^blessed/],
  transform: { target: 'node20' },
  // Bundled packages travel inside dist, so their licences must too.
  plugins: [license({ thirdParty: { output: 'dist/LICENSES.txt' } })],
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
  },
});
