import type { GameContext } from '../../../arcade/game.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, lineOf, type Rect } from '../../../graphics/geometry.js';
import type { Button } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import { drawHighlight } from '../../../ui/panel.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { type Outfit, OUTFITS } from '../art/outfits.js';
import { wearOutfit, wornOutfit } from '../outfits.js';
import { drawFigure } from '../view/figures.js';
import { drawStillScene } from '../view/still-scene.js';

const LABEL_ROWS = 3;
/** In level cells: how high the outfit under the cursor jumps. */
const JUMP = 1.5;

/** Pip in every outfit, side by side. One that is not open yet is faint, over the stars that it takes. */
export class WardrobeScene extends ArcadeScene {
  private readonly picture = new Picture(this, (canvas, area) => this.paintRow(canvas, area));
  private readonly buttons: ButtonGroup;
  private readonly worn: Outfit;

  constructor(
    stage: Stage,
    private readonly files: Pick<GameContext, 'store'>,
    private readonly stars: number,
  ) {
    super(stage, { toastsAtTop: true });
    this.worn = wornOutfit(files);
    this.buttons = new ButtonGroup(
      this,
      OUTFITS.map((outfit) => ({ label: outfit.name, run: () => this.wear(outfit) })),
      {
        arrange: (area, { length }) => {
          const edge = (place: number): number => area.col + Math.round((place * area.cols) / length);
          return OUTFITS.map((_, place) => ({
            ...area,
            col: edge(place),
            cols: edge(place + 1) - edge(place),
          }));
        },
        face: (canvas, area, button) => this.paintLabel(canvas, area, button),
      },
    );
  }

  keys(): KeyRow[] {
    return [...this.focusKeys('wear', '←→'), this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'Outfits',
      lines: ['Stars open outfits for Pip, and are not spent. An outfit changes nothing in play.'],
    };
  }

  override setActive(active: boolean): void {
    if (active) this.buttons.all[OUTFITS.indexOf(this.worn)].focus();
  }

  protected override layOut(area: Rect): void {
    this.picture.place(area);
    this.buttons.place(lineOf(area, 1, area.rows - 1));
  }

  private wear(outfit: Outfit): void {
    const lacking = outfit.stars - this.stars;
    if (lacking > 0) return this.stage.toast(`Find ${counted(lacking, 'more star')} to wear this.`);
    wearOutfit(this.files, outfit);
    this.stage.sound.play('pickup');
    this.close();
  }

  private paintRow(canvas: Canvas, area: Rect): void {
    canvas.fill(area, THEME.paper);
    const box = boxOf(lineOf(area, 1, area.rows - 1 - LABEL_ROWS));
    drawStillScene(canvas, box, { world: 1, cells: 13 }, (scene, middle, floor) =>
      OUTFITS.forEach(({ figure, stars }, place) => {
        const [isOpen, isLit] = [stars <= this.stars, this.buttons.all[place].isLit];
        const at = { x: ((2 * place + 1) * middle) / OUTFITS.length, y: floor - (isLit ? JUMP : 0) };
        drawFigure(scene, figure, at, {
          pose: isLit && isOpen ? 'cheer' : 'stand',
          alpha: isOpen ? 1 : 0.45,
        });
      }),
    );
    canvas.text(area.cols / 2, 0, 'Outfits', { fg: THEME.ink, bold: true, align: 'centre' });
    canvas.text(area.cols - 1, 0, `★ ${this.stars}`, { fg: THEME.accent, align: 'right' });
  }

  private paintLabel(canvas: Canvas, area: Rect, button: Button): void {
    const outfit = OUTFITS[this.buttons.children.indexOf(button)];
    const isOpen = outfit.stars <= this.stars;
    const [middle, row] = [area.col + area.cols / 2, area.row + area.rows - LABEL_ROWS + 1];
    const note = outfit === this.worn ? 'worn' : isOpen ? '' : `★ ${outfit.stars}`;
    if (button.isLit) drawHighlight(canvas, { ...area, row, rows: 1 }, THEME.accent, true);
    const fg = button.isLit ? THEME.paper : isOpen ? THEME.ink : THEME.muted;
    canvas.text(middle, row, outfit.name, { fg, bold: true, align: 'centre' });
    canvas.text(middle, row + 1, note, { fg: isOpen ? THEME.muted : THEME.accent, align: 'centre' });
  }
}
