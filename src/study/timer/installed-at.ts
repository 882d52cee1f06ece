import { statSync } from 'node:fs';
import { shippedPath } from '../../storage/install.js';

/**
 * When the code that `selfCommand` starts was installed or built, or 0 if it is not there. This tells releases
 * apart where the version cannot, as between two commits. It is the file's ctime, since archives bring an mtime.
 */
export function installedAt(): number {
  return Math.round(statSync(shippedPath('dist', 'main.cjs'), { throwIfNoEntry: false })?.ctimeMs ?? 0);
}
