import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scaleWav } from './wav.js';

const COPY_NAME = /^teabreak-[\da-f-]{36}\.wav$/;
/** By this age a copy is open in its player or abandoned, and removing it harms neither. */
const STALE_MS = 60_000;

export function tryTo(tidy: () => void): void {
  try {
    tidy();
  } catch {
    // Windows keeps a file that is still open, and a shared folder holds other users' copies.
  }
}

/** Gives `use` a temporary copy of the WAV file at a lower volume. */
export async function withQuietCopy<T>(
  file: string,
  gain: number,
  use: (copy: string) => Promise<T>,
): Promise<T> {
  const copy = join(tmpdir(), `teabreak-${randomUUID()}.wav`);
  try {
    writeFileSync(copy, scaleWav(readFileSync(file), gain), { flag: 'wx' });
    return await use(copy);
  } finally {
    tryTo(() => rmSync(copy, { force: true }));
  }
}

/** A process that is killed outright cannot remove its copies, so a later one does. */
export function removeStaleCopies(): void {
  tryTo(() => {
    for (const name of readdirSync(tmpdir()).filter((entry) => COPY_NAME.test(entry))) {
      const copy = join(tmpdir(), name);
      tryTo(() => Date.now() - statSync(copy).mtimeMs > STALE_MS && rmSync(copy));
    }
  });
}
