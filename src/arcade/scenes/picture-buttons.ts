import type { Canvas } from '../../graphics/canvas.js';
import { mix, WHITE } from '../../graphics/colour.js';
import { boxOf, contains, grown, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import type { InputEvent } from '../../terminal/events.js';
import type { Button } from '../../ui/elements/button.js';
import { ButtonGroup, type Arrangement } from '../../ui/elements/button-group.js';
import type { Element } from '../../ui/elements/element.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawFrame } from '../../ui/panel.js';
import type { Colours } from '../../ui/theme.js';
import type { PictureCommand } from '../round.js';

/** A card with its label in its bottom edge. The one in focus has a bold edge, and marks around its label. */
function paintCard(
  canvas: Canvas,
  area: Rect,
  { command, isLit }: Button,
  { paper, ink, accent }: Colours,
): void {
  const edge = isLit ? accent : mix(paper, ink, 0.16);
  const face = boxOf(lineOf(area, 0, area.rows - 1));
  canvas.eraseText(area);
  if (canvas.plain) {
    canvas.fill(area, paper);
    drawFrame(canvas, area, isLit ? accent : ink, isLit);
  } else {
    const rim = canvas.isBlocks ? 2 : isLit ? 1.4 : 0.7;
    canvas.roundBlock(boxOf(area), 3, edge);
    canvas.roundBlock({ ...grown(face, -rim), height: face.height - rim }, 3 - rim, WHITE);
  }
  (command as PictureCommand).draw(
    canvas,
    canvas.plain ? boxOf(inset(area, 1, 1)) : { ...grown(face, -3), height: face.height - 4 },
  );
  const label = truncate(command.label, area.cols - 2);
  const text = isLit && label.length + 4 <= area.cols ? `▸ ${label}` : label;
  canvas.text(area.col + area.cols / 2, area.row + area.rows - 1, text, {
    fg: isLit && !canvas.plain ? WHITE : ink,
    bold: true,
    marked: isLit,
    align: 'centre',
  });
}

/** Buttons for a child who cannot read: large pictures, which say their names when pointed at or moved to. */
export class PictureButtons extends ButtonGroup {
  private pointedAt?: Button;

  constructor(
    parent: Element,
    pictures: () => readonly PictureCommand[],
    colours: Colours,
    arrange: Arrangement,
  ) {
    super(parent, pictures, {
      arrange,
      face: (canvas, area, button) => paintCard(canvas, area, button, colours),
    });
  }

  /** For the scene's `captureInput`. It keeps no event from the buttons. */
  notice(event: InputEvent): false {
    if (event.type !== 'mouse' || event.action !== 'hover' || this.hidden) return false;
    const under = this.all.find(({ rect, hidden }) => !hidden && contains(rect, event));
    if (under !== this.pointedAt) (under?.command as PictureCommand | undefined)?.say();
    this.pointedAt = under;
    return false;
  }

  /** The row of a key table that moves the focus, so that it also says where the focus has come. */
  speaking(move: KeyRow): KeyRow {
    const run = (key: string): void => {
      move.run!(key);
      (this.all.find(({ focused }) => focused)?.command as PictureCommand | undefined)?.say();
    };
    return { ...move, run };
  }
}
