import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { ModeButton } from '../../../arcade/scenes/mode-button.js';
import type { Shop, ShopItem } from '../../../arcade/stores/shop.js';
import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import type { Button } from '../../../ui/elements/button.js';
import { ButtonGroup, inColumn } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { COLOURS } from '../colours.js';
import { newGame } from '../rules/state.js';
import { BoardAnimation } from '../view/animation.js';
import { drawDots } from '../view/draw.js';
import { layOut } from '../view/layout.js';
import { mediumOf } from '../view/medium.js';
import { GOLD, INK, MUTED, PAPER, RAISED } from '../view/palette.js';
import { chosenIn, type Looks, type Shops } from './shops.js';

const PARTS: Record<keyof Looks, string> = { dots: 'Dots', board: 'Boards' };

/** The looks for dots and for boards. The one in focus is tried out on a board, bought or not. */
export class LooksScene extends ArcadeScene {
  private readonly state = newGame('moves', 'looks');
  private readonly animation = new BoardAnimation(this.state.board, Infinity);
  private readonly bank = new Label(this, () => `${counted(this.funds, 'dot')} banked`, {
    fg: GOLD,
    bold: true,
    align: 'centre',
  });
  private readonly parts = new ModeButton(this, COLOURS, {
    modes: Object.keys(PARTS),
    mode: 'dots',
    titleOf: (part) => PARTS[part as keyof Looks],
    onTurn: () => this.showPart(),
  });
  private readonly rows: ButtonGroup = new ButtonGroup(
    this,
    () => this.shop.spec.items.map((item) => ({ label: item.name, run: () => this.pick(item) })),
    {
      colours: COLOURS,
      arrange: (area, labels) => (area.rows >= 24 ? inColumn(3, 1) : inColumn(1, 1))(area, labels),
      face: (canvas, area, row) => this.paintRow(canvas, area, row),
    },
  );
  private funds = 0;
  private owned: ShopItem[] = [];
  private chosen: Looks;

  constructor(
    stage: Stage,
    private readonly shops: Shops,
  ) {
    super(stage);
    this.chosen = chosenIn(shops);
    this.showPart();
  }

  keys(): KeyRow[] {
    const [press, move] = this.focusKeys('choose', '↑↓');
    const turn = { ...this.parts.keys()[0], label: 'dots or boards' };
    return [press, turn, move, this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'Looks',
      lines: [
        'Every dot that you clear is banked. A look is bought once, shows in every mode, and changes no rule.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const { look, hasFontBlocks } = this.stage;
    const { panel } = layOut(area, this.state.board, look.plain || hasFontBlocks);
    const [partRows, top] = panel.rows >= 30 ? [3, 6] : [1, 5];
    this.bank.place(lineOf(panel, 0));
    this.parts.place(lineOf(panel, 2, partRows));
    this.rows.place(lineOf(panel, top, panel.rows - top));
  }

  protected override paint(canvas: Canvas): void {
    const { state, animation } = this;
    const tried = this.shop.spec.items[this.rows.all.findIndex(({ focused }) => focused)];
    const { colourBlind } = this.stage.preferences.settings;
    drawDots(canvas, {
      state,
      animation,
      hint: [],
      shapes: colourBlind,
      looks: { ...this.chosen, ...(tried && { [this.part]: tried }) },
      status:
        colourBlind && this.part === 'dots'
          ? 'The colour-blind shapes show in place of these'
          : 'Clear dots in any mode to bank them',
      drawPanel() {},
    });
  }

  private get part(): keyof Looks {
    return this.parts.mode as keyof Looks;
  }

  private get shop(): Shop<ShopItem> {
    return this.shops[this.part];
  }

  private showPart(): void {
    ({ funds: this.funds, owned: this.owned } = this.shop);
    this.chosen = chosenIn(this.shops);
    this.rows.all[this.shop.spec.items.indexOf(this.chosen[this.part])].focus();
  }

  private pick(item: ShopItem): void {
    const { stage } = this;
    const isOwned = this.owned.includes(item);
    const choose = (): void => {
      if (this.shop.choose(item)) stage.sound.play(isOwned ? 'pop' : 'fanfare');
      this.showPart();
    };
    if (isOwned) return choose();
    if (item.price > this.funds) return stage.toast(`Clear ${item.price - this.funds} more dots first.`);
    stage.openDialog({
      title: `Buy ${item.name} for ${item.price} dots?`,
      actions: [
        { label: 'Buy', key: 'y', run: choose },
        { label: 'Not now', key: 'n', run() {} },
      ],
    });
  }

  private paintRow(canvas: Canvas, area: Rect, button: Button): void {
    const item = this.shop.spec.items[this.rows.all.indexOf(button)];
    const { isLit: marked } = button;
    const isOwned = this.owned.includes(item);
    const state = item === this.chosen[this.part] ? 'in use' : isOwned ? 'yours' : String(item.price);
    const row = area.row + Math.floor(area.rows / 2);
    const fg = marked ? PAPER : isOwned || item.price <= this.funds ? INK : MUTED;
    mediumOf(canvas).drawButton(canvas, area, marked ? GOLD : RAISED);
    canvas.text(area.col, row, `${marked ? '▸' : ' '} ${item.name}`, { fg, bold: marked, marked });
    canvas.text(area.col + area.cols - 1, row, state, { fg, align: 'right', marked });
  }
}
