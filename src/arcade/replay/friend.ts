import type { Stage } from '../../ui/stage.js';
import type { GameContext } from '../game.js';
import type { Ending } from '../round.js';
import type { Outcome } from '../rules/rules.js';
import { isBetter, markedScore } from '../stores/scores.js';
import type { Replay } from './round-code.js';

export const friendName = ({ player }: Pick<Replay, 'player'>): string => player || 'A friend';

export function copyCode(stage: Stage, code: string): void {
  stage.copy(code);
  stage.toast('Copied, and printed when you quit. Open it with teabreak replay.');
}

export function resultText({ info, outcome: { score, assisted } }: Replay): string | undefined {
  return score === undefined ? undefined : markedScore(info, { score, assisted });
}

function verdict(replay: Replay, { score }: Outcome): string {
  const theirs = replay.outcome.score;
  if (score === theirs) return score === undefined ? 'Round over' : 'A tie!';
  const isWon = theirs === undefined || (score !== undefined && isBetter(replay.info, score, theirs));
  return isWon ? 'You win!' : `${friendName(replay)} wins`;
}

/** Plays the same game beside the friend's. Like watching, it is stored nowhere. */
export function challenge(context: GameContext, replay: Replay): void {
  const { rules, recording } = replay;
  const theirs = resultText(replay);
  const ending = ({ within, room, quickRestart }: Ending, outcome: Outcome): Ending => ({
    within,
    room,
    quickRestart,
    title: verdict(replay, outcome),
    lines: theirs ? [`${friendName(replay)} made ${theirs}`] : [],
    commands: [{ label: 'Watch', key: 'w', run: () => watch(context, replay) }],
  });
  context.play(
    { ...recording.setup, assisted: replay.isSeen },
    { rules, ghost: recording, friend: friendName(replay), unrecorded: true, ending },
  );
}

export function watch(context: GameContext, replay: Replay): void {
  const { rules, recording, player } = replay;
  replay.isSeen = true;
  const ending = ({ within, room }: Ending): Ending => ({
    within,
    room,
    title: player ? `That was ${player}` : 'That was the round',
    next: { label: 'Your turn', key: 'y', run: () => challenge(context, replay) },
  });
  context.play(recording.setup, {
    rules,
    script: recording,
    friend: friendName(replay),
    caption: player ? `Watching ${player}` : 'Replay',
    ending,
  });
}
