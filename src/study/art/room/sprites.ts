import { middleOf, type Box } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import type { ThingId } from '../../cafe/rules/rewards.js';
import { BLUE, CREAM, LIGHT, MUSTARD, PINK, RED, TEAL } from './thing.js';

// In blocks, at the usual sizes, a thing has only a few dots each way and its shapes would blur. These are the same
// things as pixel art. A dot is 2 by 2 units, spaces part the rows, and rows after a `|` hang below the base.

const PALETTE = {
  c: CREAM,
  l: LIGHT,
  r: RED,
  t: TEAL,
  m: MUSTARD,
  p: PINK,
  b: BLUE,
  G: 0x2f7d52,
  g: 0x4fa85f,
  h: 0x86cf6b,
  w: 0xb9764a,
  W: 0x7a4a30,
  M: 0xc97f35,
  o: 0xff7a35,
  y: 0xffe04f,
  k: 0x24203d,
  i: 0x4d4d63,
  n: 0x46398c,
  v: 0xa87ae8,
  V: 0xd4b8ff,
  s: 0xa8dcf5,
};

const LEMON_POT = '....W.... ..sssss.. ..bbbbb.. ...bbb...';
const lemonCrown = (fruit: string): string =>
  '...ggg... .gghFggg. .gFhhggF. ghhggFggg gghFgggGg gFgggGgFG .ggGFGGG. ..GGGGG..'.replaceAll('F', fruit);

export const THING_SPRITES: Partial<Record<ThingId, string>> = {
  'monstera-seedling': '...hh gg.hh ggg.. ..g.. ccccc .ccc. .ccc.',
  'monstera-young':
    '...GG.... ..GGGG... gg.GG.hh. ggg.ghhhh .gggg.hh. hh..g.... hhh.g.gg. ..ccccc.. ...ccc... ...ccc...',
  'monstera-tall':
    '...GG.... ..GGGG... ..GGGG.g. gg.GG.ggg ggg.g.ggg ggghhh.g. .g.hhhG.. GG.hhhGGG GGG.h.GGG .GGGg.hh. hh..ghhh. hhh.g.hh. ..ccccc.. ..ccccc.. ...ccc...',
  'ivy-cutting': 'h.g .g. mmm mmm',
  'ivy-trailing': 'hgh ggg mmm gmh | g.g h.g g.. g.. h..',
  'ivy-garland':
    '...........ghg.hg.. ..........hg.gg.hg. .........gg........ ........hgh........ ........ggg........ ........mmm........ ........gmh........ | ........ghg........ ........hgg........ ........g.h........ ........g.g........ ........h.......... ........g..........',
  'lemon-sprout': '..hh.hh.. ...hgh... ....g.... ..sssss.. ..bbbbb.. ...bbb...',
  'lemon-sapling': `...hgg... ..hhggg.. ..gggGG.. ...gGG... ....W.... ....W.... ....W.... ${LEMON_POT}`,
  'lemon-blossom': `${lemonCrown('c')} ....W.... ....W.... ....W.... ${LEMON_POT}`,
  'lemon-tree': `${lemonCrown('y')} ....W.... ....W.... ....W.... ....W.... ....W.... ${LEMON_POT}`,
  cactus: '.p. .hh hh. .h. rrr',
  tulips: 'r.m.p g.g.g .ggg. ..c.. .ccc. .ppp.',
  wisteria:
    '.....ghghg..... ...ghvgvgvhg... ..gvv.V.V.vvg.. .gvV.......Vvg. gvv.........vvg vV...........Vv v.............v V.............V ...............',
  'floor-lamp': `.mmm. .lll. lllll ccccc ${'..m.. '.repeat(14)}.mmm.`,
  armchair:
    '...mmmmm... ..mmmmmmm.. ..mMmMmMm.. ..mmmmmmm.. ..mmmmmmm.. llMMMMMMMll mmlllllllmm mmlllllllmm mmMMMMMMMmm MMMMMMMMMMM .W.......W.',
  quilt: 'rct ctr trc rct',
  'book-stack': '.ppp. tttt. .mmmm bbbb. rrrrr',
  'record-player':
    '....mm. ...mMMm ..mmMWm .mmmMMm .m..mm. .m..... .kkrkk. wwwwwww wlllllw wlllllw wwwwwww .W...W.',
  records: 'p.kk. pbkrk wwwww WWWWW',
  'tea-table': 'ccccc c.w.c ..w.. ..w.. .www.',
  stove: '....iii ....ii. ....ii. ....ii. iiiiiii kkkkkkk kkrorkk kkoyokk kkycykk kkkkkkk kkkkkkk .k...k.',
  pouffe: '.ppppp. ppppppp .ppppp.',
  telescope: '...cm ..ccm mmc.. ..W.. .W.W.',
  'harbour-picture': 'mmmmm mpclm mnrnm mmmmm',
  'meadow-picture': 'ccccc cbbbc cgrgc ccccc',
  'marsh-picture': 'wwwww wttyw wklkw wwwww',
  'town-picture': 'rrrrr ronlr rknkr rrrrr',
  'wall-clock': '.ttt. tckct tckkt tccct .ttt.',
  chalkboard: 'wwwwwww wckcckw wckppkw wwwwwww',
  guitar: '..m.. ..W.. ..W.. ..W.. .mWm. .mmm. mmkmm mmmmm .mmm.',
  teapot: '..c.. rrrrr .rrr.',
  kettle: '.m.. ooo. oooo',
  fishbowl: '.ccc. sssss osoos booob .bbb.',
  globe: '.bh. bhbb bbhb .bb. .mm.',
  candles: '..y y.c c.c',
  'model-boat': '..c.. .pcc. ppccc bbbbb .bbb.',
  mobile: '..i.. iiiii c.i.i ..i.c .lll. ll... .lll.',
  'golden-cup': 'yyyym yyyym .yy.. wwww.',
  'paper-lanterns': '.w..... ppp..w. ooo..w. ppp.lll ....mmm ....lll',
};

