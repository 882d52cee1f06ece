import { counted } from '../../core/words.js';
import type { Ending, Round, View } from '../../arcade/round.js';
import type { GameScreen } from '../../arcade/game.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Coach } from './coach.js';
import type { RunGoals } from './run-goals.js';
import { LONGEST_STICK, stickLength, verdictOf } from './rules/motion.js';
import type { BridgeEvent } from './rules/play.js';
import type { BridgeState } from './rules/state.js';
import { POPUP_MS, drawBridge, type PointsPopup } from './view/draw.js';
import type { Hero } from './view/heroes.js';
import { missOf } from './view/tip.js';
import { groundRowOf } from './view/columns.js';

/** The time between ticks of a growing stick, and between footsteps. */
const BEAT_MS = 130;

/** How long the news of a crossing is shown. */
const NEWS_MS = 2600;

const EFFECTS = {
  arrived: 'score',
  fell: 'fall',
  bumped: 'hurt',
  flipped: 'jump',
  gathered: 'coin',
  revived: 'power-up',
};
const BUMPS = { pillar: 'Bonk!', wasp: 'Stung!' };

export class BridgeView implements View<BridgeEvent> {
  private readonly state: BridgeState;
  private popup?: PointsPopup;
  private lastDrop?: { at: number; x: number };
  private beat = 0;
  private news?: { text: string; until: number };

  constructor(
    private readonly round: Round<BridgeState>,
    private readonly screen: GameScreen,
    private readonly hero: Hero,
    private readonly coach: Coach,
    private readonly goals: RunGoals,
  ) {
    this.state = round.state;
  }

  show(events: BridgeEvent[]): void {
    for (const event of events) {
      if (event.kind !== 'landed') {
        this.screen.sound.play(EFFECTS[event.kind]);
        if (event.kind === 'gathered') this.lastDrop = { at: this.state.now, x: event.at };
        if (event.kind === 'arrived') this.announce(this.goals.crossed(event.crossing));
        if (event.kind === 'bumped') this.popup = undefined;
        continue;
      }
      this.screen.sound.play(event.verdict === 'perfect' ? 'perfect' : 'stick-drop');
      if (event.points > 0) this.popup = { at: this.state.now, points: event.points, pillar: event.pillar };
    }
  }

  advance(): void {
    const { now, phase, over } = this.state;
    if (this.popup && (over || now - this.popup.at >= POPUP_MS)) this.popup = undefined;
    if (this.news && this.news.until <= now) this.news = undefined;
    if (Math.floor(now / BEAT_MS) === this.beat) return;
    this.beat = Math.floor(now / BEAT_MS);
    if (this.isGrowing()) this.screen.sound.play('stick-grow');
    if (phase === 'walking') this.screen.sound.play('step');
  }

  draw(canvas: Canvas): void {
    const { hero, popup, lastDrop, coach, goals } = this;
    drawBridge(canvas, this.state, {
      hero,
      popup,
      lastDrop,
      best: this.round.extras.best,
      flags: goals.flags,
      missions: goals.lines,
      paid: goals.earned.honey,
      news: this.news?.text,
      banner: coach.banner,
      needsSecondPress: !this.screen.reportsReleases && !coach.knows('drop'),
    });
  }

  nextFrameIn(): number | undefined {
    const { over, phase, next, now } = this.state;
    if (this.coach.secondPress.doubtfulAt !== undefined) return 0;
    if (over || this.coach.isHolding) return undefined;
    const isStanding = phase === 'waiting' || phase === 'stretching';
    if (!isStanding || this.isGrowing() || next.drift || next.melt || this.popup) return 0;
    return this.news && this.news.until - now;
  }

  ending(): Ending | undefined {
    const { over, crossings, perfects, adventure } = this.state;
    if (!over) return undefined;
    const { view } = this.screen;
    const isShort = verdictOf(this.state) === 'short';
    const facts = [
      !adventure?.bumped && `missed by ${missOf(this.state)} mm`,
      counted(crossings, 'crossing'),
      counted(perfects, 'perfect'),
      adventure && `${adventure.gathered} honey`,
    ];
    return {
      title: adventure?.bumped ? BUMPS[adventure.bumped] : isShort ? 'Too short!' : 'Too long!',
      lines: [facts.filter(Boolean).join(' · '), ...this.goals.summary],
      // The card keeps to the sky, so that the miss stays in view.
      room: { col: 0, row: 1, cols: view.cols, rows: groundRowOf(view) - 2 },
      quickRestart: true,
    };
  }

  private announce(text: string): void {
    if (text === '') return;
    this.screen.sound.play('power-up');
    this.news = { text, until: this.state.now + NEWS_MS };
  }

  private isGrowing(): boolean {
    return this.state.phase === 'stretching' && this.state.held && stickLength(this.state) < LONGEST_STICK;
  }
}
