import type { GameContext } from '../../arcade/game.js';
import type { Ending, Round } from '../../arcade/round.js';
import { counted } from '../../core/words.js';
import { landName, landOf, levelId, placeOf } from './journey.js';
import { starsEarned } from './rules/journey/attempt.js';
import { isWon } from './rules/journey/position.js';
import { MOST_STARS } from './rules/journey/level.js';
import { hadHelp, type DotsState, type LevelAttempt } from './rules/state.js';
import { drawStars } from './view/stars.js';
import { describeGoals, levelHeading, starsText } from './words.js';

/** What the end screen says of a level. `ageMs` is how long it has been showing. */
export function levelEnding(
  round: Round<DotsState>,
  attempt: LevelAttempt,
  context: GameContext,
  ageMs: number,
): Ending {
  const { state, setup, extras } = round;
  const { level, left } = attempt;
  const place = placeOf(setup.mode);
  const footnote = setup.twist ? undefined : `${levelHeading(level.name, place)} · seed ${setup.seed}`;
  if (!isWon(attempt))
    return {
      title: 'Out of moves',
      lines: [`Still to go: ${describeGoals(left)}`, level.tip || 'A loop does far more than a long chain'],
      footnote,
    };

  const stars = starsEarned(state, level);
  const result = hadHelp(state) ? 'with help' : `in ${counted(state.movesMade, 'move')}`;
  const advice = (): string =>
    hadHelp(state)
      ? 'Win without help for more stars'
      : `Win in ${counted(level.stars[stars - 1], 'move')} for another star`;
  const crosses = place !== undefined && landOf(place + 1) > landOf(place);
  const run = (): void =>
    crosses ? context.leaveRound() : context.play(context.newSetup(levelId(place! + 1)));
  return {
    title: crosses ? `You have crossed ${landName(landOf(place))}!` : 'Well done!',
    lines: [
      `${starsText(stars)} ${result}, for ${state.score} points`,
      ...(stars < MOST_STARS ? [advice()] : []),
    ],
    footnote,
    emblem: (canvas, area) => drawStars(canvas, area, stars, ageMs),
    next:
      place !== undefined && extras.isRecorded
        ? { label: crosses ? 'Next land' : 'Next level', key: 'n', run }
        : undefined,
  };
}
