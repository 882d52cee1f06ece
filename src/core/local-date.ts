export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The local date of an instant, as 2026-01-31. */
export function localDate(instant: Date | number): string {
  const date = new Date(instant);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}
