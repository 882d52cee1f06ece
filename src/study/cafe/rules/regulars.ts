/**
 * The animals that come to study at the café, in the order in which they move in. The first word of a name has at most
 * seven letters, so that it fits under its owner in plain characters.
 */
export const REGULARS = [
  { id: 'frog', name: 'Sencha the frog' },
  { id: 'fox', name: 'Rooibos the fox' },
  { id: 'owl', name: 'Assam the owl' },
  { id: 'rabbit', name: 'Jasmine the rabbit' },
  { id: 'hedgehog', name: 'Barley the hedgehog' },
  { id: 'capybara', name: 'Hojicha the capybara' },
] as const;

/** What the companion learns to do, in that order. */
export const TRICKS = [
  { id: 'reading', name: 'Reading' },
  { id: 'bubbles', name: 'Blowing bubbles' },
  { id: 'juggling', name: 'Juggling' },
] as const;
