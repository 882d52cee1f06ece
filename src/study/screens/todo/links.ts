import { textWidth } from '../../../graphics/text.js';
import type { Button, ButtonOptions } from '../../../ui/elements/button.js';
import type { Arrangement } from '../../../ui/elements/button-group.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS } from '../style.js';

/** Arranges buttons from the left, each as wide as its label and the padding, and leaves out those that do not fit. */
export const inLine =
  (padding: number, gap: number): Arrangement =>
  (area, labels) => {
    let end = area.col - gap;
    return labels
      .map((label) => textWidth(label) + padding)
      .map((cols) => ({ ...area, col: (end += cols + gap) - cols, cols }))
      .filter(({ col, cols }) => col + cols <= area.col + area.cols);
  };

export const inkOf = ({ isLit }: Button): { fg: number } => ({
  fg: isLit ? THEME.accent : CAFE_COLOURS.faint,
});

/** Makes buttons look like faint words. If a word begins with its key, that letter is underlined. */
export const AS_LINKS: ButtonOptions & { arrange: Arrangement } = {
  takesFocus: false,
  isSilent: true,
  arrange: inLine(0, 2),
  face(canvas, { col, row }, button) {
    const { label, key } = button.command;
    canvas.text(col, row, label, inkOf(button));
    if (key && label.startsWith(key)) canvas.text(col, row, key, { ...inkOf(button), underline: true });
  },
};
