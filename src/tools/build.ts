import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Metafile } from 'esbuild';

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

rmSync('dist', { recursive: true, force: true });
// Each bundle is whole, so a running screen never comes back for code that an upgrade has removed.
const { metafile } = await build({
  entryPoints: ['src/cli/main*.ts'],
  outdir: 'dist',
  bundle: true,
  // It reads files that lie beside its code.
  external: ['blessed'],
  // Node 20 starts CommonJS sooner than an ES module.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: "'use strict';const bundleUrl=require('node:url').pathToFileURL(__filename).href;" },
  supported: { 'dynamic-import': false },
  platform: 'node',
  target: 'node20',
  minify: true,
  legalComments: 'none',
  metafile: true,
});
writeFileSync('dist/LICENSES.txt', bundledLicences(metafile));
