import { join } from 'node:path';
import type { Storage } from './storage.js';

/**
 * The name, within the data folder, of a file that only this machine reads and writes. So it does not matter
 * whether the data folder is synced, copied or shared.
 */
export const machineFileName = (storage: Storage, name: string): string =>
  join('machines', storage.machine.id, name);
