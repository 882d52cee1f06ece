import { centred, type Rect, type Size } from '../graphics/geometry.js';

interface MenuLayout {
  header: Rect;
  cards: Rect[];
  footer: Rect;
  /** Too small for pictures: the cards are plain buttons. */
  isList: boolean;
}

function asList(view: Size, count: number): MenuLayout {
  const area = centred(view, { cols: Math.min(view.cols, 30), rows: Math.min(view.rows, count + 4) });
  const hasHeader = area.rows === count + 4;
  const top = area.row + (hasHeader ? 2 : 0);
  return {
    header: { ...area, rows: hasHeader ? 1 : 0 },
    cards: Array.from({ length: count }, (_, index) => ({ ...area, row: top + index, rows: 1 })),
    footer: { ...area, row: top + count + (hasHeader ? 1 : 0), rows: 1 },
    isList: true,
  };
}

/** The cards fill two rows. Of an odd number, the first is a tall card on the left. */
export function layOutMenu(view: Size, count: number): MenuLayout {
  if (view.cols < 66 || view.rows < 19) return asList(view, count);
  const isLarge = view.rows >= 36;
  const gap = isLarge ? 4 : 2;
  const columns = Math.ceil(count / 2);
  const tallCards = count % 2;
  const headerRows = isLarge ? 9 : view.rows >= 29 ? 7 : view.rows >= 23 ? 4 : 3;
  const footerRows = isLarge ? 4 : 2;
  const rowGap = isLarge ? 2 : 1;
  const widest = Math.floor((view.cols - 4 - gap * (columns - 1)) / columns);
  const rows = Math.min(
    Math.floor((view.rows - headerRows - footerRows - rowGap) / 2),
    Math.ceil(widest * 0.36),
  );
  // Two columns must still span the row of buttons.
  const cols = Math.min(widest, Math.max(Math.ceil(rows * 3.4), tallCards ? 0 : 32));
  const tall = 2 * rows + rowGap;
  const all = centred(view, { cols: columns * (cols + gap) - gap, rows: headerRows + tall + footerRows });
  const top = all.row + headerRows;
  const cards = Array.from({ length: count }, (_, index): Rect => {
    if (index < tallCards) return { col: all.col, row: top, cols, rows: tall };
    const [place, perRow] = [index - tallCards, columns - tallCards];
    const [across, down] = [tallCards + (place % perRow), Math.floor(place / perRow)];
    return { col: all.col + across * (cols + gap), row: top + down * (rows + rowGap), cols, rows };
  });
  const buttonRows = isLarge ? 3 : 1;
  return {
    header: { ...all, rows: headerRows },
    cards,
    footer: { ...all, row: top + tall + footerRows - buttonRows, rows: buttonRows },
    isList: false,
  };
}
