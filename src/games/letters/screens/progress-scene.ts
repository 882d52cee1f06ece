import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { daysAfter, weekdayOn, WEEKDAYS } from '../../../core/calendar.js';
import { Failure } from '../../../core/failure.js';
import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { centred, grid, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { askAdult } from '../../../ui/child-lock.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Panel } from '../../../ui/elements/panel.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { Stage } from '../../../ui/stage.js';
import { INK } from '../art/colours.js';
import { COLOURS } from '../colours.js';
import type { PlayerLanguage } from '../language.js';
import { chosenLetters, type Learning } from '../learning.js';
import type { LessonProgress } from '../lesson-progress.js';
import { symbolOf } from '../rules/symbols.js';
import type { SittingTimer } from '../sitting-timer.js';
import { drawOutdoors } from '../view/cover.js';
import { canSpeak } from '../voice.js';
import { CHART_ROWS, drawChart, roomyChartCols, summaryOf } from './progress-summary.js';

const PANEL = { cols: 72, rows: 21 };
const SITTING_MINUTES = [0, 5, 10, 15, 20, 30];
const WEEK_DAYS = 7;
const MOST_TYPED = 100;

/** What a player's page for grown-ups shows and changes. */
export interface Pupil {
  name: string;
  language: PlayerLanguage;
  lessons: LessonProgress;
  sitting: SittingTimer;
}

/** Tells a parent how far each letter has come and which are mixed up, and holds what a parent chooses. */
export class ProgressScene extends ArcadeScene {
  private readonly panel = new Panel(this, COLOURS);
  private readonly heading = new Label(this, () => this.headingText(), { fg: COLOURS.accent, bold: true });
  private readonly chart = new Picture(this, (canvas, area) =>
    drawChart(canvas, area, this.pupil.language.alphabet, this.learning.letters),
  );
  private readonly summary = new Label(this, () => this.summaryLines(), { fg: INK });
  private readonly buttons = new ButtonGroup(this, () => this.commands(), {
    colours: COLOURS,
    arrange: (area) => grid(area, 3, 2, { cols: 1, rows: area.rows - 2 }),
  });

  constructor(
    stage: Stage,
    private readonly pupil: Pupil,
  ) {
    super(stage, { toastsAtTop: true });
  }

  keys(): KeyRow[] {
    return [...this.focusKeys(), this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'For grown-ups',
      lines: [
        'A dot marks each step that a letter has passed: matching its shape, matching capital to small, finding it by name, by sound, and from a picture. A hard step counts for the easier ones, and a miss takes a letter back to that step. A known letter comes back the next day and three days after that. Found both times, it is mastered: ★',
        '',
        "This week's letters come first in Learn and Trace for seven days, and no other new letter comes. When a sitting is over, the round is finished and the tree sleeps for an hour. With the child lock on, leaving the game takes an adult.",
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const roomy = roomyChartCols(this.pupil.language.alphabet) + 4;
    const cols = roomy <= area.cols ? Math.max(PANEL.cols, roomy) : PANEL.cols;
    const panel = centred(area, { cols, rows: Math.min(PANEL.rows, area.rows) });
    const inner = inset(panel, 2, 1);
    const gap = Number(panel.rows === PANEL.rows);
    this.panel.place(panel);
    this.heading.place(lineOf(inner, 0));
    this.chart.place(lineOf(inner, 1 + gap, CHART_ROWS));
    this.summary.place(lineOf(inner, CHART_ROWS + 2 + gap, 6));
    this.buttons.place(lineOf(inner, inner.rows - 2 - gap, 2 + gap));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    drawOutdoors(canvas, area, canvas.height - 4);
  }

  private get learning(): Learning {
    return this.pupil.lessons.store(this.pupil.language.alphabet).read();
  }

  private get chosen(): string {
    return chosenLetters(this.pupil.language.alphabet, this.learning, this.pupil.lessons.today);
  }

  private headingText(): string {
    const { letters, digits, week } = this.learning;
    const until = this.chosen && ` · this week's letters last until ${WEEKDAYS[weekdayOn(week!.lastDay)]}`;
    return `${this.pupil.name || 'Your child'}, after ${counted(letters.rounds + digits.rounds, 'round')}${until}`;
  }

  private summaryLines(): string[] {
    const { alphabet } = this.pupil.language;
    const silence = `There is no voice for ${alphabet.name} now, so spoken steps are left out.`;
    return [
      ...summaryOf(alphabet, this.learning, PANEL.cols - 4),
      ...(canSpeak(this.stage, alphabet) ? [] : [silence]),
    ];
  }

  private commands(): Command[] {
    const { stage, chosen } = this;
    const { language, sitting } = this.pupil;
    const { childLock } = stage.preferences.settings;
    const choices: [string, () => void][] = [
      [
        `This week: ${[...chosen].sort().join(chosen.length > 4 ? '' : ' ') || 'any'}`,
        () => this.askForLetters(),
      ],
      [`Sitting: ${sitting.minutes ? `${sitting.minutes} minutes` : 'no limit'}`, () => this.askForSitting()],
      [`Child lock: ${childLock ? 'on' : 'off'}`, () => stage.preferences.change({ childLock: !childLock })],
      [`Language: ${language.alphabet.name}`, () => language.next()],
    ];
    // A child who wants more has every reason to click here, so a sitting that is over asks even with no lock.
    const asAdult = (run: () => void): void => (sitting.isOver ? askAdult(stage, run) : stage.asAdult(run));
    if (sitting.isOver) choices.push(['Wake the tree', () => (sitting.restart(), this.close())]);
    return [
      { label: 'Back', run: () => this.close() },
      ...choices.map(([label, run]) => ({ label, run: () => asAdult(run) })),
    ];
  }

  private askForSitting(): void {
    this.stage.openDialog({
      title: 'How long may a sitting last?',
      lines: ['The round under way is finished, and then the tree sleeps for an hour.'],
      isList: true,
      actions: SITTING_MINUTES.map((minutes) => ({
        label: minutes ? `${minutes} minutes` : 'No limit',
        run: () => this.pupil.sitting.restart(minutes),
      })),
    });
  }

  private askForLetters(): void {
    const field = new LineEditor([...this.chosen].join(' '), MOST_TYPED);
    const close = this.stage.openDialog({
      title: "This week's letters",
      lines: ['Type the letters to work on for the next seven days. With none, the tree chooses.'],
      field,
      actions: [
        { label: 'OK', staysOpen: true, run: () => (this.chooseLetters(field.text), close()) },
        { label: 'Cancel', run() {} },
      ],
    });
  }

  /** Throws a Failure, which leaves the dialog open, for a letter that the alphabet lacks. */
  private chooseLetters(typed: string): void {
    const { language, lessons } = this.pupil;
    const { alphabet } = language;
    const letters = [...new Set((typed.normalize().match(/[\p{L}\p{N}]/gu) ?? []).map(symbolOf))];
    const stranger = letters.find((letter) => ![...alphabet.capitals].includes(letter));
    if (stranger) throw new Failure(`${stranger} is not a letter of ${alphabet.name}.`);
    const week =
      letters.length > 0
        ? { letters: letters.join(''), lastDay: daysAfter(lessons.today, WEEK_DAYS - 1) }
        : undefined;
    lessons.store(alphabet).updateOrRemember((all) => ({ ...all, week }));
  }
}
