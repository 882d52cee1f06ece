import type { Rgb } from '../../../graphics/colour.js';
import { linesOf, type PlainArt } from '../../../graphics/plain-art.js';

const [RED, ORANGE, GREEN, BLUE, PURPLE, BROWN, GREY] = [
  0xc41e32, 0xb85400, 0x22772a, 0x1468c0, 0x8a32b0, 0x7d4a1c, 0x4a5068,
];

// Each strip is drawings side by side, 14 columns apart.
const PITCH = 14;
const STRIPS: [colours: Record<string, Rgb>, lines: string[]][] = [
  [
    { apple: RED, ball: BLUE, cat: ORANGE, duck: ORANGE, elephant: GREY, fish: ORANGE, grapes: PURPLE },
    linesOf`
    ,(/         .-"""-.        /\___/\       __           __ _____       _.-._          \/)
 .-'-|-'-.     / \   / \      ( o   o )    <(o )___      /o (  )  \    .'o    './|   (_)(_)(_)
(         )   |---(_)---|   ==(   Y   )==   ( ._> /     | /\ --   |\  <   )     <|  (_)(_)(_)(_)
 \       /     \ /   \ /       \__^__/       '---'      ||  | |-| |    '._  _.''\|    (_)(_)
  '-._.-'       '-...-'                   ~~~~~~~~~~    (_/ |_| |_|       \/            (_)
`,
  ],
  [
    { house: RED, 'ice cream': PURPLE, jellyfish: PURPLE, key: ORANGE, leaf: GREEN, moon: BLUE, nest: BROWN },
    linesOf`
    /\_||       .-o-.        .-"""-.                        _.---/      .--.   *      _  _  _
   /  \||      (_____)      ( o   o )      .--.           /\ | / /     /  /          (_)(_)(_)
  /____\        \xxx/        '~~~~~'      ( () )======   |--\|/-/     |  (    *     \#x#x#x#x#/
  |[] _|         \x/         ) ( ) (       '--'   || |    \_/__/       \  \__,       \x#x#x#x/
  |__|_|          V          ( ) ( )                      /             '---'       ===========
`,
  ],
  [
    { owl: BROWN, pig: RED, queen: PURPLE, rainbow: BLUE, sun: ORANGE, turtle: GREEN, umbrella: RED },
    linesOf`
 /\___/\      <\.----./>     |\/\/\/|        .-----.      \  |  /        ____          .-'-.
( (O,O) )      / o  o \      |______|      .' .---. '.   '. .-. .'      /\/\/\  _    /       \
(\  V  /)     |  (oo)  |    (( o  o ))    /  / .-. \  \ -- (   ) --    /\/\/\/\/o)  '^'^'|'^'^'
 \_____/       \ '--' /     (( \__/ ))    |  | | | |  |  .' '-' '.    <_________/        |
===m=m===       '----'        /    \      (___)   (___)   /  |  \       U    U         \_/
`,
  ],
  [
    { van: BLUE, whale: BLUE, xylophone: PURPLE, 'yo-yo': RED, zebra: GREY },
    linesOf`
 ________       ':'          _                  o         /\_
|      |_\_    __:___  \/   | | _  _            |        /o )\_____
|      |   |  / o    \_/ )  |=||=||=| _     .--.|       (_/\|||||||\
'-(o)---(o)'  \__,______/   | ||_||_||=|   ( () )           |||||||
              ~~~~~~~~~~~~  |_|  o------    '--'            ||   ||
`,
  ],
];

/** One for each of `DRAWINGS`, by the same name. */
export const PLAIN_DRAWINGS: Record<string, PlainArt> = Object.fromEntries(
  STRIPS.flatMap(([colours, lines]) =>
    Object.entries(colours).map(([name, colour], index) => [
      name,
      { colour, lines: lines.map((line) => line.slice(index * PITCH, (index + 1) * PITCH).trimEnd()) },
    ]),
  ),
);

export function plainBerries(count: number): PlainArt {
  const rows = [0, 3, 6].map((before) => '(@) '.repeat(Math.max(0, Math.min(3, count - before))).trim());
  return {
    colour: RED,
    lines: count === 0 ? ['', '\\       /', ' \\_____/'] : [rows[0], '', rows[1], '', rows[2]],
  };
}
