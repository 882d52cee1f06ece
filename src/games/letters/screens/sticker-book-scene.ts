import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { PictureButtons } from '../../../arcade/scenes/picture-buttons.js';
import type { PictureCommand } from '../../../arcade/round.js';
import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { star } from '../../../graphics/curves.js';
import { around, boxOf, grid, grown, lineOf, type Box, type Rect } from '../../../graphics/geometry.js';
import { drawCharacter } from '../../../graphics/plain-art.js';
import { Button } from '../../../ui/elements/button.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { stepped } from '../../../ui/navigation.js';
import { drawFrame } from '../../../ui/panel.js';
import type { Stage } from '../../../ui/stage.js';
import { GOLD, INK, LETTER_COLOURS, STRAW } from '../art/colours.js';
import { drawIcon, type IconName } from '../art/icons.js';
import { drawLetter } from '../art/letter.js';
import { drawWordPicture } from '../art/word-picture.js';
import { COLOURS } from '../colours.js';
import { allStickers } from '../learning.js';
import type { LettersPages } from '../picture-menu.js';
import { exampleOf, nameOf, type Alphabet } from '../rules/alphabet.js';
import { isMastered } from '../rules/knowledge.js';
import { phraseSpeech, phraseText } from '../rules/phrases.js';
import { DIGITS, isDigit } from '../rules/symbols.js';
import { rewardSpeech, rewardText } from '../view/words.js';
import { say } from '../voice.js';
import type { Pupil } from './progress-scene.js';

/** Any smaller, and blocks could not show what a picture is. */
const LEAST_SLOT = { cols: 14, rows: 8 };
/** The least width of the column of pictures beside the sheet. */
const SIDE_COLS = 13;
const MOST_SLOTS = { across: 9, down: 4 };
const FADED = mix(STRAW, INK, 0.25);

interface SlotStyle {
  /** Draws the slot's card, and returns where it is. */
  drawCard(
    canvas: Canvas,
    area: Rect,
    slot: { isLit: boolean; isFresh: boolean; paper: Rgb; colour: Rgb },
  ): Box;
  /** How far the picture is moved down, in units. */
  drop: number;
  /** The letters are drawn only with this many units under the picture. Otherwise they are text, this far up. */
  leastRoom: number;
  textRows: number;
}

const PLAIN_SLOT: SlotStyle = {
  drawCard(canvas, area, { isLit, colour }) {
    drawFrame(canvas, area, isLit ? INK : colour, isLit);
    return boxOf(area);
  },
  drop: 2,
  leastRoom: Infinity,
  textRows: 1,
};

const BLOCK_SLOT: SlotStyle = {
  drawCard(canvas, area, { isLit, isFresh, paper }) {
    canvas.roundBlock(boxOf(area), 0, isLit ? INK : isFresh ? GOLD : STRAW);
    canvas.roundBlock(grown(boxOf(area), -2), -0.6, paper);
    return boxOf(area);
  },
  drop: 1.5,
  leastRoom: 10,
  textRows: 2,
};

const PIXEL_SLOT: SlotStyle = {
  drawCard(canvas, area, { isLit, isFresh, paper }) {
    const card = grown(boxOf(area), -1);
    canvas.roundBlock(card, 4, isLit ? INK : isFresh ? GOLD : mix(STRAW, INK, 0.12));
    canvas.roundBlock(grown(card, -0.6), 3.4, paper);
    return card;
  },
  drop: 0,
  leastRoom: 10,
  textRows: 2,
};

/** Marks a sticker whose letter is mastered. */
function drawStar(canvas: Canvas, card: Box): void {
  const radius = Math.max(4, card.width / 8);
  const [x, y] = [card.x + card.width - radius - 1, card.y + radius + 1];
  if (canvas.plain) drawCharacter(canvas, x, y, '*', INK);
  else canvas.polygon(star(x, y, radius, radius / 2, 5), LETTER_COLOURS[1]);
}

