/** The first instant of a local day. Days are not all 24 hours long, so this goes by the calendar. */
export function dayStart(instant: number, daysLater = 0): number {
  const date = new Date(instant);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

/** From 0 for Monday. */
export const weekdayOf = (instant: number): number => (new Date(instant).getDay() + 6) % 7;
