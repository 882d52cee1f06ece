import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

// The bundle lies one folder below the package, and this source file two.
const packageRoot = fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '../..' : '..', import.meta.url));

/** A file that ships with teabreak, such as a level or a sound. */
export function shippedPath(...parts: string[]): string {
  return join(packageRoot, ...parts);
}

/** What Node is given to run teabreak: the source under `npm run dev`, and otherwise the build. */
function entryArguments(): string[] {
  const source = shippedPath('src', 'cli', 'main.ts');
  if (process.argv[1] !== source) return [shippedPath('bin', 'teabreak.js')];
  return ['--import', pathToFileURL(createRequire(source).resolve('tsx')).href, source];
}

/** False once the package is gone from under us, as when npx empties its cache. */
export function isInstalled(): boolean {
  return existsSync(shippedPath('bin', 'teabreak.js'));
}

/** Starts teabreak again by absolute paths, since under npx it is on nobody's PATH. */
export function selfCommand(...args: string[]): [program: string, ...args: string[]] {
  return [process.execPath, ...entryArguments(), ...args];
}
