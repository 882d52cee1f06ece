/** Such as `1 star` or `3 stars`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Text as it is compared: in any case, and whether `ü` is one character or, as macOS may give it, two. */
export const folded = (text: string): string => text.normalize().toLowerCase();
