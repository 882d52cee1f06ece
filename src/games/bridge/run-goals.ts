import { dateOfSeed } from '../../arcade/daily.js';
import type { GameContext } from '../../arcade/game.js';
import type { Round } from '../../arcade/round.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { tableOf } from '../../arcade/stores/scores.js';
import { counted } from '../../core/words.js';
import type { BridgeProgress, Reward } from './progress.js';
import type { Land } from './rules/lands.js';
import { missionAt, type OpenMission } from './rules/missions.js';
import type { Crossing } from './rules/play.js';
import type { BridgeState } from './rules/state.js';
import type { Flag } from './view/flags.js';
import { LAND_WORDS } from './view/lands.js';

/** Each friend's furthest clean round of this mode, or of this day's daily game. */
function friendsFlags(context: Pick<GameContext, 'friendsRounds'>, setup: Setup): Flag[] {
  // A challenge has no date in its setup, but its seed gives it.
  const date = setup.twist && dateOfSeed(setup.seed);
  const flags = context
    .friendsRounds()
    .filter(({ mode, daily, assisted }) => mode === tableOf(setup) && daily === date && !assisted)
    .map(({ friend, reach = 0 }) => ({ friend, pillar: reach }))
    .sort((a, b) => b.pillar - a.pillar);
  return flags.filter((flag) => flag === flags.find(({ friend }) => friend === flag.friend));
}

/** What one run is played for: the missions, and the flags ahead. Only a recorded run changes the player's progress. */
export class RunGoals {
  readonly flags: readonly Flag[];
  /** All that this run has earned. */
  readonly earned: Reward & { newLand?: Land } = { met: [], honey: 0 };
  private missions: readonly OpenMission[];

  constructor(
    private readonly round: Round<BridgeState>,
    private readonly progress: BridgeProgress,
    context: Pick<GameContext, 'friendsRounds'>,
  ) {
    const { setup, isWatched, extras, state } = round;
    const own = setup.twist ? 0 : (progress.bestPillars[setup.mode] ?? 0);
    const flags = [{ pillar: own }, ...friendsFlags(context, setup)];
    this.flags = isWatched ? [] : flags.filter(({ pillar }) => pillar > state.crossings);
    this.missions = extras.isRecorded ? progress.missions : [];
  }

  /** A line for each mission that can be met in this mode, and one for the rest. */
  get lines(): string[] {
    const { mode, adventure, score, streak, crossings } = this.round.state;
    const lines = this.missions.flatMap(({ number, progress }) => {
      const { text, goal, modes, ofRun } = missionAt(number);
      const count = ofRun ? Math.min(goal, { score, streak, number: crossings }[ofRun]) : progress;
      return modes.includes(adventure ? 'adventure' : mode) ? `${text} ${count}/${goal}` : [];
    });
    const others = this.missions.length - lines.length;
    return others > 0 ? [...lines, `${counted(others, 'mission')} in the Adventure`] : lines;
  }

  /** Notes a crossing, and returns a line of its news, which is empty if there is none. */
  crossed(crossing: Crossing): string {
    const { progress, round, earned } = this;
    const flag = this.flags.findLast(({ pillar }) => pillar === crossing.number);
    const flagNews = !flag ? '' : flag.friend ? `Level with ${flag.friend}!` : 'As far as your best!';
    if (!round.extras.isRecorded) return flagNews;
    const landsBefore = progress.lands.length;
    const { met, newRank, honey } = progress.noteCrossing(round.setup.mode, round.state, crossing);
    this.missions = progress.missions;
    earned.met.push(...met);
    earned.honey += honey;
    earned.newRank = newRank ?? earned.newRank;
    earned.newLand = progress.lands[landsBefore] ?? earned.newLand;
    if (met.length === 0) return flagNews;
    const done = met.length > 1 ? counted(met.length, 'mission') : met[0].text;
    return [`✓ ${done}`, `+${honey} honey`, newRank ? `★ New rank: ${newRank.name}` : flagNews]
      .filter(Boolean)
      .join(' · ');
  }

  /** For the end screen. */
  get summary(): string[] {
    const { met, honey, newRank, newLand } = this.earned;
    const rank = newRank ? ` · new rank: ${newRank.name}` : '';
    return [
      ...(met.length > 0 ? [`${counted(met.length, 'mission')} done · +${honey} honey${rank}`] : []),
      ...(newLand ? [`${LAND_WORDS[newLand].name} can now be practised, under Missions`] : []),
    ];
  }
}
