import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Metafile, type Plugin } from 'esbuild';

/** Bundled packages travel inside dist, so their licences must too. */
function bundledLicences(metafile: Metafile): string {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((file) => /^licen[cs]e/i.test(file))
        .map(
          (file) =>
            `${folder.replace(/^.*node_modules\//, '')}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`,
        ),
    )
    .join('\n\n');
}

/** blessed only lays out and paints here, so its terminal driver and its index of every widget stay out. */
const withoutBlessedDriver: Plugin = {
  name: 'without-blessed-driver',
  setup(bundler) {
    bundler.onResolve(
      { filter: /^(\.\.\/|\.\.\/program|\.\/log|\.\/scrollablebox)$/ },
      ({ importer, path }) =>
        /node_modules[\\/]blessed[\\/]/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** Node takes milliseconds to load each of these, and most runs use none, so they load at their first use. */
const lateBuiltins: Plugin = {
  name: 'late-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?(child_process|crypto|assert)$/ }, ({ path, namespace }) =>
      namespace === 'late'
        ? { path, external: true }
        : { path: path.replace(/^(node:)?/, 'node:'), namespace: 'late' },
    );
    bundler.onLoad({ filter: /./, namespace: 'late' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => name !== 'default');
      const getters = names.map((name) => `get ${name}() { return require('${path}').${name}; }`);
      return { contents: `module.exports = { ${getters.join(', ')} };` };
    });
  },
};

const { metafile, outputFiles } = await build({
  entryPoints: ['src/cli/main.ts'],
  bundle: true,
  write: false,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  minifySyntax: true,
  minifyWhitespace: true,
  legalComments: 'none',
  metafile: true,
  plugins: [withoutBlessedDriver, lateBuiltins],
  // bin/teabreak.js calls this function.
  banner: {
    js: "(function(require,bundlePath){'use strict';const bundleUrl=require('node:url').pathToFileURL(bundlePath).href;",
  },
  footer: { js: '})' },
});

// An ASCII bundle is read faster and takes half the memory; esbuild leaves other characters in patterns.
const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const text = outputFiles[0].text.replace(/[\u0080-\uffff]/g, escape);
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
// The last line names the build, so that code compiled from another is never used for it.
writeFileSync('dist/main.cjs', `${text}//${createHash('sha256').update(text).digest('hex').slice(0, 12)}\n`);
writeFileSync('dist/LICENSES.txt', bundledLicences(metafile));
