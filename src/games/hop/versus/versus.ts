import type { GameContext } from '../../../arcade/game.js';
import { forEachSeat } from '../../../arcade/rules/contest.js';
import type { Setup } from '../../../arcade/rules/rules.js';
import type { Versus } from '../../../arcade/versus/versus.js';
import { loadCampaignLevel, ROAD, titleOf, WORLDS } from '../campaign.js';
import type { KeyBindings } from '../controls/bindings.js';
import { GENERATED, portable, sharedLevel } from '../levels.js';
import { levelsFolder, listOwnLevels } from '../own-levels.js';
import type { HopProgress } from '../progress.js';
import { dailyLevel } from '../rules/levels/daily.js';
import { formatTicks } from '../view/status.js';
import { RaceControls, splitHints } from './controls.js';
import { SPLIT_SIZES, splitPanes } from './panes.js';
import { RaceView } from './race-view.js';
import { MOST_TICKS, raceRules, type RaceAction, type RaceState } from './rules/race.js';

const BOSS_LEVELS = WORLDS.map(({ levels }) => levels.at(-1));

const courseOf = ({ choices }: Setup): string => String(choices?.course);

export function hopVersus(
  context: GameContext,
  progress: HopProgress,
  bindings: KeyBindings,
): Versus<RaceState, RaceAction, never> {
  const { screen } = context;
  const { storage } = screen.preferences;
  const hasRoom = (): boolean => splitPanes(screen.view) !== undefined;
  return {
    options() {
      const open = ROAD.slice(0, progress.unlockedCount()).filter((id) => !BOSS_LEVELS.includes(id));
      const known = open.map((id) => ({ id, title: titleOf(id, loadCampaignLevel(id)) }));
      const own = listOwnLevels(levelsFolder(storage)).map(({ file, name }) => ({ id: file, title: name }));
      return [
        {
          id: 'course',
          values: [{ id: GENERATED, title: 'A level that neither has seen' }, ...known, ...own],
        },
      ];
    },
    briefing: () =>
      hasRoom()
        ? {
            about: 'Race to the flag on a split screen. A fall costs only time.',
            controls: forEachSeat((seat) => {
              const hints = splitHints(seat, screen.look.plain);
              return [hints.slice(0, 2).join(' · '), hints.slice(2).join(' · ')];
            }),
          }
        : {
            about: `Run in turn, the second against the first one's ghost. For a split screen, make the window ${SPLIT_SIZES}.`,
            controls: forEachSeat(() => ['The usual keys']),
          },
    howToPlay: [
      `The faster run to the flag wins. A fall costs time, and no life. A run ends ten seconds after the other's time, or at ${formatTicks(MOST_TICKS)}. If neither has finished, whoever came nearer wins. A runner who is stuck can give up in the pause menu.`,
      '',
      `A window of ${SPLIT_SIZES} has a split screen, and each runner has half of the keyboard:`,
      ...forEachSeat((seat) => splitHints(seat, screen.look.plain, ['drop', 'pound', 'dash']).join(', ')),
      '',
      "In a smaller one you run in turn with the usual keys, the second against the first one's ghost.",
    ],
    prepare(setup, ready) {
      const whole = { ...setup, choices: { ...setup.choices, form: hasRoom() ? 'split' : 'turns' } };
      // The setup carries the text of a player's own level, so that editing it cannot spoil a saved race.
      if (courseOf(setup) !== GENERATED)
        return ready({ ...whole, level: portable({ ...setup, mode: courseOf(setup) }, storage).level });
      context.waitFor('Laying out the course…', dailyLevel(setup.seed), (level) =>
        ready({ ...whole, level }),
      );
    },
    rules: (setup, fingerprint) => raceRules(sharedLevel({ ...setup, mode: courseOf(setup) }, fingerprint)),
    present(round, players) {
      const course = courseOf(round.setup);
      const title =
        course === GENERATED ? `seed ${round.setup.seed}` : titleOf(course, round.state.runs[0].state.level);
      const controls = new RaceControls(round, context, players, bindings);
      return { controls, view: new RaceView(round, screen, players, title, () => controls.pauseCommands()) };
    },
  };
}