/** A place for each letter and digit. One that is not yet learned shows only its shadow. */
export class StickerBookScene extends ArcadeScene {
  private readonly alphabet: Alphabet;
  private readonly symbols: string[];
  private readonly earned: string[];
  private readonly mastered: string[];
  private readonly pictures: PictureButtons;
  private readonly hasLanguageChanged: () => boolean;
  private readonly heading: Label;
  private readonly slots: Button[];
  private readonly grownUps: Button;
  /** The index of a sticker on the open page. A page number would not survive a resize. */
  private openAt: number;
  private perPage = 1;
  private caption?: string;

  constructor(
    stage: Stage,
    { language, lessons }: Pupil,
    pages: LettersPages,
    private readonly fresh: readonly string[],
  ) {
    super(stage);
    const alphabet = (this.alphabet = language.alphabet);
    this.symbols = [...alphabet.capitals, ...DIGITS];
    const learning = lessons.store(alphabet).read();
    this.earned = allStickers(alphabet, learning);
    this.mastered = this.earned.filter((symbol) =>
      isMastered(learning[isDigit(symbol) ? 'digits' : 'letters'], symbol),
    );
    this.openAt = Math.max(0, this.symbols.indexOf(fresh[0]));
    const count = `★ ${phraseText(alphabet, 'sticker count', { count: `${this.earned.length}`, total: `${this.symbols.length}` })}`;
    this.heading = new Label(this, () => this.caption ?? count + this.pageText, {
      fg: INK,
      bold: true,
      align: 'centre',
    });
    this.slots = this.symbols.map(
      (symbol) =>
        new Button(
          this,
          { label: symbol, run: () => this.tell(symbol) },
          { face: (canvas, area, { isLit }) => this.paintSlot(canvas, area, symbol, isLit) },
        ),
    );
    this.hasLanguageChanged = () => language.alphabet !== alphabet;
    const picture = (
      name: 'my picture' | 'turn page' | 'back',
      icon: IconName,
      run: () => void,
    ): PictureCommand => ({
      label: phraseText(alphabet, name, {}),
      draw: (canvas, box) => drawIcon(canvas, icon, box),
      say: () => say(stage, alphabet, phraseSpeech(alphabet, name, {})),
      run: () => run(),
    });
    const pictures = (): PictureCommand[] => [
      picture('my picture', 'frame', pages.picture),
      ...(this.paging.pages > 1 ? [picture('turn page', 'on', () => this.turn(1))] : []),
      picture('back', 'back', () => this.close()),
    ];
    this.pictures = new PictureButtons(this, pictures, COLOURS, (area) =>
      grid(area, 1, 3, { cols: 0, rows: 0 }),
    );
    this.grownUps = new Button(
      this,
      { label: 'For grown-ups', key: 'g', run: pages.grownUps },
      { colours: COLOURS },
    );
    this.captureInput((event) => stage.layer === this && this.pictures.notice(event));
  }

