import { clamp } from '../../../core/easing.js';
import { counted } from '../../../core/words.js';
import type { GameContext } from '../../../arcade/game.js';
import type { Ending, Round } from '../../../arcade/round.js';
import type { Command } from '../../../ui/elements/button.js';
import { bonusFrom, levelAfter, loadCampaignLevel, ROAD } from '../campaign.js';
import { generatedText } from '../levels.js';
import { EndingScene } from '../map/ending-scene.js';
import { wornOutfit } from '../outfits.js';
import type { HopProgress } from '../progress.js';
import { TICKS_PER_SECOND } from '../rules/feel.js';
import type { Level, Move } from '../rules/level.js';
import { medalFor, nextMedal } from '../rules/medals.js';
import { starsOf } from '../rules/pickups.js';
import { type HopState, rematch } from '../rules/rules.js';
import { finishBonus } from '../rules/step.js';
import { trialSetup } from '../time-trials.js';
import { formatStars, formatTicks } from '../view/status.js';

const MOVE_NAMES: Record<Move, string> = {
  drop: 'dropping through platforms',
  pound: 'the ground pound',
  dash: 'the dash',
  wall: 'the wall jump',
};

interface EndingContext {
  round: Round<HopState>;
  context: GameContext;
  progress: HopProgress;
  /** The ghost's time before this round. */
  ticksToBeat?: number;
  /** What this finish has opened. */
  rewards: string[];
}

/** As "Silver medal, gold at 0:45". */
export function describeMedal(level: Level, ticks?: number): string {
  const [won, next] = [medalFor(level, ticks), nextMedal(level, ticks)];
  const words = [
    won && `${won} medal`,
    next && `${next.medal} at ${formatTicks(next.ticks, next.ticks % TICKS_PER_SECOND ? 1 : 0)}`,
  ];
  return words
    .filter(Boolean)
    .join(', ')
    .replace(/^./, (first) => first.toUpperCase());
}

export const describeMissingStars = (stars: number): string =>
  `Find ${counted(stars, 'more star')} to open the next world.`;

function describeWay({ level: { start, flag }, world: { hero } }: HopState): string {
  return `You got ${Math.floor(100 * clamp((hero.x - start.x) / (flag.x - start.x), 0, 0.99))}% of the way to the flag.`;
}

function lost({ round: { state, setup, extras, match }, context }: EndingContext): Ending {
  const snapshot = rematch(state);
  if (state.scoresLoss) return { title: 'Out of lives', lines: [describeWay(state)] };
  if (!snapshot) return { title: 'Out of lives', lines: ['Only this level starts again.'] };
  const options = extras.isRecorded ? {} : { rules: match.rules, unrecorded: true };
  const run = (): void => context.play({ ...setup, level: generatedText(setup), snapshot }, options);
  return {
    title: 'Out of lives',
    lines: ['Try the boss again, with all that you have found.'],
    next: { label: 'Back to the boss', key: 'n', run },
  };
}

/** Where the campaign goes on from here, and what there is to say about that. */
function onwards({ round: { state, setup }, context, progress }: EndingContext): {
  next?: Command;
  news?: string;
} {
  const play = (label: string, mode: string): Command => ({
    label,
    key: 'n',
    run: () => context.play({ mode, seed: '' }),
  });
  const bonus = state.world.bySecret && bonusFrom(setup.mode);
  if (bonus)
    return { next: play('Bonus level', bonus), news: `A side road to ${bonus} has opened on the map.` };
  const after = levelAfter(setup.mode);
  if (after) {
    const lacking = progress.starsLacking(after);
    if (lacking > 0) return { news: describeMissingStars(lacking) };
    const earned = loadCampaignLevel(after).moves.find((move) => !state.level.moves.includes(move));
    return { next: play('Next level', after), news: earned && `New move: ${MOVE_NAMES[earned]}!` };
  }
  const run = (): void => {
    context.leaveRound();
    context.open((stage) => new EndingScene(stage, progress, wornOutfit(context).figure));
  };
  return setup.mode === ROAD.at(-1) ? { next: { label: 'Tea time', key: 'n', run } } : {};
}

function describeTime({ round: { state }, ticksToBeat }: EndingContext): string {
  const { level, world } = state;
  if (world.assisted || world.bySecret) return '';
  const time = ticksToBeat === undefined ? '' : formatTicks(ticksToBeat, 1);
  const race =
    time && (world.tick < ticksToBeat! ? `Faster than your ghost's ${time}!` : `Your ghost took ${time}`);
  return [describeMedal(level, world.tick), race].filter(Boolean).join(' · ');
}

function won(finish: EndingContext): Ending {
  const { round, context, rewards } = finish;
  const { setup, extras, state } = round;
  const title = state.world.bySecret ? 'A secret exit!' : 'Level clear!';
  const bonus = finishBonus(state.world);
  const lines = [`Bonus: ${bonus.lives} for lives, ${bonus.time} for time`, describeTime(finish)];
  if (!extras.isRecorded) return { title, lines };
  const { next, news = [] } = onwards(finish);
  return {
    title,
    next,
    // The bonus gives way to what is new.
    lines: [lines, news, rewards]
      .flat()
      .filter(Boolean)
      .slice(-Math.max(2, [news, rewards].flat().length + 1)),
    commands: [{ label: 'Time trial', key: 'g', run: () => context.play(trialSetup(setup)) }],
  };
}

/** What the end screen says of a level, won or lost. */
export function levelEnding(finish: EndingContext): Ending {
  const { level, world } = finish.round.state;
  const coins = counted(world.coins, 'coin');
  const facts = [formatStars(world.stars.length, starsOf(level).length), coins, formatTicks(world.tick, 1)];
  const ending = world.status === 'won' ? won(finish) : lost(finish);
  return { ...ending, lines: [facts.join('   ').trim(), ...ending.lines!].filter(Boolean) };
}
