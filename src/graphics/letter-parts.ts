/** Each pair is a letter, and another that has the same shape. */
const SAME_SHAPES = new Map(
  'АA ВB ЕE КK МM НH ОO РP СC ТT ХX ЅS ІI ЈJ ҮY ӘƏ ÐĐ аa еe оo рp сc уy хx ѕs іi јj һh әə ћħ'
    .split(' ')
    .map(([letter, same]) => [letter, same]),
);

/** Unicode's combining accents, by the names under which fonts draw them. */
const ACCENTS = {
  '\u0300': 'grave',
  '\u0301': 'acute',
  '\u0302': 'circumflex',
  '\u0303': 'tilde',
  '\u0304': 'macron',
  '\u0306': 'breve',
  '\u0307': 'dot',
  '\u0308': 'diaeresis',
  '\u0309': 'hook',
  '\u030a': 'ring',
  '\u030b': 'double acute',
  '\u030c': 'caron',
  '\u031b': 'horn',
  '\u0323': 'dot below',
  '\u0326': 'comma below',
  '\u0327': 'cedilla',
  '\u0328': 'ogonek',
  '\u0331': 'line below',
} as const;

export type Accent = (typeof ACCENTS)[keyof typeof ACCENTS];

/** Where an accent goes. One that is `beside` touches the letter's top right corner. */
export function placeOf(accent: Accent): 'above' | 'below' | 'beside' {
  if (accent === 'horn') return 'beside';
  return accent.endsWith('below') || accent === 'cedilla' || accent === 'ogonek' ? 'below' : 'above';
}

/** Unicode takes these apart in one way, and their languages print them in another. */
const AS_PRINTED: Record<string, Accent> = {
  ...Object.fromEntries([...'ďťľĽ'].map((letter) => [letter, 'horn'])),
  ...Object.fromEntries([...'ĢĶķĻļŅņŖŗ'].map((letter) => [letter, 'comma below'])),
  ģ: 'acute',
};

/**
 * A letter as a font draws it: a base, and the accents on it from the inside out. So a font needs one drawing of
 * "e" and one of each accent for é, ë, ё and ế. Undefined for a letter with an accent that no font has.
 */
export function partsOf(character: string): { base: string; accents: Accent[] } | undefined {
  const [letter, ...marks] = character.normalize('NFD');
  const named: Record<string, Accent | undefined> = ACCENTS;
  const accents = marks.flatMap((mark) => AS_PRINTED[character] ?? named[mark] ?? []);
  if (accents.length < marks.length) return undefined;
  const base = SAME_SHAPES.get(letter) ?? letter;
  // An accent takes the place of the dot.
  const isDotless = base === 'i' && accents.some((accent) => placeOf(accent) === 'above');
  return { base: isDotless ? 'ı' : base, accents };
}
