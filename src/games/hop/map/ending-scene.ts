import { sum } from '../../../core/sum.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf } from '../../../graphics/geometry.js';
import { CONFETTI_MS, drawConfetti } from '../../../graphics/particles.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { BOSS_FIGURES } from '../art/bosses.js';
import type { Figure } from '../art/figure.js';
import { PAINT } from '../art/paints.js';
import { TEAPOT } from '../art/props.js';
import { CAMPAIGN } from '../campaign.js';
import type { HopProgress } from '../progress.js';
import { drawFigure } from '../view/figures.js';
import { formatTicks } from '../view/status.js';
import { drawStillScene } from '../view/still-scene.js';
import { CAMPAIGN_STARS } from './stops.js';

const STORY = [
  'Pip puts the kettle on at the top of the world.',
  'It turns out that all four of them only needed a break.',
];

/** Tea with the bosses. */
export class EndingScene extends ArcadeScene {
  private readonly totals: string;
  private readonly startedAt = this.stage.clock.elapsed();

  constructor(
    stage: Stage,
    progress: HopProgress,
    private readonly hero: Figure,
  ) {
    super(stage);
    new Picture(this, (canvas) => this.paintTeaTime(canvas));
    const bests = CAMPAIGN.flatMap((id) => progress.bests()[id] ?? []);
    const stars = `★ ${sum(bests.map((best) => best.stars.length))} of ${CAMPAIGN.length * CAMPAIGN_STARS}`;
    this.totals = `${stars}   score ${sum(bests.map(({ score }) => score))}   time ${formatTicks(sum(bests.map(({ ticks = 0 }) => ticks)))}`;
    stage.sound.play('fanfare');
  }

  private get age(): number {
    return this.stage.clock.elapsed() - this.startedAt;
  }

  private paintTeaTime(canvas: Canvas): void {
    const hop = canvas.reducedMotion
      ? 0
      : Math.abs(Math.sin(Math.min(1, this.age / CONFETTI_MS) * 6 * Math.PI));
    drawStillScene(canvas, boxOf(canvas.area), { world: 3, cells: 14 }, (scene, middle, y) => {
      drawFigure(scene, BOSS_FIGURES.kettle, { x: middle - 5.6, y: y - 0.1 }, { pose: 'happy' });
      drawFigure(scene, BOSS_FIGURES.jelly, { x: middle - 10.4, y }, { pose: 'happy' });
      drawFigure(scene, BOSS_FIGURES.yeti, { x: middle + 10, y }, { pose: 'happy', facing: -1 });
      drawFigure(scene, BOSS_FIGURES.owl, { x: middle + 5.2, y }, { pose: 'happy', facing: -1 });
      drawFigure(scene, TEAPOT, { x: middle + 1.4, y });
      drawFigure(scene, this.hero, { x: middle - 1.4, y: y - hop }, { pose: 'cheer' });
    });
    drawConfetti(canvas, this.age, [PAINT.yellow, PAINT.pink, PAINT.cyan, PAINT.lime]);
    const rows = Math.round(canvas.rows * 0.26);
    drawBigText(
      canvas,
      'THE END',
      { col: 4, row: 1, cols: canvas.cols - 8, rows },
      { colour: PAINT.cream, outline: PAINT.ink },
    );
    [...STORY, this.totals].forEach((line, index) => {
      const fg = index < STORY.length ? THEME.ink : PAINT.yellow;
      canvas.text(canvas.cols / 2, rows + 2 + index, ` ${line} `, {
        fg,
        bg: THEME.night,
        bold: true,
        align: 'centre',
      });
    });
  }

  keys(): KeyRow[] {
    return [this.closeKey('back', ['enter', 'escape', 'q'])];
  }

  help(): Help {
    return {
      title: 'The end',
      lines: [
        'Every level can be played again from the map, for its stars or as a time trial. Gold medals open the B-sides.',
      ],
    };
  }

  override nextFrameIn(): number | undefined {
    return this.age < CONFETTI_MS && !this.stage.look.reducedMotion ? 0 : undefined;
  }
}
