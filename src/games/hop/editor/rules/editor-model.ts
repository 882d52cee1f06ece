import { clamp } from '../../../../core/easing.js';
import type { Area, Point } from '../../rules/level.js';
import { LIMITS } from '../../rules/levels/source.js';
import { type Brush, FIRST_BRUSHES } from './brushes.js';
import { characterAt, type Draft, draftOf } from './draft.js';
import { copy, deleteColumns, erase, filled, insertColumns, paint } from './edits.js';
import { UndoHistory } from './undo-history.js';
import { areaBetween, cellsIn, flood, holds, line } from './shapes.js';
import { type Cell, type LevelDocument, textOf } from './document.js';

export const TOOLS = ['draw', 'line', 'box', 'fill', 'select'] as const;
export type Tool = (typeof TOOLS)[number];

/** How far the cursor may go beyond the level. */
const MARGIN = { right: 60, above: 24, below: 6 };

interface Clip {
  cells: Cell[];
  area: Area;
  /** The cell that follows the cursor. */
  grip: Point;
}

/** An edit that has begun, and shows as it would be if it ended at the cursor. */
interface Gesture {
  from: Point;
  /** Where the cursor has been since. */
  path: Point[];
  /** What is being moved or pasted, and the document that it is put down on. */
  load?: Clip & { onto: LevelDocument };
}

/** The editor's state: the document, the cursor, the tool, the selection and the undo history. */
export class EditorModel {
  cursor: Point;
  tool: Tool = 'draw';
  brush: Brush = FIRST_BRUSHES[0];
  selection?: Area;
  gesture?: Gesture;
  /** `draft` is the document as it stands. `shown` also has the edit that is under way. */
  draft: Draft;
  shown: Draft;
  private clipboard?: Clip;
  private readonly history: UndoHistory<{ doc: LevelDocument; cursor: Point }>;

  constructor(doc: LevelDocument) {
    this.shown = this.draft = draftOf(doc);
    const { start } = this.draft.level;
    this.cursor = { x: Math.max(0, Math.floor(start.x)), y: this.draft.bounds.top + start.y - 1 };
    this.history = new UndoHistory({ doc, cursor: this.cursor });
  }

  get doc(): LevelDocument {
    return this.draft.doc;
  }

  /** What copying, moving and erasing work on. */
  get target(): Area {
    return this.selection ?? areaBetween(this.cursor, this.cursor);
  }

  get canPaste(): boolean {
    return this.clipboard !== undefined;
  }

  /** Whether an edit needs a second cell, so that a key begins it and another ends it. */
  get takesTwoPresses(): boolean {
    if (this.tool === 'select') return true;
    const { cursor, brush, tool } = this;
    return brush.whole ? brush.whole(cursor, cursor).length > 1 : tool === 'line' || tool === 'box';
  }

  moveTo({ x, y }: Point): void {
    const { top, bottom } = this.draft.bounds;
    // What is being painted counts, so that a floor of any length is one stroke.
    const { right } = this.shown.bounds;
    const from = this.cursor;
    this.cursor = {
      x: clamp(x, 0, Math.min(right + MARGIN.right, LIMITS.columns - 1)),
      y: clamp(y, top - MARGIN.above, bottom + MARGIN.below),
    };
    if (!this.gesture || (from.x === this.cursor.x && from.y === this.cursor.y)) return;
    this.gesture.path.push(...line(from, this.cursor));
    this.preview();
  }

  /** Begins an edit at the cursor. Inside the selection, that picks it up. */
  press(): void {
    if (this.gesture) return;
    if (this.tool === 'select' && this.selection && holds(this.selection, this.cursor)) return this.pickUp();
    this.selection = undefined;
    this.begin();
  }

  release(): void {
    const { gesture, cursor } = this;
    if (!gesture) return;
    const isClick = gesture.from.x === cursor.x && gesture.from.y === cursor.y;
    this.gesture = undefined;
    if (isClick && !gesture.load) this.selection = undefined;
    this.commit(this.shown.doc);
  }

  /** Gives up the gesture and the selection. */
  cancel(): void {
    this.gesture = this.selection = undefined;
    this.shown = this.draft;
  }

  use(tool: Tool): void {
    this.cancel();
    this.tool = tool;
  }

  take(brush: Brush): void {
    this.use(this.tool === 'select' ? 'draw' : this.tool);
    this.brush = brush;
  }

  copy(): void {
    this.clipboard = this.clip();
  }

  pickUp(): void {
    this.begin({ ...this.clip(), onto: erase(this.doc, this.target) });
  }

  paste(): void {
    if (this.clipboard) this.begin({ ...this.clipboard, onto: this.doc });
  }

  erase(): void {
    this.change(erase(this.doc, this.target));
  }

  insertColumns(): void {
    const { left, right } = this.target;
    this.change(insertColumns(this.doc, left, right - left));
  }

  deleteColumns(): void {
    const { left, right } = this.target;
    this.change(deleteColumns(this.doc, left, right - left));
    this.moveTo({ ...this.cursor, x: left });
  }

  /** Replaces the document, as one step that can be undone. */
  change(doc: LevelDocument): void {
    this.cancel();
    this.commit(doc);
  }

  /** Undoes or redoes, and takes the cursor to where that edit was made. False if there is nothing to. */
  step(by: -1 | 1): boolean {
    const { history } = this;
    const left = history.present;
    this.cancel();
    if (!history.step(by)) return false;
    this.shown = this.draft = draftOf(history.present.doc);
    this.moveTo((by < 0 ? left : history.present).cursor);
    return true;
  }

  private commit(doc: LevelDocument): void {
    if (textOf(doc) !== textOf(this.doc)) {
      this.history.add({ doc, cursor: this.cursor });
      this.draft = draftOf(doc);
    }
    this.shown = this.draft;
  }

  private clip(): Clip {
    const { target: area, cursor } = this;
    const grip = holds(area, cursor) ? cursor : { x: area.left, y: area.bottom - 1 };
    return { cells: copy(this.doc, area), area, grip };
  }

  private begin(load?: Gesture['load']): void {
    this.gesture = { from: this.cursor, path: [this.cursor], load };
    this.preview();
  }

  private preview(): void {
    const { cursor, gesture } = this;
    const { from, load } = gesture!;
    if (load) {
      const [dx, dy] = [Math.max(cursor.x - load.grip.x, -load.area.left), cursor.y - load.grip.y];
      const { left, right, top, bottom } = load.area;
      const cells = load.cells.map((cell) => ({ ...cell, x: cell.x + dx, y: cell.y + dy }));
      const isHome = dx === 0 && dy === 0 && load.onto !== this.doc;
      this.shown = isHome ? this.draft : draftOf(paint(load.onto, cells), true);
      this.selection = { left: left + dx, right: right + dx, top: top + dy, bottom: bottom + dy };
    } else if (this.tool === 'select') this.selection = areaBetween(from, cursor);
    else this.shown = draftOf(paint(this.doc, this.stroke(gesture!)), true);
  }

  private stroke({ from, path }: Gesture): Cell[] {
    const { cursor, brush, draft, tool } = this;
    if (brush.whole) return brush.whole(from, cursor);
    if (tool === 'line') return filled(line(from, cursor), brush.character);
    if (tool === 'box') return filled(cellsIn(areaBetween(from, cursor)), brush.character);
    if (tool === 'draw') return filled(path, brush.character);
    const kindAt = (at: Point): string => characterAt(draft, at).replace('X', 'x');
    return filled(flood(from, draft.bounds, kindAt), brush.character);
  }
}
