import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { type Rgb, WHITE } from '../../../graphics/colour.js';
import { boxOf, cellCentre, inset, type Rect, ROW } from '../../../graphics/geometry.js';
import { drawCharacter } from '../../../graphics/plain-art.js';
import { type InputEvent, isClick } from '../../../terminal/events.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import type { Point } from '../rules/level.js';
import { LEGEND } from '../rules/levels/legend.js';
import type { DraftCheck } from './rules/draft-check.js';
import type { EditorModel } from './rules/editor-model.js';
import { INKS } from './view/overlays.js';

/** Sizes of a cell in units, from the largest down. Whole ones stay sharp in blocks. */
const SCALES = [8, 6, 4, 3, 2, 1, 0.5, 0.25, 0.1, 0.05];
const STRIDE = 8;
const SKY = 0x35305c;
const COLOURS: Record<string, Rgb> = {
  '#': 0xb98a5e,
  '~': 0xbfe9ff,
  '^': 0xff7a59,
  '.': 0x7d75a8,
  ':': 0x7d75a8,
  A: 0xe0564f,
  N: 0x5b8cff,
  pickup: 0xffdc3a,
  enemy: 0xff7a59,
  boss: 0xff7a59,
  wind: 0x7d75a8,
};
const OTHER = 0xe8d9b5;
const NAMED = '@FC*&';

/** The whole level at once, cut into bands like lines of text. */
export class OverviewScene extends ArcadeScene {
  constructor(
    stage: Stage,
    private readonly model: EditorModel,
    private readonly draftCheck: () => DraftCheck,
    private readonly jumpTo: (cell: Point) => void,
  ) {
    super(stage);
  }

  /** The largest scale at which all bands fit. Each has a row of text above it. */
  private get bands(): { x: number; y: number; scale: number; columns: number; pitch: number } {
    const { width, height } = this.model.draft.level;
    const box = boxOf(inset(this.rect, 1, 0));
    const all = SCALES.map((scale) => ({
      x: box.x,
      y: box.y + ROW,
      scale,
      columns: Math.floor(box.width / scale),
      pitch: (Math.ceil((height * scale) / ROW) + 1) * ROW,
    }));
    return all.find(({ columns, pitch }) => Math.ceil(width / columns) * pitch <= box.height) ?? all.at(-1)!;
  }

  keys(): KeyRow[] {
    const move = (key: string): void => {
      const { cursor, draft } = this.model;
      const { columns } = this.bands;
      const x = cursor.x + { left: -STRIDE, right: STRIDE, up: -columns, down: columns }[key]!;
      this.jumpTo({ ...cursor, x: Math.min(x, draft.bounds.right - 1) });
    };
    return [
      { keys: ['right', 'left', 'up', 'down'], shown: '←↑↓→', label: 'move', repeats: true, run: move },
      this.stage.sharedKeys.help,
      this.closeKey('edit here', ['enter', 'space', 'escape', 'o', 'q']),
    ];
  }

  help(): Help {
    const lines = ['The whole level. Green can be reached, and ! is a problem. Click a place to edit there.'];
    return { title: 'Overview', lines };
  }

  override onInput(event: InputEvent): boolean {
    if (!isClick(event)) return false;
    const { x, y, scale, columns, pitch } = this.bands;
    const { right, top, bottom } = this.model.draft.bounds;
    const [across, down] = cellCentre(event);
    const band = Math.floor((down - y + ROW) / pitch);
    this.jumpTo({
      x: Math.min(right - 1, band * columns + Math.floor((across - x) / scale)),
      y: Math.min(bottom - 1, top + Math.floor((down - y - band * pitch) / scale)),
    });
    this.close();
    return true;
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { x, y, scale, columns, pitch } = this.bands;
    canvas.fill(area, THEME.night);
    for (let left = 0; left < this.model.draft.bounds.right; left += columns) {
      const top = y + (left / columns) * pitch;
      canvas.text(1, top / ROW - 1, `column ${left + 1}`, { fg: THEME.muted });
      this.paintBand(
        canvas.at(x, top, scale).at(-left, -this.model.draft.bounds.top).edges('dots'),
        left,
        columns,
      );
    }
  }

  private paintBand(canvas: Canvas, left: number, columns: number): void {
    const { draft, cursor } = this.model;
    const draftCheck = this.draftCheck();
    const { top, bottom, right: width } = draft.bounds;
    const right = Math.min(width, left + columns);
    const labels: [Point, string, Rgb][] = [];
    if (!canvas.plain) canvas.rect(left, top, right - left, bottom - top, SKY);
    for (let y = top; y < bottom; y++) {
      const row = draft.rows.get(y) ?? [];
      for (let x = left; x < right; x++) {
        const character = row[x] ?? ' ';
        const role = LEGEND[character]?.role ?? '';
        if (draftCheck.reachAt(x, y) && !canvas.plain) canvas.rect(x, y, 1, 1, INKS.reach, 0.22);
        if (character === ' ' || role === 'scenery') continue;
        const colour = COLOURS[character] ?? COLOURS[role] ?? OTHER;
        if (NAMED.includes(character)) labels.push([{ x, y }, character, THEME.raised]);
        else if (canvas.plain) drawCharacter(canvas, x, y, character, colour);
        else canvas.rect(x, y, 1, 1, colour);
      }
    }
    for (const { at } of draftCheck.marks) if (at) labels.push([at, '!', INKS.problem]);
    labels.push([{ x: Math.min(cursor.x, width - 1), y: Math.max(top, cursor.y) }, '+', WHITE]);
    for (const [{ x, y }, text, bg] of labels.filter(([{ x }]) => x >= left && x < right)) {
      const { col, row } = canvas.cellAt(x, y);
      const fg = bg === WHITE ? THEME.night : THEME.ink;
      canvas.text(Math.floor(col), Math.floor(row), text, { fg, bg, bold: true, marked: bg === WHITE });
    }
  }
}
