import type { GameScreen } from '../../../arcade/game.js';
import type { Ending, Round, View } from '../../../arcade/round.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Box } from '../../../graphics/geometry.js';
import { type Camera, cameraOn, follow, type ViewSize } from '../rules/camera.js';
import type { Level } from '../rules/level.js';
import type { HopState } from '../rules/rules.js';
import type { HopEvent, World } from '../rules/state.js';
import type { TimedEvent, LevelFrame } from '../view/frame.js';
import { bestViewSize, drawWorld } from '../view/world.js';
import { playEvents } from './sounds.js';

/** Events are kept for this long, which is the length of the longest animation. */
const MEMORY_TICKS = 150;
const SETTLE_TICKS = 30;

/** A level in motion: its camera, its sounds, and the events that are still being animated. */
export class WorldView implements View<HopEvent>, LevelFrame {
  readonly isPixelArt = true;
  camera: Camera;
  clock = 0;
  recent: TimedEvent[] = [];
  private movedAt = 0;
  private hasSetOff = false;
  /** How much of the level shows, and the window that this was chosen for. */
  private shown?: { window: string; size: ViewSize };

  constructor(
    protected readonly round: Round<HopState>,
    protected readonly screen: GameScreen,
    /** Where it is drawn, and how many cells a close-up shows. */
    private readonly box: () => Box,
    private readonly closeUp?: number,
  ) {
    this.camera = cameraOn(this.level, this.world);
  }

  get level(): Level {
    return this.round.state.level;
  }

  get world(): World {
    return this.round.state.world;
  }

  get ghost(): World | undefined {
    return this.round.extras.ghost?.state.world;
  }

  show(happened: HopEvent[]): void {
    // Finding the ground at the start is no landing.
    const events = happened.filter(({ type }) => this.clock > 0 || type !== 'land');
    this.recent.push(...events.map((event) => ({ at: this.clock + 1, ...event })));
    playEvents(this.screen.sound, events);
    if (events.some(({ type }) => type === 'respawn')) this.camera = cameraOn(this.level, this.world);
  }

  advance(): void {
    const { level, world } = this;
    const at = ++this.clock;
    if (at - this.recent[0]?.at > MEMORY_TICKS)
      this.recent = this.recent.filter((event) => at - event.at <= MEMORY_TICKS);
    if (this.round.match.isOver) return;
    this.camera = follow(this.camera, level, world);
    const { vx, vy, grounded, reload } = world.hero;
    this.hasSetOff ||= vx !== 0 || vy < 0;
    if (vx !== 0 || !grounded || reload > 0 || this.recent.at(-1)?.at === at) this.movedAt = at;
  }

  draw(canvas: Canvas): void {
    this.drawLevel(canvas);
  }

  /** Returns the canvas in the level's cells. */
  protected drawLevel(canvas: Canvas): Canvas {
    const box = this.box();
    const window = `${box.width} ${box.height} ${canvas.plain}`;
    // Each resolution has a view that suits it best, but a zoom in mid-run would spoil a jump.
    if (!this.hasSetOff || this.shown?.window !== window)
      this.shown = { window, size: bestViewSize(canvas, box, this.level, this.closeUp) };
    return drawWorld(canvas, box, this, this.closeUp, this.shown.size);
  }

  /** Stops asking for frames once nothing has happened to the hero for a while. */
  nextFrameIn(): number | undefined {
    return this.clock - this.movedAt > SETTLE_TICKS ? undefined : 0;
  }

  ending(): Ending | undefined {
    return undefined;
  }
}