/** A thing on a card of its own. Those that span the room have a shorter likeness there. */
export const CARD_SPRITES: typeof THING_SPRITES = {
  ...THING_SPRITES,
  bunting: 'c.........c .ccccccccc. rrr.ttt.mmm rrr.ttt.mmm .r...t...m.',
  rug: '..rrrrrrr.. .rcccccccr. rcottmttocr .rcccccccr. ..rrrrrrr..',
  'ivy-garland':
    '....ghg.hg. ..hg.gg..hg .hgh....... .mmm....... .gmh....... .hgg....... .g.h....... .g.g....... .h.........',
  wisteria: '...ghghg... .ghvgvgvhg. gvv.v.v.vvg vvV.V.V.Vvv vV.......Vv V.........V',
};

/** What every café has. */
export const FIXTURE_SPRITES = {
  shelves: 'r.b..hg. rmb.ghgh rmb..rrg wwwwwwwg .......h c.c.c..g h.p.m... wwwwwww.',
  pendant: '.t. ttt lcl',
  espressoMachine: 'sssssss trtctlt tkkkkkt tkckckt sssssss',
  cakeStand: 'r.r.r ppppp lllll ccccc ..c..',
  drink: '..p hhh ccc ppp rrr',
  flowerpot: 'ghg .o.',
  stool: 'rrrrr .w.w. .www. .w.w. .w.w. .w.w.',
};

export const LEAST_SPRITE_SCALE = 0.8;

/** Whether pixel art suits a pen of the room's scale. Below that it would not fit, and above it shapes are better. */
export const suitsSprites = ({ isBlocks, scale }: Pen): boolean =>
  isBlocks && scale >= LEAST_SPRITE_SCALE && scale < 1.9;

/** Draws it by the middle of its base. It is never shrunk, since that would drop dots. */
export function paintSprite(pen: Pen, sprite: string): void {
  const [above, below = []] = sprite.split(' | ').map((rows) => rows.split(' '));
  const dots = pen.at(0, 0, 2 * Math.max(1, 1 / pen.scale)).snapped();
  dots.at(-Math.floor(above[0].length / 2), -above.length).sprite([...above, ...below], PALETTE);
}

/** Draws it in the middle of a box, in the largest whole dots that fit, and returns whether any did. */
export function paintSpriteIn(pen: Pen, box: Box, sprite: string): boolean {
  const rows = sprite.replace('| ', '').split(' ');
  const dot = 2 * Math.floor(Math.min(box.width / rows[0].length, box.height / (rows.length + 1)) / 2);
  const [x, y] = middleOf(box);
  if (dot > 0)
    pen
      .at(x - (rows[0].length * dot) / 2, y - (rows.length * dot) / 2, dot)
      .snapped()
      .sprite(rows, PALETTE);
  return dot > 0;
}
