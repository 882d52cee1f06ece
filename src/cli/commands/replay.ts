import { existsSync } from 'node:fs';
import { readSentRound, type Replay } from '../../arcade/replay/round-code.js';
import { dealText, markedScore, tableOf } from '../../arcade/stores/scores.js';
import { looksLikeCode, MOST_CODE_CHARACTERS } from '../../core/code.js';
import { Failure, UsageFailure } from '../../core/failure.js';
import { GAMES } from '../../games/list.js';
import { truncate } from '../../graphics/text.js';
import { readStart } from '../../storage/files.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';

type ReplayOptions = ScreenOptions & { check?: boolean; json?: boolean; player?: string };

/** A code that was wrapped and then pasted without quotes arrives as several words. */
function codeIn(words: string[]): string {
  const text = words.join(' ');
  if (looksLikeCode(text)) return text;
  if (existsSync(text)) return readStart(text, MOST_CODE_CHARACTERS + 1).toString('latin1');
  throw new Failure(
    `"${truncate(text, 40)}" is neither a file nor a whole code, which begins with "tearound".`,
  );
}

function report(
  { output }: Context,
  { info, player, recording: { setup }, outcome }: Replay,
  json?: boolean,
): void {
  const { score, assisted = false } = outcome;
  const { seed, twist } = setup;
  if (json)
    return output.json({
      game: info.id,
      mode: tableOf(setup),
      seed,
      score: score ?? null,
      player,
      assisted,
      twist,
    });
  const result = score === undefined ? 'no score' : markedScore(info, { score, assisted });
  output.lines(printable(`${info.title}, ${dealText(info, setup)}: ${result}${player && ` by ${player}`}`));
}

export async function runReplay(context: Context, words: string[], options: ReplayOptions): Promise<void> {
  if (options.json && !options.check) throw new UsageFailure('--json needs --check.');
  const replay = await readSentRound(codeIn(words), GAMES);
  if (options.check) return report(context, replay, options.json);
  // `--check` has no screen, so the screens' code loads only here.
  await (await import('./replay-screen.js')).showInvitation(context, replay, options);
}
