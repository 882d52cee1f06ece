import { ArcadeScene } from '../../arcade/scenes/arcade-scene.js';
import { counted } from '../../core/words.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, centred, grid, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import type { Button } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import type { Help } from '../../ui/elements/layer.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawPanel } from '../../ui/panel.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import { COLOURS } from './colours.js';
import type { BridgeProgress } from './progress.js';
import { CROSSINGS_A_LAND, LANDS, type Land } from './rules/lands.js';
import { doneCount, missionAt } from './rules/missions.js';
import { RANK_HONEY, rankAt } from './rules/ranks.js';
import { HONEY } from './view/gap.js';
import { LAND_WORDS, styleOfLand } from './view/lands.js';
import { mediumOf } from './view/media.js';

const { paper, ink, accent } = COLOURS;
const CARD = { ...COLOURS, paper: mix(paper, ink, 0.1) };
const UNREACHED = 0x4a4670;

/** The player's rank and three missions, and the lands that they can practise. */
export class MissionsScene extends ArcadeScene {
  private readonly lands: ButtonGroup = new ButtonGroup(
    this,
    LANDS.map((land) => ({ label: LAND_WORDS[land].name, run: () => this.pick(land) })),
    {
      arrange: (area) => grid(area, LANDS.length, 1, { cols: 2, rows: 0 }),
      face: (canvas, area, card) => this.paintLand(canvas, area, card),
    },
  );
  private areas = { rank: this.rect, missions: this.rect, caption: this.rect };

  constructor(
    stage: Stage,
    private readonly progress: BridgeProgress,
    private readonly practise: (land: Land) => void,
  ) {
    super(stage);
    this.lands.all[Math.max(0, progress.lands.length - 1)].focus();
  }

  keys(): KeyRow[] {
    return [...this.focusKeys('practise', '←→'), this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'Missions',
      lines: [
        'You have three missions at a time. Each pays honey as soon as it is met, and the next takes its place. Unless it says "in one run" or "in a row", it adds up over your runs.',
        '',
        'A land that you have reached in the Adventure can be practised from its start. Missions and honey count there too.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const page = centred(area, { cols: Math.min(area.cols - 2, 120), rows: Math.min(area.rows, 36) });
    const [top, rank, missions, gap] =
      page.rows >= 32 ? [1, 7, 10, 1] : page.rows >= 23 ? [0, 5, 8, 0] : [0, 4, 8, 0];
    const captionTop = top + rank + missions + 2 * gap;
    this.areas = {
      rank: lineOf(page, top, rank),
      missions: lineOf(page, top + rank + gap, missions),
      caption: lineOf(page, captionTop, page.rows >= 23 ? 1 : 0),
    };
    const landsTop = captionTop + this.areas.caption.rows + 1;
    this.lands.place(lineOf(page, landsTop, page.rows - landsTop));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { rank, missions } = this.progress;
    const { rank: head, caption } = this.areas;
    const next = rankAt(rank.level + 1);
    const toGo = counted(next.missions - doneCount(missions), 'more mission');
    const middle = area.col + area.cols / 2;
    canvas.fill(area, paper);
    drawBigText(canvas, rank.name, lineOf(head, 0, head.rows - 1), { colour: accent, isHeading: true });
    canvas.text(
      middle,
      head.row + head.rows - 1,
      `Rank ${rank.level + 1} · ${toGo} to ${next.name} and ${RANK_HONEY} honey`,
      {
        fg: ink,
        align: 'centre',
      },
    );
    this.paintMissions(canvas, this.areas.missions);
    if (caption.rows > 0)
      canvas.text(middle, caption.row, 'Practise a land', { fg: accent, bold: true, align: 'centre' });
  }

  private paintMissions(canvas: Canvas, area: Rect): void {
    const inner = inset(area, 3, 1);
    const step = inner.rows > 6 ? 3 : 2;
    const barCols = Math.floor(inner.cols / 3);
    drawPanel(canvas, area, CARD);
    this.progress.missions.forEach(({ number, progress }, index) => {
      const { text, hint, goal, honey } = missionAt(number);
      const { col, row, cols } = lineOf(inner, index * step);
      const bar = { col: col + cols - barCols - 9, row, cols: barCols, rows: 1 };
      canvas.text(col, row, text, { fg: ink, bold: true });
      canvas.text(col, row + 1, hint, { fg: THEME.muted });
      mediumOf(canvas).drawProgress(canvas, bar, Math.min(1, progress / goal));
      canvas.text(col + cols, row, `${progress}/${goal}`, { fg: ink, bold: true, align: 'right' });
      canvas.text(col + cols, row + 1, `+${honey} honey`, { fg: HONEY, align: 'right' });
    });
  }

  private pick(land: Land): void {
    if (this.progress.lands.includes(land)) return this.practise(land);
    this.stage.toast(
      `Reach it first: it lies ${LANDS.indexOf(land) * CROSSINGS_A_LAND} crossings into the Adventure.`,
    );
  }

  private paintLand(canvas: Canvas, area: Rect, card: Button): void {
    const land = LANDS[this.lands.all.indexOf(card)];
    const isReached = this.progress.lands.includes(land);
    const medium = mediumOf(canvas);
    const style = styleOfLand(land);
    const inner = medium.drawCard(canvas, area, isReached ? style.sky : UNREACHED, card.isLit);
    const middle = area.col + area.cols / 2;
    if (isReached) canvas.clip(boxOf(inner), () => medium.drawLandscape(canvas, inner, style));
    else canvas.text(middle, Math.floor(inner.row + inner.rows / 2), 'not yet', { fg: ink, align: 'centre' });
    card.command.label.split(' ').forEach((word, down) =>
      canvas.text(middle, area.row + area.rows - 2 + down, word, {
        fg: card.isLit ? accent : isReached ? ink : THEME.muted,
        bold: card.isLit,
        marked: card.isLit,
        align: 'centre',
      }),
    );
  }
}
