import type { GameContext } from '../../arcade/game.js';
import type { Ending, Round } from '../../arcade/round.js';
import { counted } from '../../core/words.js';
import { JOURNEY, LANDS, landOf } from './journey.js';
import { isWon } from './rules/journey/position.js';
import { MOST_STARS, starsFor } from './rules/journey/level.js';
import type { DotsState, LevelAttempt } from './rules/state.js';
import { drawStars } from './view/stars.js';
import { describeGoals, starsText } from './words.js';

/** What the end screen says of a level. `ageMs` is how long it has been showing. */
export function levelEnding(
  round: Round<DotsState>,
  attempt: LevelAttempt,
  context: GameContext,
  ageMs: number,
): Ending {
  const { state, setup, extras } = round;
  const { level, left } = attempt;
  const place = JOURNEY.indexOf(setup.mode);
  const name = place < 0 ? level.name : `Level ${place + 1}: ${level.name}`;
  const footnote = setup.twist ? undefined : `${name} · seed ${setup.seed}`;
  if (!isWon(attempt))
    return {
      title: 'Out of moves',
      lines: [`Still to go: ${describeGoals(left)}`, level.tip || 'A loop does far more than a long chain'],
      footnote,
    };

  const stars = starsFor(level, state.movesMade);
  const next = place >= 0 && extras.isRecorded ? JOURNEY[place + 1] : undefined;
  const isLast = place === JOURNEY.length - 1;
  const crosses = place >= 0 && landOf(place + 1) > landOf(place);
  const title = isLast
    ? 'The journey is complete!'
    : crosses
      ? `You have crossed ${LANDS[landOf(place)]}!`
      : 'Well done!';
  const run = (): void => (crosses ? context.leaveRound() : context.play(context.newSetup(next!)));
  return {
    title,
    lines: [
      `${starsText(stars)} in ${counted(state.movesMade, 'move')}, for ${state.score} points`,
      ...(stars < MOST_STARS ? [`Win in ${counted(level.stars[stars - 1], 'move')} for another star`] : []),
    ],
    footnote,
    emblem: (canvas, area) => drawStars(canvas, area, stars, ageMs),
    next: next ? { label: crosses ? 'Next land' : 'Next level', key: 'n', run } : undefined,
  };
}
