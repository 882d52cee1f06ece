import type { Game, GameContext, GameModule } from '../../arcade/game.js';
import { replayed } from '../../arcade/rules/match.js';
import { DotsControls, watchingControls } from './controls.js';
import { DotsView } from './dots-view.js';
import { GeneratedLevels } from './generated-levels.js';
import { placeOf } from './journey.js';
import { isGenerated, levelVersions, portable, rulesOf, sharedRules } from './levels.js';
import { LooksScene } from './looks/looks-scene.js';
import { shopsOf } from './looks/shops.js';
import { JourneyMapScene } from './map/journey-map-scene.js';
import { JourneyProgress } from './progress.js';
import type { DotsEvent } from './rules/events.js';
import { type DotsAction, PRICES } from './rules/play.js';
import { isClassic, type DotsState } from './rules/state.js';
import { dotsVersus } from './versus/versus.js';
import { drawCover } from './view/cover.js';

export { levelVersions, sharedRules };

export const namedLevel: GameModule['namedLevel'] = (setup) =>
  isGenerated(setup) ? new GeneratedLevels().generate(setup) : undefined;

const HOW_TO_PLAY = [
  'Drag across or down through dots of one colour, and let go to clear them. Or click them in turn, and the last one twice. Close a loop to clear every dot of that colour.',
  '',
  `Cleared dots are banked between games. 1 removes a dot (${PRICES.dot}), 2 removes a colour (${PRICES.colour}) and 3 adds five moves or seconds (${PRICES.more}). Hints and power-ups mark your score with *, and a level won with them earns one star. The bank also buys looks.`,
  '',
  'In a level: weights must reach the bottom. Ice cracks when its dot is cleared. Fire goes out beside a cleared dot, and spreads if none does. A dot inside a loop blasts its row and column.',
];

/** Compares the bests that format 1 stored with the rounds that set them, once. */
async function checkProgress(context: GameContext, progress: JourneyProgress): Promise<void> {
  const levels = (await context.keptRounds()).filter(({ setup }) => placeOf(setup.mode) !== undefined);
  progress.check(
    levels.map((round) => ({
      id: round.setup.mode,
      state: replayed(sharedRules(round.setup, round.fingerprint), round).state,
    })),
  );
}

export function createGame(context: GameContext): Game<DotsState, DotsAction, DotsEvent> {
  const progress = new JourneyProgress(context);
  const generated = new GeneratedLevels();
  const openLooks = (): void => context.open((stage) => new LooksScene(stage, shopsOf(context)));
  let isMapOpen = false;
  const begin = (): void =>
    context.open((stage) => {
      const map = new JourneyMapScene(stage, { context, progress, generated, openLooks });
      isMapOpen = true;
      map.onClose(() => (isMapOpen = false));
      return map;
    });
  if (progress.isUnchecked) void checkProgress(context, progress);
  return {
    rules: rulesOf,
    portable,
    versionOf: levelVersions(),
    drawCover,
    versus: dotsVersus(context),
    begin,
    howToPlay: () => HOW_TO_PLAY,
    pages: { Journey: begin, Looks: openLooks },
    continued({ mode }) {
      if (placeOf(mode) !== undefined && !isMapOpen) begin();
    },
    prepare(asked, ready) {
      // Only a round that was played before has a bank yet, and it keeps the rules that it had.
      const isNewLevel = !isClassic(asked.mode) && !asked.bank;
      const setup = isNewLevel ? { ...asked, choices: { offersMore: true } } : asked;
      if (!isGenerated(setup)) return ready(setup);
      const known = setup.level ?? generated.known(setup);
      if (known !== undefined) return ready({ ...setup, level: known });
      context.waitFor('Laying out a new level', generated.generate(setup), (level) =>
        ready({ ...setup, level }),
      );
    },
    present(round) {
      if (round.isWatched) return { controls: watchingControls(round), view: new DotsView(round, context) };
      const controls: DotsControls = new DotsControls(
        round,
        context.screen,
        () => !view.animation.isMoving(),
      );
      const view = new DotsView(round, context, controls.hand);
      return { controls, view };
    },
    finished: (state, { setup }) => progress.addResult({ id: setup.mode, state }),
  };
}
