import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { around, boxOf, grown, lineOf, type Box, type Rect } from '../../../graphics/geometry.js';
import { Button, type Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { stepped } from '../../../ui/navigation.js';
import { drawFrame } from '../../../ui/panel.js';
import type { Stage } from '../../../ui/stage.js';
import { GOLD, INK, LETTER_COLOURS, STRAW } from '../art/colours.js';
import { drawLetter } from '../art/letter.js';
import { drawWordPicture } from '../art/word-picture.js';
import { COLOURS } from '../colours.js';
import type { PlayerLanguage } from '../language.js';
import { allStickers, type Learning } from '../learning.js';
import { exampleOf, nameOf, type Alphabet } from '../rules/alphabet.js';
import { phraseSpeech, phraseText } from '../rules/phrases.js';
import { DIGITS, isDigit } from '../rules/symbols.js';
import { rewardSpeech, rewardText } from '../view/words.js';
import { say } from '../voice.js';
import { ProgressScene } from './progress-scene.js';

/** Any smaller, and blocks could not show what a picture is. */
const LEAST_SLOT = { cols: 14, rows: 8 };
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

/** A place for each letter and digit. One that is not yet learned shows only its shadow. */
export class StickerBookScene extends ArcadeScene {
  private readonly alphabet: Alphabet;
  private readonly symbols: string[];
  private readonly earned: string[];
  private readonly heading: Label;
  private readonly slots: Button[];
  private readonly buttons: ButtonGroup;
  /** The index of a sticker on the open page. A page number would not survive a resize. */
  private openAt: number;
  private perPage = 1;
  private caption?: string;

  constructor(
    stage: Stage,
    player: string,
    language: PlayerLanguage,
    learningOf: (alphabet: Alphabet) => Learning,
    private readonly fresh: readonly string[],
  ) {
    super(stage);
    const alphabet = (this.alphabet = language.alphabet);
    this.symbols = [...alphabet.capitals, ...DIGITS];
    this.earned = allStickers(alphabet, learningOf(alphabet));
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
    const showProgress = (): void => {
      const page = new ProgressScene(stage, player, language, learningOf);
      // This book holds the stickers of one language.
      page.onClose(() => language.alphabet !== alphabet && this.close());
      stage.push(page);
    };
    const commands: Command[] = [
      { label: '◂ Turn', key: 'page-up', run: () => this.turn(-1) },
      { label: 'Turn ▸', key: 'page-down', run: () => this.turn(1) },
      { label: 'For grown-ups', key: 'g', run: showProgress },
      { label: 'Back', run: () => this.close() },
    ];
    this.buttons = new ButtonGroup(this, () => commands.slice(this.paging.pages > 1 ? 0 : 2), {
      colours: COLOURS,
    });
  }

  keys(): KeyRow[] {
    const [grownUps, on, back] = this.buttons.keys().toReversed();
    const turns: KeyRow[] = on
      ? [
          { ...on, keys: ['n', ...on.keys], label: 'next page' },
          { ...back, label: 'page before', listed: 'help' },
        ]
      : [];
    return [
      ...this.focusKeys(),
      ...turns,
      { ...grownUps, label: 'grown-ups' },
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return {
      title: 'The sticker book',
      lines: [
        'Each letter that you learn in Learn, and each digit in Numbers, earns its sticker. Click one to hear it.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const sheet = lineOf(area, 1, area.rows - 2);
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
    this.heading.place(lineOf(area, 0));
    this.buttons.place(lineOf(area, area.rows - 1));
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
      ? rewardText(alphabet, symbol)
      : phraseText(alphabet, 'sticker missing', { letter: symbol });
    const speech = isEarned
      ? rewardSpeech(alphabet, symbol)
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
