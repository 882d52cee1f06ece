import { daysBetween, dayText } from '../../../core/calendar.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { CAFE_COLOURS } from '../style.js';

const { cream, faint, panel } = CAFE_COLOURS;

/** Such as `Fri 8 Jan ────── in 3 days`, on the area's top row. */
export function drawDayHeading(canvas: Canvas, { col, row, cols }: Rect, day: string, today: string): void {
  const days = daysBetween(today, day);
  const distance = days === 1 ? 'tomorrow' : `in ${days} days`;
  const used = canvas.text(col + 1, row, truncate(dayText(day), cols - 1), { fg: cream, bold: true });
  const rule = cols - used - distance.length - 4;
  if (rule < 0) return;
  canvas.text(col + used + 2, row, '─'.repeat(rule), { fg: mix(panel, faint, 0.45) });
  canvas.text(col + cols - 1 - distance.length, row, distance, { fg: faint });
}
