/** A verse for each picture: four short lines, of which the second and the last rhyme. */
export const VERSES = [
  ['Old Tickletree hummed', 'on a hill in the sun,', 'when along came the letters,', 'all looking for fun.'],
  [
    'They climbed up his branches',
    'with small, scratchy toes,',
    'and wiggly Q',
    'wiped its tail on his nose.',
  ],
  [
    'He sniffed and he snuffled.',
    'He bent at the knees.',
    'Hold tight, little letters!',
    'He’s going to... SNEEZE!',
  ],
  [
    'Ah-CHOO! Off they flew,',
    'and they fell with a flump,',
    'the thin and the curly,',
    'the tall and the plump.',
  ],
  [
    '“Oh, bless me!” he said.',
    '“What a heap! What a muddle!',
    'Will you help them back up',
    'to my arms for a cuddle?”',
  ],
];

/** Long enough for the slowest voice to say a verse. */
export const VERSE_MS = 8500;
