import { drawBigText } from '../graphics/big-text.js';
import type { Canvas } from '../graphics/canvas.js';
import { mix } from '../graphics/colour.js';
import { centred, contains, type Rect } from '../graphics/geometry.js';
import { truncate } from '../graphics/text.js';
import { isClick, keyPressed, type InputEvent } from '../terminal/events.js';
import { drawButton } from '../ui/buttons.js';
import { stepped } from '../ui/navigation.js';
import { drawPanel } from '../ui/panel.js';
import type { Help, KeyHint, Scene } from '../ui/scene.js';
import type { Stage } from '../ui/stage.js';
import { localDate } from '../core/local-date.js';
import { MIN_GAME_SIZE, type GameInfo } from './game.js';
import { formatScore, modeTitle, scoredModes, scoresOf } from './scores.js';

const SHOWN = 10;

/** A game's best scores, one mode at a time. */
export class ScoresScene implements Scene {
  readonly minSize = MIN_GAME_SIZE;
  private readonly modes: string[];

  constructor(
    private readonly stage: Stage,
    private readonly info: GameInfo,
    private mode: string,
  ) {
    const scored = scoredModes(info);
    this.modes =
      info.modes.length > 1 || scored.length === 0
        ? [...new Set([...info.modes.map(({ id }) => id), ...scored])]
        : scored;
    if (!this.modes.includes(mode)) this.mode = this.modes[0];
  }

  handle(event: InputEvent): boolean {
    const key = keyPressed(event);
    const switcher = this.switcher();
    if (key === 'left' || key === 'right' || key === 'tab') this.turn(key === 'left' ? -1 : 1);
    else if (isClick(event) && contains(switcher, event)) this.turn(event.col < switcher.col + 4 ? -1 : 1);
    else if (key === 'escape' || key === 'q' || key === 'enter') this.stage.pop();
    else return false;
    return true;
  }

  draw(canvas: Canvas): void {
    const { colours } = this.info;
    const panel = this.panel();
    const quiet = mix(colours.paper, colours.ink, 0.65);
    canvas.gradient({ x: 0, y: 0, width: canvas.width, height: canvas.height }, [
      mix(colours.accent, colours.paper, 0.35),
      colours.accent,
    ]);
    drawBigText(
      canvas,
      'SCORES',
      {
        col: panel.col + 8,
        row: Math.max(0, panel.row - 7),
        cols: panel.cols - 16,
        rows: Math.min(7, panel.row),
      },
      { colour: colours.paper },
    );
    drawPanel(canvas, panel, colours);
    drawButton(
      canvas,
      this.switcher(),
      `◂ ${this.info.title}: ${modeTitle(this.info, this.mode)} ▸`,
      colours,
      'focused',
    );

    const scores = scoresOf(this.info, this.mode).slice(0, SHOWN);
    const middle = panel.col + panel.cols / 2;
    if (scores.length === 0)
      canvas.text(middle, panel.row + 7, 'No scores yet. The first is yours!', {
        fg: quiet,
        align: 'centre',
      });
    scores.forEach((entry, index) => {
      const row = panel.row + 3 + index;
      const style = { fg: colours.ink, bold: index === 0 };
      canvas.text(panel.col + 5, row, index === 0 ? '★' : `${index + 1}`, {
        ...style,
        fg: index === 0 ? colours.accent : quiet,
        align: 'right',
      });
      canvas.text(panel.col + 14, row, formatScore(this.info, entry.score), { ...style, align: 'right' });
      if (entry.assisted) canvas.text(panel.col + 14, row, '*', style);
      canvas.text(panel.col + 17, row, truncate(entry.player, 16), style);
      canvas.text(panel.col + 34, row, truncate(entry.seed, 16), { fg: quiet });
      canvas.text(panel.col + 51, row, localDate(new Date(entry.at)), { fg: quiet });
    });
    if (scores.some(({ assisted }) => assisted))
      canvas.text(panel.col + 3, panel.row + 13, '* with hints or power-ups', { fg: quiet });
  }

  keys(): readonly KeyHint[] {
    return [
      { key: '←→', label: 'mode', send: 'right' },
      { key: '?', label: 'help' },
      { key: 'esc', label: 'back' },
    ];
  }

  help(): Help {
    return {
      title: 'Scores',
      lines: [
        'The ten best of each mode, with the seed that deals the same game.',
        '`teabreak scores` prints them all.',
      ],
    };
  }

  private panel(): Rect {
    const panel = centred(this.stage.view, { cols: 64, rows: SHOWN + 5 });
    return { ...panel, row: panel.row + 2 };
  }

  private switcher(): Rect {
    const panel = this.panel();
    return { ...centred(panel, { cols: 40, rows: 1 }), row: panel.row + 1 };
  }

  private turn(by: number): void {
    this.mode = this.modes[stepped(this.modes.indexOf(this.mode), by, this.modes.length)];
    this.stage.sound.play('pop');
  }
}
