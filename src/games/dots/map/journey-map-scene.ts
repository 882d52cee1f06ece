import type { GameContext } from '../../../arcade/game.js';
import { fits } from '../../../arcade/rules/match.js';
import type { Recording } from '../../../arcade/rules/rules.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { clamp } from '../../../core/easing.js';
import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { type InputEvent, isClick } from '../../../terminal/events.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { JOURNEY, LAND_LEVELS, landOf, LANDS } from '../journey.js';
import { shippedLevel } from '../levels.js';
import { ALL_STARS, furthestIn, type JourneyProgress, starsIn } from '../progress.js';
import { levelRules } from '../rules/rules.js';
import { GOLD, INK, MUTED, PAPER } from '../view/palette.js';
import { describeGoals, starsText } from '../words.js';
import { drawMap, type MapFrame, PANEL_ROWS, markerNear } from './map-view.js';

const STEPS: Record<string, number> = { left: -1, right: 1, up: -LAND_LEVELS, down: LAND_LEVELS };

/** What the panel under the map says of a level. */
interface LevelSummary {
  heading: string;
  goals: string;
  record: string;
  save?: Recording;
}

/** The journey, a land at a time. Every land can be looked at, and levels open in turn. */
export class JourneyMapScene extends ArcadeScene {
  private readonly road: MapFrame = { bests: {}, chosen: 0 };
  private readonly picture = new Picture(this, (canvas) => this.paintMap(canvas));
  private readonly labels = [
    new Label(this, () => this.summary.heading, { fg: GOLD, bold: true, align: 'centre' }),
    new Label(this, () => this.summary.goals, { fg: INK, align: 'centre' }),
    new Label(this, () => this.summary.record, { fg: MUTED, align: 'centre' }),
  ];
  private summary: LevelSummary = { heading: '', goals: '', record: '' };
  /** A level has been played since the progress was last read. */
  private isStale = true;

  constructor(
    stage: Stage,
    private readonly context: GameContext,
    private readonly progress: JourneyProgress,
  ) {
    super(stage);
  }

  keys(): KeyRow[] {
    const step = (key: string): void => this.choose(this.road.chosen + STEPS[key]);
    const leap = (key: string): void => this.choose(key === 'home' ? 0 : furthestIn(this.road.bests));
    return [
      { keys: ['enter', 'space'], label: this.summary.save ? 'continue' : 'play', run: () => this.play() },
      { keys: ['left', 'right'], shown: '←→', label: 'level', repeats: true, run: step },
      { keys: ['up', 'down'], shown: '↑↓', label: 'land', run: step },
      { keys: ['home', 'end'], shown: 'home end', label: 'first, newest', listed: 'help', run: leap },
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    const line =
      'Choose a level and press Enter, or click it twice. Meet its goals within the moves to open the next. Fewer moves earn more stars.';
    return { title: 'The journey', lines: [line] };
  }

  override setActive(active: boolean): void {
    if (!active || !this.isStale) return;
    this.isStale = false;
    this.road.bests = this.progress.bests();
    const furthest = furthestIn(this.road.bests);
    const last = JOURNEY.indexOf(this.context.lastMode() ?? '');
    const movesOn = last < 0 || (last + 1 >= furthest && !this.road.bests[JOURNEY[furthest]]);
    this.choose(movesOn && !this.context.saved(JOURNEY[last]) ? furthest : last);
  }

  override onInput(event: InputEvent): boolean {
    if (!isClick(event)) return false;
    const { rect, road } = this;
    const marker = markerNear(rect, road.chosen, event);
    const land = landOf(road.chosen) + (event.col < rect.cols / 2 ? -1 : 1);
    if (event.row < rect.rows / 4) this.choose(clamp(land, 0, LANDS.length - 1) * LAND_LEVELS);
    else if (event.row >= rect.rows - PANEL_ROWS || marker === road.chosen) this.play();
    else this.choose(marker);
    return true;
  }

  protected override layOut(area: Rect): void {
    this.picture.place(area);
    this.labels.forEach((label, down) =>
      label.place(lineOf(inset(area, 1, 0), area.rows - PANEL_ROWS + down)),
    );
  }

  private paintMap(canvas: Canvas): void {
    const land = landOf(this.road.chosen);
    const title = `${LANDS[land]}   ★ ${starsIn(this.road.bests)}/${ALL_STARS}`;
    drawMap(canvas, this.road);
    canvas.fill(lineOf(canvas.area, 0), PAPER);
    canvas.text(canvas.cols / 2, 0, title, { fg: INK, bold: true, align: 'centre' });
    if (land > 0) canvas.text(1, 0, `◂ ${LANDS[land - 1]}`, { fg: MUTED });
    if (land + 1 < LANDS.length)
      canvas.text(canvas.cols - 1, 0, `${LANDS[land + 1]} ▸`, { fg: MUTED, align: 'right' });
  }

  private choose(place: number): void {
    this.road.chosen = clamp(place, 0, JOURNEY.length - 1);
    this.summary = { heading: '', goals: '', record: '' };
    this.stage.attempt(() => (this.summary = this.summaryOf(this.road.chosen)));
  }

  private summaryOf(place: number): LevelSummary {
    const id = JOURNEY[place];
    const level = shippedLevel(id);
    const [best, save] = [this.road.bests[id], this.context.saved(id)];
    const limits = `★★ in ${level.stars[0]} moves · ★★★ in ${level.stars[1]}`;
    return {
      heading: `Level ${place + 1}: ${level.name}${best ? `  ${starsText(best.stars)}` : ''}`,
      goals: `${describeGoals(level.goals)} in ${counted(level.moves, 'move')}`,
      record: this.whyLocked() ?? (best ? `${limits} · your best ${best.moves}` : limits),
      save: save && fits(levelRules(level), save) ? save : undefined,
    };
  }

  private whyLocked(): string | undefined {
    const { bests, chosen } = this.road;
    return chosen > furthestIn(bests) ? `Win level ${chosen} to open it` : undefined;
  }

  private play(): void {
    const { context, summary, road } = this;
    const whyLocked = this.whyLocked();
    if (whyLocked) return this.stage.toast(whyLocked);
    this.isStale = true;
    if (!summary.save || !context.resume(summary.save)) context.play(context.newSetup(JOURNEY[road.chosen]));
  }
}
