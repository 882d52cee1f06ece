import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The bundle lies one folder below the package, and this source file two.
const packageRoot = fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '../..' : '..', import.meta.url));

/** A file that ships with teabreak, such as a level or a sound. */
export function shippedPath(...parts: string[]): string {
  return join(packageRoot, ...parts);
}

/** Starts teabreak again by absolute paths, since under npx it is on nobody's PATH. */
export function selfCommand(...args: string[]): [program: string, ...args: string[]] {
  return [process.execPath, shippedPath('bin', 'teabreak.js'), ...args];
}
