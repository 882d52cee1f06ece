/** The letters of the usual layout for each script, over the US keys at the same places. */
const LAYOUTS = [
  ['ёйцукенгшщзхъфывапролджэячсмитьбю', "`qwertyuiop[]asdfghjkl;'zxcvbnm,."],
  // What the Ukrainian and Belarusian layouts add.
  ['їієґў', "]s'\\o"],
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
  ['קראטוןםפשדגכעיחלךףזסבהנמצתץ', 'ertyuiopasdfghjkl;zxcvbnm,.'],
];

const PLACES = new Map(
  LAYOUTS.flatMap(([letters, keys]) => Array.from(letters, (letter, i) => [letter, keys[i]] as const)),
);

/** Whether this is a letter, or a vowel sign, of a script in which none of our shortcuts can be typed. */
export function isOtherScript(character: string): boolean {
  return character > '\u036f' && /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(character);
}

/** The shortcut that a character stands for, when the terminal does not say which key typed it. */
export function shortcutOf(character: string): string {
  const lower = character.toLowerCase();
  return PLACES.get(lower) ?? lower;
}