  keys(): KeyRow[] {
    const [press, move] = this.focusKeys();
    const turns: KeyRow[] = [
      { keys: ['n', 'page-down'], label: 'next page', run: () => this.turn(1) },
      { keys: ['page-up'], label: 'page before', listed: 'help', run: () => this.turn(-1) },
    ];
    return [
      press,
      this.pictures.speaking(move),
      ...(this.paging.pages > 1 ? turns : []),
      { ...this.grownUps.keys()[0], label: 'grown-ups' },
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  /** This book holds the stickers of one language, which the page for grown-ups may have changed. */
  override setActive(active: boolean): void {
    if (active && this.hasLanguageChanged()) this.close();
  }

  help(): Help {
    return {
      title: 'The sticker book',
      lines: [
        'Each letter that you learn in Learn, and each digit in Numbers, earns its sticker. Click one to hear it. A star shows that it was still known on later days.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const side = Math.max(SIDE_COLS, Math.round(area.cols / 8));
    const sheet = { ...lineOf(area, 1, area.rows - 1), cols: area.cols - side - 1 };
    const across = clamp(Math.floor(sheet.cols / LEAST_SLOT.cols), 1, MOST_SLOTS.across);
    const down = clamp(Math.floor(sheet.rows / LEAST_SLOT.rows), 1, MOST_SLOTS.down);
    const [cols, rows] = [Math.floor(sheet.cols / across), Math.floor(sheet.rows / down)];
    this.perPage = across * down;
    const first = this.openAt - (this.openAt % this.perPage);
    const left = (sheet.cols - cols * across) >> 1;
    const top = sheet.row + ((sheet.rows - rows * down) >> 1);
    this.slots.forEach((slot, index) => {
      const at = index - first;
      const [col, row] = [left + (at % across) * cols, top + Math.floor(at / across) * rows];
      slot.place(at >= 0 && at < this.perPage ? { col, row, cols, rows } : undefined);
    });
    this.heading.place(lineOf(sheet, -1));
    this.grownUps.place({ col: area.cols - 17, row: 0, cols: 17, rows: 1 });
    const height = Math.min(sheet.rows, Math.round(1.8 * side));
    this.pictures.place({
      col: area.cols - side,
      row: sheet.row + ((sheet.rows - height) >> 1),
      cols: side,
      rows: height,
    });
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, STRAW);
  }

  private get paging(): { page: number; pages: number } {
    return {
      page: Math.floor(this.openAt / this.perPage),
      pages: Math.ceil(this.symbols.length / this.perPage),
    };
  }

  private get pageText(): string {
    const { page, pages } = this.paging;
    return pages > 1 ? ` · ${page + 1}/${pages}` : '';
  }

  private turn(by: number): void {
    const { page, pages } = this.paging;
    this.openAt = stepped(page, by, pages) * this.perPage;
    this.caption = undefined;
  }

  private tell(symbol: string): void {
    const isEarned = this.earned.includes(symbol);
    const { alphabet } = this;
    this.caption = isEarned
      ? rewardText(alphabet, { wanted: symbol })
      : phraseText(alphabet, 'sticker missing', { letter: symbol });
    const speech = isEarned
      ? rewardSpeech(alphabet, { wanted: symbol, step: 'sound' })
      : phraseSpeech(alphabet, 'sticker missing', { letter: nameOf(alphabet, symbol) });
    say(this.stage, alphabet, speech);
  }

  private paintSlot(canvas: Canvas, area: Rect, symbol: string, isLit: boolean): void {
    const isEarned = this.earned.includes(symbol);
    const colour = isEarned ? LETTER_COLOURS[this.symbols.indexOf(symbol) % LETTER_COLOURS.length] : FADED;
    const style = canvas.plain ? PLAIN_SLOT : canvas.isBlocks ? BLOCK_SLOT : PIXEL_SLOT;
    const isFresh = this.fresh.includes(symbol);
    const card = style.drawCard(canvas, area, { isLit, isFresh, colour, paper: isEarned ? WHITE : STRAW });
    const side = Math.min(card.width - 4, card.height * 0.7);
    const [x, below] = [card.x + card.width / 2, card.height - side - 4];
    drawWordPicture(
      canvas,
      exampleOf(this.alphabet, symbol)!.picture,
      around(x, card.y + 2 + side / 2 + style.drop, side / 2),
      isEarned ? undefined : FADED,
    );
    if (this.mastered.includes(symbol)) drawStar(canvas, card);
    const forms = isDigit(symbol) ? [symbol] : [symbol, symbol.toLowerCase()];
    if (below < style.leastRoom) {
      const row = area.row + area.rows - style.textRows;
      return void canvas.text(area.col + area.cols / 2, row, forms.join(' '), {
        fg: INK,
        bold: true,
        align: 'centre',
      });
    }
    forms.forEach((character, index) => {
      const place = around(
        x + (index - (forms.length - 1) / 2) * below * 1.1,
        card.y + side + 2 + below / 2,
        below * 0.42,
      );
      drawLetter(canvas, place, { character }, { colour, scale: below / 15 });
    });
  }
}
