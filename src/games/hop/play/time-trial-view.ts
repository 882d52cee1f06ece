import type { Ending, Round } from '../../../arcade/round.js';
import { Match, matchOf } from '../../../arcade/rules/match.js';
import { PAINT } from '../art/paints.js';
import { editionOf, titleOf } from '../campaign.js';
import { TICKS_PER_SECOND } from '../rules/feel.js';
import type { HopAction, HopEvent, World } from '../rules/state.js';
import { type Split, type TimeTrial, timeTrialRules } from '../rules/time-trial.js';
import { type Run, runOf } from '../runs.js';
import { levelSetup } from '../time-trials.js';
import type { Notice } from '../view/notice.js';
import { formatTicks } from '../view/status.js';
import { describeMedal } from './level-ending.js';
import { LevelView } from './level-view.js';

const SPLIT_TICKS = 200;

const inSeconds = (ticks: number): string => `${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)} s`;

function describeLead(lead?: number): string {
  if (lead === undefined) return '';
  return lead === 0
    ? 'A dead heat with your ghost'
    : `${inSeconds(lead)} ${lead > 0 ? 'faster' : 'slower'} than your ghost`;
}

/** A level or a run against the clock, beside the ghost of the player's best, or of a friend. */
export class TimeTrialView extends LevelView {
  declare protected readonly round: Round<TimeTrial, HopAction, HopEvent>;
  private readonly course: string;
  private readonly run?: Run;
  private readonly rival?: Match<TimeTrial, HopAction>;
  /** The rival's whole run, played out beforehand: a lantern needs its time also when the hero is there first. */
  private readonly rivalSplits: Split[];

  constructor(...parts: ConstructorParameters<typeof LevelView>) {
    super(...parts);
    this.course = levelSetup(this.round.setup).mode;
    this.run = runOf(this.course);
    this.rival = this.round.extras.ghost ?? this.ownGhost();
    this.rivalSplits = this.rival ? this.splitsOf(this.rival) : [];
  }

  override get ghost(): World | undefined {
    const ghost = this.rival?.state;
    return ghost?.leg === this.round.state.leg ? ghost.world : undefined;
  }

  override advance(): void {
    if (!this.round.match.isOver) this.rival?.advance(this.round.time);
    super.advance();
  }

  override nextFrameIn(): number | undefined {
    return this.isWaiting ? undefined : super.nextFrameIn();
  }

  protected override get title(): string {
    return titleOf(this.run?.levels[this.round.state.leg] ?? this.course, this.level);
  }

  protected override get clockText(): string {
    return formatTicks(this.round.state.clock, 1);
  }

  /** Splits take the place of signs, which whoever has finished the level has read. */
  protected override get notice(): Notice | undefined {
    const { splits, clock } = this.round.state;
    const [split, toBeat] = [splits.at(-1), this.rivalSplits.at(-1)];
    if (this.isWaiting) {
      const goal = toBeat?.isFlag ? ` To beat: ${formatTicks(toBeat.clock, 1)}` : '';
      return { text: `The clock starts at your first key.${goal}` };
    }
    if (!split || clock - split.clock > SPLIT_TICKS) return undefined;
    const [time, lead] = [formatTicks(split.clock, 1), this.leadAt(split)];
    if (lead === undefined) return { text: time };
    if (lead === 0) return { text: `${time}   neck and neck` };
    return lead > 0
      ? { text: `${time}   ${inSeconds(lead)} ahead`, paper: PAINT.lime }
      : { text: `${time}   ${inSeconds(lead)} behind`, paper: PAINT.pink };
  }

  protected override writeEnding(): Ending {
    const { world, splits, clock } = this.round.state;
    const footnote = `Time trial · ${this.run?.name ?? this.title}`;
    if (world.status === 'lost') return { title: 'Out of lives', footnote };
    if (world.bySecret)
      return { title: 'A secret exit!', lines: ['Only the flag stops the clock.'], footnote };
    const lead = world.assisted ? undefined : this.leadAt(splits.at(-1)!);
    const flags = splits.filter(({ isFlag }) => isFlag).map((flag) => flag.clock);
    const legs = this.run?.levels.map(
      (id, leg) => `${id} ${formatTicks(flags[leg] - (flags[leg - 1] ?? 0), 1)}`,
    );
    const medal = world.assisted ? '' : describeMedal(this.level, clock);
    return {
      title: lead !== undefined && lead > 0 ? 'Your fastest yet!' : 'Finished!',
      lines: [legs?.join('   ') ?? medal, describeLead(lead), ...this.rewardNews()]
        .filter(Boolean)
        .slice(0, 3),
      footnote,
    };
  }

  private get isWaiting(): boolean {
    return this.round.controls.isWaiting?.() ?? false;
  }

  /** In ticks. Undefined at a lantern that the rival did not light. */
  private leadAt({ post, clock }: Split): number | undefined {
    const theirs = this.rivalSplits.findLast((split) => split.post === post);
    return theirs && theirs.clock - clock;
  }

  private splitsOf({ rules, script }: Match<TimeTrial, HopAction>): Split[] {
    const match = new Match(rules, rules.start(this.round.setup), script);
    match.advance(script!.time);
    return match.state.splits;
  }

  /** A ghost from before the level was mended runs through the level as it was. In a continued trial it catches up. */
  private ownGhost(): Match<TimeTrial, HopAction> | undefined {
    const { round, progress, course } = this;
    const { rules } = round.match;
    if (!round.extras.isRecorded) return undefined;
    const best = this.run ? progress.runGhost(round.setup.mode, rules) : progress.ghost(course, this.level);
    if (!best) return undefined;
    const isEarlier = best.fingerprint !== rules.fingerprint;
    const own = isEarlier ? timeTrialRules([{ level: editionOf(course, best.fingerprint) }]) : rules;
    const ghost = matchOf(own, best);
    if (round.time > 0) ghost.advance(round.time);
    return ghost;
  }
}
