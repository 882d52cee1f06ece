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

/**
 * blessed only lays out and paints boxes here, and is never given their text. So its terminal driver, its
 * assertions, its index of every widget and its character tables, which take 10 ms to set up, are left out.
 */
const UNUSED_IN_BLESSED: Record<string, string> = {
  '../': '',
  assert: 'exports.ok = () => {};',
  '../program': '',
  './log': '',
  './scrollablebox': '',
  './unicode': '',
  '../unicode': 'const none = /[]/; exports.chars = { all: none, combining: none, surrogate: none };',
};

const leanBlessed: Plugin = {
  name: 'lean-blessed',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.|^assert$/ }, ({ importer, path }) =>
      /node_modules[\\/]blessed[\\/]/.test(importer) && path in UNUSED_IN_BLESSED
        ? { path, namespace: 'unused' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, ({ path }) => ({
      contents: UNUSED_IN_BLESSED[path],
    }));
  },
};

/** Node takes milliseconds to load each of these, and most runs use none, so they load at their first use. */
const lateBuiltins: Plugin = {
  name: 'late-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?(child_process|crypto)$/ }, ({ path, namespace }) =>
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

/** string-width loads Unicode's rules as it starts, so it starts only when some text needs it. */
const lateStringWidth: Plugin = {
  name: 'late-string-width',
  setup(bundler) {
    bundler.onResolve({ filter: /^string-width$/, namespace: 'file' }, ({ path }) => ({
      path,
      namespace: 'wrapped',
    }));
    bundler.onLoad({ filter: /./, namespace: 'wrapped' }, ({ path }) => ({
      contents: `export default (text) => require('${path}').default(text);`,
      resolveDir: '.',
    }));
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
  minify: true,
  legalComments: 'none',
  metafile: true,
  plugins: [leanBlessed, lateBuiltins, lateStringWidth],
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
