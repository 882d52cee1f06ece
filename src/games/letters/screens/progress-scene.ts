import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE } from '../../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Panel } from '../../../ui/elements/panel.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { INK, LETTER_COLOURS } from '../art/colours.js';
import { COLOURS } from '../colours.js';
import type { PlayerLanguage } from '../language.js';
import type { Alphabet } from '../rules/alphabet.js';
import type { Learning } from '../learning.js';
import { isKnown, openPairs, type Knowledge } from '../rules/knowledge.js';
import { DIGITS } from '../rules/symbols.js';
import { drawOutdoors } from '../view/cover.js';
import { canSpeak } from '../voice.js';

const STEP_NAMES = ['shape', 'big to small', 'name', 'first letter'];
const LABEL_COLS = 15;
const MOST_PAIRS = 5;
const [KNOWN, LEARNING] = [LETTER_COLOURS[9], LETTER_COLOURS[1]];
const QUIET = mix(WHITE, INK, 0.6);

function summaryOf(alphabet: Alphabet, { letters, digits }: Learning): string[] {
  const list = (knowledge: Knowledge, all: string, wanted: boolean): string[] =>
    [...all].filter((symbol) => knowledge.symbols[symbol] && isKnown(knowledge, symbol) === wanted);
  const [known, underWay] = [true, false].map((wanted) => [
    ...list(letters, alphabet.capitals, wanted),
    ...list(digits, DIGITS, wanted),
  ]);
  const mixed = [...openPairs(alphabet, letters), ...openPairs(alphabet, digits)]
    .filter(({ times }) => times > 0)
    .slice(0, MOST_PAIRS)
    .map(({ pair: [one, other], times }) => `${one}/${other} (${times}×)`);
  return [
    `Known: ${known.join(' ') || 'none yet'}`,
    `Learning: ${underWay.join(' ') || 'none just now'}`,
    `Mixed up: ${mixed.join(', ') || 'none'}`,
  ];
}

/** Tells a parent how far each letter has come and which are mixed up, and holds the child lock. */
export class ProgressScene extends ArcadeScene {
  private learning: Learning;
  private readonly panel: Panel;
  private readonly heading: Label;
  private readonly chart: Picture;
  private readonly summary: Label;
  private readonly buttons: ButtonGroup;

  constructor(
    stage: Stage,
    player: string,
    private readonly language: PlayerLanguage,
    private readonly learningOf: (alphabet: Alphabet) => Learning,
  ) {
    super(stage);
    this.learning = learningOf(language.alphabet);
    const heading = (): string =>
      `${player || 'Your child'}, after ${counted(this.learning.letters.rounds + this.learning.digits.rounds, 'round')}`;
    const silence = (): string[] =>
      canSpeak(stage, language.alphabet)
        ? []
        : [`There is no voice for ${language.alphabet.name} just now, so spoken steps are left out.`];
    this.panel = new Panel(this, COLOURS);
    this.heading = new Label(this, heading, { fg: COLOURS.accent, bold: true });
    this.chart = new Picture(this, (canvas, area) => this.paintChart(canvas, area));
    this.summary = new Label(this, () => [...summaryOf(language.alphabet, this.learning), ...silence()], {
      fg: INK,
    });
    this.buttons = new ButtonGroup(this, () => this.commands(), { colours: COLOURS });
  }

  keys(): KeyRow[] {
    return [...this.focusKeys('choose', '←→'), this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'For grown-ups',
      lines: [
        'A dot marks each step that a letter has passed: matching its shape, matching capital to small, finding it by name, and finding it from a picture. A hard step counts for the easier ones. A miss takes a letter back to that step.',
        '',
        'With the child lock on, leaving the game takes an adult. Ctrl+C still quits.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const panel = centred(area, { cols: 72, rows: 19 });
    const inner = inset(panel, 2, 1);
    this.panel.place(panel);
    this.heading.place(lineOf(inner, 0));
    this.chart.place(lineOf(inner, 2, 5));
    this.summary.place(lineOf(inner, 8, 6));
    this.buttons.place(lineOf(inner, 14, 3));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    drawOutdoors(canvas, area, canvas.height - 4);
  }

  private commands(): Command[] {
    const { stage } = this;
    const { childLock } = stage.preferences.settings;
    const toggle = (): void => stage.asAdult(() => stage.preferences.change({ childLock: !childLock }));
    const changeLanguage = (): void =>
      stage.asAdult(() => {
        this.language.next();
        this.learning = this.learningOf(this.language.alphabet);
      });
    return [
      { label: 'Back', run: () => this.close() },
      { label: `Child lock: ${childLock ? 'on' : 'off'}`, run: toggle },
      { label: `Language: ${this.language.alphabet.name}`, run: changeLanguage },
    ];
  }

  private paintChart(canvas: Canvas, { col, row, cols }: Rect): void {
    canvas.text(col, row, 'Steps passed', { fg: INK, bold: true });
    STEP_NAMES.forEach((name, step) => canvas.text(col, row + 1 + step, name, { fg: QUIET }));
    const { capitals } = this.language.alphabet;
    const pitch = LABEL_COLS + 2 * capitals.length - 1 <= cols ? 2 : 1;
    [...capitals].forEach((symbol, index) => {
      const passed = this.learning.letters.symbols[symbol]?.step ?? 0;
      const across = col + LABEL_COLS + index * pitch;
      const fg = passed === STEP_NAMES.length ? KNOWN : LEARNING;
      canvas.text(across, row, symbol, { fg: INK, bold: true });
      STEP_NAMES.forEach((_, step) =>
        canvas.text(across, row + 1 + step, step < passed ? '●' : '·', { fg: step < passed ? fg : QUIET }),
      );
    });
  }
}
