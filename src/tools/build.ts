import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
  plugins: [withoutBlessedDriver],
  // The CommonJS packages in the bundle require Node's own modules.
  banner: {
    js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url);",
  },
});
writeFileSync('dist/LICENSES.txt', bundledLicences(metafile));
