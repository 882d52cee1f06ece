import type { GameContext } from '../../../arcade/game.js';
import type { Round } from '../../../arcade/round.js';
import type { Command } from '../../../ui/elements/button.js';
import { CAMPAIGN } from '../campaign.js';
import { generatedText } from '../levels.js';
import { EndingScene } from '../map/ending-scene.js';
import { levelsFolder, saveOwnLevel } from '../own-levels.js';
import type { Progress } from '../progress.js';
import type { HopState } from '../rules/rules.js';
import { formatTicks } from '../view/status.js';
import type { LevelMenus } from './level-view.js';

function nextCommand(context: GameContext, progress: Progress, mode: string): Command | undefined {
  if (!CAMPAIGN.includes(mode)) return undefined;
  const next = CAMPAIGN[CAMPAIGN.indexOf(mode) + 1];
  if (next) return { label: 'Next level', key: 'n', run: () => context.play({ mode: next, seed: '' }) };
  const run = (): void => {
    context.leaveRound();
    context.open((stage) => new EndingScene(stage, progress));
  };
  return { label: 'Tea time', key: 'n', run };
}

/** What a round offers in its pause dialog and at its end. */
export function menusOf(
  round: Round<HopState>,
  context: GameContext,
  progress: Progress,
  controls: Command,
): LevelMenus {
  const { setup, match, extras } = round;
  const { screen } = context;
  const { level } = round.state;
  const text = generatedText(setup);
  const title = CAMPAIGN.includes(setup.mode) ? `${setup.mode} ${level.name}` : level.name;
  const keep = (): void =>
    screen.toast(`Saved as ${saveOwnLevel(levelsFolder(screen.preferences.settings), setup.seed, text!)}`);
  const own = text === undefined ? [] : [{ label: 'Save level', key: 'v', run: keep }];
  const ticksToBeat = progress.ghost(setup.mode, level)?.time;
  return {
    title,
    pauseCommands: [controls, ...own],
    complete(usual) {
      const { status, tick } = round.state.world;
      const ending = { ...usual, commands: own, footnote: text === undefined ? title : undefined };
      if (status !== 'won' || !extras.isRecorded) return ending;
      const ghost = progress.ghost(setup.mode, level);
      const race = (): void =>
        context.play({ ...setup, level: text, snapshot: undefined }, { ghost, rules: match.rules });
      const lines = [...usual.lines!];
      if (ticksToBeat !== undefined) {
        const time = formatTicks(ticksToBeat, 1);
        lines.push(tick < ticksToBeat ? `Faster than your ghost's ${time}!` : `Your ghost took ${time}`);
      }
      const commands = [...(ghost ? [{ label: 'Race ghost', key: 'g', run: race }] : []), ...own];
      return { ...ending, lines, commands, next: nextCommand(context, progress, setup.mode) };
    },
  };
}
