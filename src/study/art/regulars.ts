import type { Box } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import type { PlainArt } from '../../graphics/plain-art.js';
import type { RegularId } from '../cafe/rules/rewards.js';
import type { RegularPose } from '../cafe/rules/seating.js';
import { paintFineRegular } from './fine/regulars.js';
import { COATS } from './regular-coats.js';

/** All that a regular covers in any pose, about the middle of its seat. */
export const REGULAR_BOX: Box = { x: -10, y: -26, width: 20, height: 26 };

const PALETTE = { k: 0x24203d, p: 0xff9eb8, o: 0xffb13d, g: 0x5fb85a, w: 0xfffaf0, r: 0xf2665e };

interface Figure {
  /** For blocks. `f`, `l`, `d`, `j` and `t` are the coat's fur, pale, dark, jumper and thing, and `e` is an eye. */
  head: readonly string[];
  thing: readonly [string, string];
  /** For plain characters: the top of the head, the face with `e` for an eye, the chin, and what it studies with. */
  plain: readonly [string, string, string, string];
}

const FIGURES: Record<RegularId, Figure> = {
  frog: {
    head: ['.ff.ff.', '.wefew.', 'fffffff', 'fpdddpf', '.lllll.'],
    thing: ['jjjjjrj', 'twwwwwt'],
    plain: [' _   _ ', '(e)-(e)', '( \\_/ )', '[==|=/]'],
  },
  fox: {
    head: ['d.....d', 'ff...ff', 'fffffff', 'fefffef', 'lllklll', '.lllll.'],
    thing: ['jtttttj', 'fttgttf'],
    plain: ['/\\___/\\', '( e e )', ' \\_v_/ ', '[__*__]'],
  },
  owl: {
    head: ['d.....d', '.fffff.', 'lllflll', 'lelflel', 'lllolll', '.fffff.'],
    thing: ['jwwjwwj', 'ftttttf'],
    plain: [' ,___, ', '((e,e))', ' (vvv) ', '\\__|__/'],
  },
  rabbit: {
    head: ['.f...f.', '.fp.pf.', '.fp.pf.', '.fffff.', 'fefffef', 'fffpfff', '.fffff.'],
    thing: ['jjwwojj', 'fjgwwjf'],
    plain: [' () () ', '( e e )', '(=_x_=)', '[_/\\o_]'],
  },
  hedgehog: {
    head: ['.d.d.d.', 'ddddddd', 'dffdffd', 'dfefefd', 'dffkffd', '.dfffd.'],
    thing: ['jjwwwjj', 'jfwrwfj'],
    plain: ['\\\\|||//', '> e e <', ' \\_o_/ ', ' [_?_] '],
  },
  capybara: {
    head: ['...og..', '.d.o.d.', '.fffff.', 'fefffef', 'ffdddff', 'ffdkdff'],
    thing: ['jwwjwwj', 'ftttttf'],
    plain: [' n_@_n ', '| e e |', '(_(Y)_)', '\\__|__/'],
  },
};

function dotsOf(id: RegularId, pose: RegularPose): string[] {
  const figure = FIGURES[id];
  const body = {
    study: ['.jjjjj.', ...figure.thing],
    glance: ['..jjj..', '.jjjjj.', ...figure.thing],
    stretch: ['jjjjjjj', '.jjjjj.', '.jjjjj.', figure.thing[1].replaceAll('f', '.')],
    sip: ['.jjjjj.', 'jfwrwfj', 'jjwwwjj'],
  }[pose];
  return [...figure.head, ...body];
}

/** Pixel art of 7 dots across. A stretching regular is a dot taller, with its arms up beside its head. */
function paintBlockRegular(pen: Pen, id: RegularId, pose: RegularPose): void {
  const { fur, pale, dark, jumper, thing } = COATS[id];
  const [rows, isStretching] = [dotsOf(id, pose), pose === 'stretch'];
  const palette = { ...PALETTE, f: fur, l: pale, d: dark, j: jumper, t: thing };
  const dots = pen.at(-7, 0, 2).snapped();
  dots.at(0, -rows.length).sprite(rows, { ...palette, e: isStretching ? dark : PALETTE.k });
  if (!isStretching) return;
  for (const x of [-1, 7]) dots.at(x, -10).sprite([...'fjjjjj'], palette);
}

/** A dark line beside and above a regular in blocks, which would else melt into a furnished room. */
export function outlineBlockRegular(pen: Pen, id: RegularId, pose: RegularPose): void {
  const shape = dotsOf(id, pose).map((row) => row.replace(/[^.]/g, 'k'));
  const dots = pen.at(-7, 0, 2).snapped().at(0, -shape.length);
  for (const place of [dots.at(-1, 0), dots.at(1, 0), dots.at(0, -1)]) place.sprite(shape, PALETTE);
}

/** A regular from the waist up, with what it studies. The origin is the middle of the counter's edge. */
export function paintRegular(pen: Pen, id: RegularId, pose: RegularPose): void {
  (pen.isBlocks ? paintBlockRegular : paintFineRegular)(pen, id, pose);
}

const PLAIN_EYES: Record<RegularPose, string> = { study: '.', glance: 'o', stretch: '-', sip: '^' };

/** 7 cells by 5. */
export function plainRegular(id: RegularId, pose: RegularPose): PlainArt {
  const [top, face, chin, thing] = FIGURES[id].plain;
  const body = { study: ' /   \\ ', glance: ' /   \\ ', stretch: '\\_   _/', sip: ' / ~ \\ ' }[pose];
  const desk = { study: thing, glance: thing, stretch: ' |   | ', sip: ' \\[_]D ' }[pose];
  return {
    lines: [top, face.replaceAll('e', PLAIN_EYES[pose]), chin, body, desk],
    colour: COATS[id].fur,
    colours: { '@': PALETTE.o, '?': PALETTE.r, '*': PALETTE.p },
  };
}
