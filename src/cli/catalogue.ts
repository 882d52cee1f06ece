import type { Catalogue, OpenableCode } from '../arcade/game-host.js';
import type { CodesRead } from '../arcade/replay/open-code.js';
import { findCodes, readCode, type FoundCode } from '../core/code.js';
import { Failure, orElse } from '../core/failure.js';
import { info as hop } from '../games/hop/info.js';
import { GAMES } from '../games/list.js';

/** As many as a dialog can list in the smallest window. Each is played through before any is shown. */
const MOST_CODES = 12;

async function readRoundCode(text: string, generated: Map<string, string>): Promise<OpenableCode> {
  const [{ readSentRound }, { invitationTo }] = await Promise.all([
    import('../arcade/replay/round-code.js'),
    import('../arcade/replay/invitation-scene.js'),
  ]);
  return invitationTo(await readSentRound(text, GAMES, generated));
}

async function readByKind({ kind, text }: FoundCode, generated: Map<string, string>): Promise<OpenableCode> {
  if (kind === 'round') return readRoundCode(text, generated);
  const { readLevelCode } = await import('../games/hop/shelf/open-code.js');
  return { info: hop, ...readLevelCode(kind, text) };
}

/** A reply in a chat often quotes the code that it answers, which is then there twice. */
function withoutRepeats(found: readonly FoundCode[]): FoundCode[] {
  const contentOf = ({ kind, text }: FoundCode): string =>
    orElse(() => readCode(kind, text).toString('latin1')) ?? text;
  return [...new Map(found.map((code) => [contentOf(code), code])).values()];
}

async function readCodes(text: string): Promise<CodesRead<OpenableCode>> {
  const found = findCodes(text);
  if (found.length === 0)
    throw new Failure('There is no code in that. One begins with "tearound", "tealevel" or "teapack".');
  if (found.length > MOST_CODES)
    throw new Failure(`That holds ${found.length} codes. Open up to ${MOST_CODES} at a time.`);
  const generated = new Map<string, string>();
  const settled = await Promise.allSettled(withoutRepeats(found).map((code) => readByKind(code, generated)));
  const codes = settled.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const errors = settled.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
  const fatal = codes.length === 0 ? errors[0] : errors.find((error) => !(error instanceof Failure));
  if (fatal) throw fatal;
  return { codes, problem: errors[0]?.message };
}

export const CATALOGUE: Catalogue = { games: GAMES, readCodes };
