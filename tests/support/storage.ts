import { Writable } from 'node:stream';
import type { Context } from '../../src/cli/context.js';
import { Output } from '../../src/cli/output.js';
import { systemClock } from '../../src/core/clock.js';
import { Notices } from '../../src/storage/notices.js';
import { Storage } from '../../src/storage/storage.js';

/** A stream that keeps what is written to it. */
export class TextSink extends Writable {
  text = '';

  override _write(chunk: Buffer, _: unknown, done: () => void) {
    this.text += chunk;
    done();
  }
}

/** The notices of the running test. */
export const notices: string[] = [];

/** The files of the running test. */
export const testStorage = () => new Storage(process.env, new Notices((message) => notices.push(message)));

export const testContext = (more: Partial<Context> = {}): Context => ({
  storage: testStorage(),
  clock: systemClock,
  output: new Output(new TextSink(), new TextSink(), {}),
  exitStatus: 0,
  ...more,
});
