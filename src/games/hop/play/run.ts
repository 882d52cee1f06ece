import { FixedStep } from '../../../arcade/fixed-step.js';
import type { Box } from '../../../graphics/geometry.js';
import type { KeyEvent } from '../../../terminal/events.js';
import type { Stage } from '../../../ui/stage.js';
import { Pad } from '../controls/pad.js';
import { TICKS_PER_SECOND } from '../rules/feel.js';
import type { Level } from '../rules/level.js';
import { routePlayer } from '../rules/routes/replay.js';
import type { HopAction, Route, World } from '../rules/state.js';
import { step } from '../rules/step.js';
import { createWorld } from '../rules/world.js';
import { type Camera, cameraOn, follow } from '../view/camera.js';
import type { Happening, LevelFrame } from '../view/frame.js';
import { levelUnit } from '../view/world.js';
import { playEvents } from './sounds.js';

/** A route to play in place of the keys. The world stops at its last tick. */
export interface Script {
  route: Route;
  ticks: number;
}

/** No effect lasts longer. */
const MEMORY_TICKS = 150;
const SETTLE_TICKS = 30;

/** A level in motion: steps its rules by the clock, and keeps what drawing needs. */
export class Run implements LevelFrame {
  readonly pad: Pad;
  /** Every action so far. */
  readonly route: Route = [];
  readonly ghost?: World;
  camera: Camera;
  clock = 0;
  recent: Happening[] = [];
  private readonly steps = new FixedStep(1000 / TICKS_PER_SECOND);
  private readonly scripted?: (tick: number) => HopAction[];
  private readonly haunting?: (tick: number) => HopAction[];
  /** A tick was taken early, and the clock has yet to catch up with it. */
  private isAhead = false;
  private movedAt = 0;

  constructor(
    readonly level: Level,
    readonly world: World,
    private readonly stage: Stage,
    /** Where it is drawn. */
    private readonly box: () => Box,
    private readonly options: { script?: Script; ghost?: Route } = {},
  ) {
    this.pad = new Pad(stage);
    this.camera = cameraOn(level, world, this.rows());
    this.scripted = options.script && routePlayer(options.script.route);
    this.haunting = options.ghost && routePlayer(options.ghost);
    this.ghost = options.ghost && createWorld(level);
  }

  get isOver(): boolean {
    const { status, tick } = this.world;
    return status === 'won' || status === 'lost' || tick >= (this.options.script?.ticks ?? Infinity);
  }

  /** Whether the hero has been left alone for long enough that all has come to rest. */
  get isStill(): boolean {
    return this.clock - this.movedAt > SETTLE_TICKS && !this.pad.hasNews;
  }

  /** A key takes the next tick at once, so that the very next frame shows it. */
  handle(event: KeyEvent): boolean {
    if (this.scripted || !this.pad.handle(event)) return false;
    if (this.pad.hasNews && !this.isAhead) {
      this.isAhead = true;
      this.tick();
    }
    return true;
  }

  advance(time: number): void {
    for (let due = this.steps.due(time); due > 0; due--) {
      if (this.isAhead) this.isAhead = false;
      else this.tick();
    }
  }

  private rows(): number {
    const box = this.box();
    return box.height / levelUnit(this.level, box, this.stage.look.plain);
  }

  private tick(): void {
    const { level, world, ghost } = this;
    const at = ++this.clock;
    if (this.recent.length > 0 && at - this.recent[0].at > MEMORY_TICKS)
      this.recent = this.recent.filter((event) => at - event.at <= MEMORY_TICKS);
    if (this.isOver) return;
    const actions = this.scripted?.(world.tick) ?? this.pad.take(world.hero);
    for (const action of actions) this.route.push([world.tick, action]);
    if (ghost) step(level, ghost, this.haunting!(ghost.tick));
    // Finding the ground at the start is no landing.
    const events = step(level, world, actions).filter(({ type }) => at > 1 || type !== 'land');
    this.recent.push(...events.map((event) => ({ ...event, at })));
    if (events.length > 0 || actions.length > 0 || world.hero.vx !== 0 || !world.hero.grounded)
      this.movedAt = at;
    playEvents(this.stage.sound, events);
    if (events.some(({ type }) => type === 'respawn')) this.camera = cameraOn(level, world, this.rows());
    else follow(this.camera, level, world, this.rows());
  }
}
