const FLAVOURS = [
  'mint',
  'plum',
  'lime',
  'rose',
  'chai',
  'sage',
  'pear',
  'yuzu',
  'mango',
  'honey',
  'peach',
  'cocoa',
];

/** Short enough to read out to a friend. */
export function freshSeed(): string {
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  return `${FLAVOURS[below(FLAVOURS.length)]}-${1000 + below(9000)}`;
}
