import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, centred, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { truncate, wrap } from '../../../graphics/text.js';
import { isClick, type MouseEvent } from '../../../terminal/events.js';
import { Element } from '../../../ui/elements/element.js';
import type { KeyRow } from '../../../ui/keys.js';
import { drawPanel } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { sparkle } from '../../art/fine/brushes.js';
import { drawReward } from '../../art/reward.js';
import { reasonText } from '../../cafe/rules/earning.js';
import type { Reward } from '../../cafe/rules/rewards.js';
import { AlbumScene } from '../album.js';
import { CAFE_COLOURS } from '../style.js';
import { inHelp, type StudyScene } from '../study-scene.js';
import type { SessionLayout } from './layout.js';

/** How far into the break the card stays. */
const SHOWN_MS = 30_000;
const SIZE = { cols: 38, rows: 6 };
const LEAST_COLS = 28;
const HEADINGS = { thing: 'Something new', regular: 'A new regular', trick: 'A new trick' };
/** As shares of the picture's width and height. */
const SPARKLES = [
  [0.08, 0.2],
  [0.94, 0.3],
  [0.12, 0.85],
  [0.86, 0.08],
];

/** Shows what has just come to the café, at the start of a break. It takes no keys away, and goes by itself. */
export class ArrivalCard extends Element {
  private toasted?: Reward;

  constructor(private readonly scene: StudyScene) {
    super(scene, { clickable: true });
  }

  keys(): KeyRow[] {
    const album = {
      keys: ['c'],
      label: 'album',
      about: 'what focus has earned',
      run: () => this.openAlbum(),
    };
    return this.reward ? [album] : inHelp(album);
  }

  /** Places the card at the foot of the picture. Where there is no room for it, a message says what came. */
  placeIn(layout: SessionLayout | undefined): void {
    const { reward } = this;
    const picture = layout?.kind === 'picture' ? layout.picture : undefined;
    const fits = picture && picture.cols >= LEAST_COLS && picture.rows >= 2 * SIZE.rows;
    const foot = fits && lineOf(picture, picture.rows - SIZE.rows, SIZE.rows);
    this.place(
      reward && foot ? centred(foot, { ...SIZE, cols: Math.min(SIZE.cols, foot.cols - 2) }) : undefined,
    );
    if (!reward || fits || reward === this.toasted) return;
    this.toasted = reward;
    this.scene.stage.queueToast(`${HEADINGS[reward.kind]}: ${reward.name}`);
  }

  /** Whether time alone has ended the card's stay since it was placed. */
  get hasExpired(): boolean {
    return !this.hidden && !this.reward;
  }

  override onMouse(event: MouseEvent): boolean {
    if (isClick(event)) this.openAlbum();
    return true;
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { reward } = this;
    if (!reward) return;
    const { cafe, status } = this.scene.model;
    const picture = { ...inset(area, 1, canvas.plain ? 1 : 0), cols: area.cols >= 34 ? 12 : 9 };
    const words = {
      ...inset(area, 0, 1),
      col: picture.col + picture.cols + 1,
      cols: area.cols - picture.cols - 3,
    };
    drawPanel(canvas, area, { ...THEME, paper: 0x3d2a42 });
    drawReward(canvas, picture, reward);
    const { x, y, width, height } = boxOf(picture);
    const second = canvas.reducedMotion ? 0 : Math.floor(status.remainingMs / 1000);
    SPARKLES.forEach(([across, down], i) => {
      const [pen, isBright] = [canvas.at(x + across * width, y + down * height), (second + i) % 2 === 0];
      if (!canvas.isBlocks) sparkle(pen, isBright ? 2 : 1.2, THEME.accent);
      else if (isBright && !canvas.plain) pen.block(-1, -1, 2, 2, THEME.accent);
    });
    const write = (down: number, text: string, fg: number): number =>
      canvas.text(words.col, words.row + down, truncate(text, words.cols), { fg, bold: fg !== THEME.muted });
    const names = wrap(reward.name, words.cols).slice(0, 2);
    write(0, HEADINGS[reward.kind], THEME.accent);
    names.forEach((line, down) => write(1 + down, line, CAFE_COLOURS.cream));
    const more = cafe.arrived.length - 1;
    const note = more > 0 ? `and ${more} more` : reasonText(reward);
    const lines = names.length > 1 ? [note] : wrap(note, words.cols).slice(0, 2);
    lines.forEach((line, down) => write(1 + names.length + down, line, THEME.muted));
  }

  private get reward(): Reward | undefined {
    const { cafe, status } = this.scene.model;
    const isEarly = status.state === 'finished' || status.lengthMs - status.remainingMs < SHOWN_MS;
    return isEarly ? cafe.arrived.at(-1) : undefined;
  }

  private openAlbum(): void {
    this.scene.stage.push(new AlbumScene(this.scene.study));
  }
}
