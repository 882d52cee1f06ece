import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, type Rect, ROW } from '../../../graphics/geometry.js';
import type { MouseEvent } from '../../../terminal/events.js';
import { Element } from '../../../ui/elements/element.js';
import { SMALLEST_VIEW } from '../rules/camera.js';
import type { Area, Point } from '../rules/level.js';
import { drawLevel, levelUnit, viewSize } from '../view/world.js';
import { arcsFrom, type TrailPoint } from './rules/trajectories.js';
import { areaBetween } from './rules/shapes.js';
import type { DraftCheck } from './rules/draft-check.js';
import type { EditorModel } from './rules/editor-model.js';
import {
  drawFloors,
  drawGuides,
  drawMarks,
  drawPath,
  drawUnreached,
  INKS,
  styleOf,
} from './view/overlays.js';
import { stillFrameOf } from './view/still-frame.js';

/** Cells kept in sight beside a cursor that keys move. */
const MARGIN = { x: 4, y: 2 };
const WHEEL_CELLS = 4;

/** The level under the cursor, with what the editor lays over it. The mouse paints here. */
export class LevelPane extends Element {
  showsArcs = false;
  showsReach = true;
  isZoomedOut = false;
  /** The last run, in the document's cells. */
  trail: TrailPoint[] = [];
  /** The old marks of unreached floors stay until the new are ready, or they would flash at every edit. */
  private explored?: DraftCheck;
  private corner?: Point;
  /** In cells. It depends on the canvas, so it is as the last frame had it. */
  private size = SMALLEST_VIEW;
  private isMouseLed = false;

  constructor(
    parent: Element,
    private readonly model: EditorModel,
    private readonly draftCheck: () => DraftCheck,
    private readonly onRelease: () => void,
  ) {
    super(parent, { clickable: true });
  }

  get seen(): Area {
    const { x, y } = this.corner ?? this.model.cursor;
    return { left: x, right: x + this.size.columns, top: y, bottom: y + this.size.rows };
  }

  moveCursor(dx: number, dy: number): void {
    const { x, y } = this.model.cursor;
    this.isMouseLed = false;
    this.model.moveTo({ x: x + dx, y: y + dy });
  }

  /** Takes the cursor somewhere, and puts that in the middle. */
  jumpTo(cell: Point): void {
    this.model.moveTo(cell);
    this.corner = undefined;
  }

  /** Moves the view, and the cursor with it. */
  pan(dx: number, dy: number): void {
    const { x, y } = this.model.cursor;
    const { left, top } = this.seen;
    this.isMouseLed = true;
    this.corner = { x: Math.max(0, left + dx), y: top + dy };
    this.model.moveTo({ x: x + dx, y: y + dy });
  }

  override onMouse(event: MouseEvent): boolean {
    const { model } = this;
    const { action } = event;
    if (action.startsWith('wheel')) this.pan(action === 'wheel-up' ? -WHEEL_CELLS : WHEEL_CELLS, 0);
    else if (action === 'release') {
      if (this.screen.pressed === this) this.onRelease();
    } else if (action !== 'hover' || model.gesture?.load) {
      this.isMouseLed = true;
      model.moveTo(this.cellUnder(event));
      if (action === 'press') model.press();
    }
    return true;
  }

  protected override paint(screen: Canvas, area: Rect): void {
    const { shown, draft, cursor, selection } = this.model;
    const box = boxOf(area);
    const usual = levelUnit(screen, box, shown.level);
    const unit = this.isZoomedOut ? Math.max(screen.isBlocks || screen.plain ? ROW : 0, usual / 2) : usual;
    this.size = viewSize(screen, box, unit);
    const { x, y } = (this.corner = this.cornerForCursor());
    const { top } = shown.bounds;
    const still = stillFrameOf(shown.level, { ...this.seen, bottom: this.seen.bottom - top });
    const canvas = drawLevel(screen, box, still, this.size, { x, y: y - top }).at(0, -top);
    screen.clip(box, () => {
      const draftCheck = this.draftCheck();
      if (draftCheck.hasExplored) this.explored = draftCheck;
      if (this.showsReach && this.explored) drawUnreached(canvas, this.explored);
      if (this.showsReach) drawFloors(canvas, draftCheck);
      drawGuides(canvas, shown);
      drawPath(canvas, this.trail, INKS.trail);
      const arcs = this.showsArcs ? arcsFrom(shown.level, { x: cursor.x, y: cursor.y - top }) : [];
      for (const arc of arcs) drawPath(canvas.at(0, top), arc, INKS.arc);
      if (draftCheck.draft === draft) drawMarks(canvas, draftCheck.marks);
      const { outline } = styleOf(canvas);
      if (selection) outline(canvas, selection, INKS.select);
      outline(canvas, areaBetween(cursor, cursor), INKS.cursor);
    });
  }

  /** A drag past an edge goes one cell further, which scrolls. */
  private cellUnder({ col, row, fine = { col: col + 0.5, row: row + 0.5 } }: MouseEvent): Point {
    const { rect, seen, size } = this;
    const across = clamp(((fine.col - rect.col) / rect.cols) * size.columns, -1, size.columns + 1);
    const down = clamp(((fine.row - rect.row) / rect.rows) * size.rows, -1, size.rows + 1);
    return { x: Math.floor(seen.left + across), y: Math.floor(seen.top + down) };
  }

  /** The view moves as little as keeps the cursor in it, and shows nothing under the level unless the cursor is there. */
  private cornerForCursor(): Point {
    const { cursor, draft } = this.model;
    const round = this.isMouseLed ? Math.ceil : Math.floor;
    const [columns, rows] = [round(this.size.columns), round(this.size.rows)];
    const margin = this.isMouseLed ? { x: 0, y: 0 } : MARGIN;
    const { x, y } = this.corner ?? { x: cursor.x - (columns >> 1), y: cursor.y - (rows >> 1) };
    const lowest = Math.max(draft.bounds.bottom, cursor.y + 1) - Math.floor(this.size.rows);
    return {
      x: Math.max(0, clamp(x, cursor.x + 1 + margin.x - columns, cursor.x - margin.x)),
      y: Math.min(lowest, clamp(y, cursor.y + 1 + margin.y - rows, cursor.y - margin.y)),
    };
  }
}
