/** The animals that come to study at the café, in the order in which they move in. */
export const REGULARS = [
  { id: 'hedgehog', name: 'The hedgehog' },
  { id: 'frog', name: 'The frog' },
  { id: 'owl', name: 'The owl' },
  { id: 'fox', name: 'The fox' },
  { id: 'otter', name: 'The otter' },
  { id: 'bear', name: 'The bear' },
] as const;

/** What the companion learns to do, in that order. */
export const TRICKS = [
  { id: 'reading', name: 'Reading' },
  { id: 'juggling', name: 'Juggling' },
  { id: 'dancing', name: 'Dancing' },
] as const;
