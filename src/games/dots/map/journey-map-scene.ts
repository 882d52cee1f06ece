import type { GameContext } from '../../../arcade/game.js';
import type { Round } from '../../../arcade/round.js';
import { fits } from '../../../arcade/rules/match.js';
import type { Recording } from '../../../arcade/rules/rules.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { clamp } from '../../../core/easing.js';
import { orElse } from '../../../core/failure.js';
import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { type InputEvent, isClick } from '../../../terminal/events.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import type { GeneratedLevels } from '../generated-levels.js';
import { JOURNEY, LAND_LEVELS, landName, landOf, levelId, placeOf } from '../journey.js';
import { levelOfText, sharedRules, shippedLevel } from '../levels.js';
import { furthestIn, type JourneyProgress, levelsReachedIn, starsIn } from '../progress.js';
import { MOST_STARS, type Level } from '../rules/journey/level.js';
import { GOLD, INK, MUTED, PAPER } from '../view/palette.js';
import { describeGoals, levelHeading, starsText } from '../words.js';
import { drawMap, type MapFrame, PANEL_ROWS, markerNear } from './map-view.js';

const STEPS: Record<string, number> = { left: -1, right: 1, up: -LAND_LEVELS, down: LAND_LEVELS };

/** What the panel under the map says of a level. */
interface LevelSummary {
  heading: string;
  goals: string;
  record: string;
  save?: Recording;
}

interface MapParts {
  context: GameContext;
  progress: JourneyProgress;
  generated: GeneratedLevels;
  openLooks(): void;
}

/** The journey, a land at a time. Levels open in turn, and the map shows one land more than was reached. */
export class JourneyMapScene extends ArcadeScene {
  private readonly road: MapFrame = { bests: {}, chosen: 0 };
  private readonly picture = new Picture(this, (canvas) => this.paintMap(canvas));
  private readonly labels = [
    new Label(this, () => this.summary.heading, { fg: GOLD, bold: true, align: 'centre' }),
    new Label(this, () => this.summary.goals, { fg: INK, align: 'centre' }),
    new Label(this, () => this.summary.record, { fg: MUTED, align: 'centre' }),
  ];
  private summary: LevelSummary = { heading: '', goals: '', record: '' };
  /** The last round that had been played when the progress was read. */
  private readAfter: Round | undefined | 'never' = 'never';
  private stopGenerating?: () => void;

  constructor(
    stage: Stage,
    private readonly parts: MapParts,
  ) {
    super(stage);
    this.onClose(() => this.stopGenerating?.());
  }

  keys(): KeyRow[] {
    const step = (key: string): void => this.choose(this.road.chosen + STEPS[key]);
    const leap = (key: string): void => this.choose(key === 'home' ? 0 : furthestIn(this.road.bests));
    return [
      { keys: ['enter', 'space'], label: this.summary.save ? 'continue' : 'play', run: () => this.play() },
      { keys: ['left', 'right'], shown: '←→', label: 'level', repeats: true, run: step },
      { keys: ['up', 'down'], shown: '↑↓', label: 'land', run: step },
      { keys: ['home', 'end'], shown: 'home end', label: 'first, newest', listed: 'help', run: leap },
      { keys: ['l'], label: 'looks', run: this.parts.openLooks },
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    const line =
      'Choose a level and press Enter, or click it twice. Meet its goals within the moves to open the next. Fewer moves earn more stars, and a win with help earns one. The road has no end.';
    return { title: 'The journey', lines: [line] };
  }

  override setActive(active: boolean): void {
    const { context, progress } = this.parts;
    if (!active) return this.stopGenerating?.();
    if (this.readAfter === context.round) return this.choose(this.road.chosen);
    this.readAfter = context.round;
    this.road.bests = progress.bests();
    const furthest = furthestIn(this.road.bests);
    const last = placeOf(context.lastMode() ?? '');
    const movesOn = last === undefined || (last + 1 >= furthest && !context.saved(levelId(last)));
    this.choose(movesOn ? furthest : last);
  }

  override onInput(event: InputEvent): boolean {
    if (!isClick(event)) return false;
    const { rect, road } = this;
    const marker = markerNear(rect, road.chosen, event);
    const land = landOf(road.chosen) + (event.col < rect.cols / 2 ? -1 : 1);
    if (event.row < rect.rows / 4) this.choose(clamp(land, 0, this.lastLand) * LAND_LEVELS);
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

  private get lastLand(): number {
    return landOf(levelsReachedIn(this.road.bests));
  }

  private paintMap(canvas: Canvas): void {
    const land = landOf(this.road.chosen);
    const { bests } = this.road;
    const title = `${landName(land)}   ★ ${starsIn(bests)}/${levelsReachedIn(bests) * MOST_STARS}`;
    drawMap(canvas, this.road);
    canvas.fill(lineOf(canvas.area, 0), PAPER);
    canvas.text(canvas.cols / 2, 0, title, { fg: INK, bold: true, align: 'centre' });
    if (land > 0) canvas.text(1, 0, `◂ ${landName(land - 1)}`, { fg: MUTED });
    if (land < this.lastLand)
      canvas.text(canvas.cols - 1, 0, `${landName(land + 1)} ▸`, { fg: MUTED, align: 'right' });
  }

  private choose(wanted: number): void {
    const { context, generated } = this.parts;
    const place = (this.road.chosen = clamp(wanted, 0, (this.lastLand + 1) * LAND_LEVELS - 1));
    const setup = { mode: levelId(place), seed: '' };
    const describe = (level: Level): void => void Object.assign(this.summary, this.describe(level, place));
    this.stopGenerating?.();
    this.summary = {
      heading: `Level ${place + 1}`,
      goals: '',
      record: this.whyLocked() ?? '',
      save: this.saveOf(setup.mode),
    };
    const known = generated.known(setup);
    if (place < JOURNEY.length) this.stage.attempt(() => describe(shippedLevel(setup.mode)));
    else if (known !== undefined) describe(levelOfText(known));
    else
      this.stopGenerating = context.inSlices(generated.generate(setup), (text) =>
        describe(levelOfText(text)),
      );
  }

  private saveOf(id: string): Recording | undefined {
    const save = this.parts.context.saved(id);
    return save && orElse(() => fits(sharedRules(save.setup, save.fingerprint), save)) ? save : undefined;
  }

  private describe(level: Level, place: number): LevelSummary {
    const best = this.road.bests[levelId(place)];
    const limits = `★★ in ${level.stars[0]} moves · ★★★ in ${level.stars[1]}`;
    const own = best?.moves === undefined ? 'won with help' : `your best ${best.moves}`;
    return {
      heading: `${levelHeading(level.name, place)}${best ? `  ${starsText(best.stars)}` : ''}`,
      goals: `${describeGoals(level.goals)} in ${counted(level.moves, 'move')}`,
      record: this.whyLocked() ?? (best ? `${limits} · ${own}` : limits),
    };
  }

  private whyLocked(): string | undefined {
    const { bests, chosen } = this.road;
    return chosen > furthestIn(bests) ? `Win level ${chosen} to open it` : undefined;
  }

  private play(): void {
    const {
      parts: { context },
      summary,
      road,
    } = this;
    const whyLocked = this.whyLocked();
    if (whyLocked) return this.stage.toast(whyLocked);
    if (!summary.save || !context.resume(summary.save)) context.play(context.newSetup(levelId(road.chosen)));
  }
}
