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

/** The first app has a tall card on the left; the others fill two rows beside it. */
export function layOutMenu(view: Size, count: number): MenuLayout {
  if (view.cols < 66 || view.rows < 19) return asList(view, count);
  const isLarge = view.rows >= 36;
  const gap = isLarge ? 4 : 2;
  const columns = 1 + Math.ceil((count - 1) / 2);
  const headerRows = isLarge ? 9 : view.rows >= 29 ? 7 : view.rows >= 23 ? 4 : 3;
  const footerRows = isLarge ? 4 : 2;
  const rowGap = isLarge ? 2 : 1;
  const widest = Math.floor((view.cols - 4 - gap * (columns - 1)) / columns);
  const rows = Math.min(
    Math.floor((view.rows - headerRows - footerRows - rowGap) / 2),
    Math.ceil(widest * 0.36),
  );
  const cols = Math.min(widest, Math.ceil(rows * 3.4));
  const tall = 2 * rows + rowGap;
  const all = centred(view, { cols: columns * (cols + gap) - gap, rows: headerRows + tall + footerRows });
  const top = all.row + headerRows;
  const cards = Array.from({ length: count }, (_, index): Rect => {
    if (index === 0) return { col: all.col, row: top, cols, rows: tall };
    const [across, down] = [(index - 1) % (columns - 1), Math.floor((index - 1) / (columns - 1))];
    return { col: all.col + (across + 1) * (cols + gap), row: top + down * (rows + rowGap), cols, rows };
  });
  const buttonRows = isLarge ? 3 : 1;
  return {
    header: { ...all, rows: headerRows },
    cards,
    footer: { ...all, row: top + tall + footerRows - buttonRows, rows: buttonRows },
    isList: false,
  };
}
