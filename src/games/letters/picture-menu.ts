import type { GameContext, Opening, PictureMenu } from '../../arcade/game.js';
import type { Ending, PictureCommand } from '../../arcade/round.js';
import type { Canvas } from '../../graphics/canvas.js';
import { around, middleOf, ROW, type Box } from '../../graphics/geometry.js';
import { LETTER_COLOURS } from './art/colours.js';
import { drawIcon, type IconName } from './art/icons.js';
import { drawLetter } from './art/letter.js';
import { drawWordPicture } from './art/word-picture.js';
import type { PlayerLanguage } from './language.js';
import type { ModePresenter } from './letters-view.js';
import type { Alphabet } from './rules/alphabet.js';
import { phraseSpeech, phraseText } from './rules/phrases.js';
import type { SittingTimer } from './sitting-timer.js';
import { StoryAnimation } from './story/story-animation.js';
import { drawBedtime, drawCover } from './view/cover.js';
import { say } from './voice.js';

type Name = 'learn' | 'trace' | 'my name' | 'numbers' | 'stickers' | 'race' | 'my picture' | 'again' | 'back';
type Drawing = PictureCommand['draw'];

/** The screens that a picture or a grown-up's key leads to. */
export interface LettersPages {
  stickers(fresh?: readonly string[]): void;
  picture(): void;
  grownUps(): void;
}

const icon =
  (name: IconName): Drawing =>
  (canvas, box) =>
    drawIcon(canvas, name, box);

/** Places across and down from the middle, in halves of a picture's side. Plain letters are too tall to stack. */
const HEAP_PLACES = [
  [0, -0.56],
  [-0.52, 0.56],
  [0.52, 0.56],
];
const ROW_PLACES = [
  [-0.72, 0],
  [0, 0],
  [0.72, 0],
];

/** Three characters, such as A, B and C. */
const heapOf =
  (characters: string): Drawing =>
  (canvas: Canvas, box: Box) => {
    const [x, y] = middleOf(box);
    const half = Math.min(box.width, box.height) / 2;
    const places = canvas.plain ? ROW_PLACES : HEAP_PLACES;
    places.forEach(([across, down], index) =>
      drawLetter(
        canvas,
        around(x + across * half, y + down * half, half * 0.46, canvas.plain ? 2.5 * ROW : half * 0.5),
        { character: characters[index] },
        { colour: LETTER_COLOURS[[0, 5, 9][index]], scale: canvas.plain ? 1 : half / 13 },
      ),
    );
  };

/** A child's choices, on the title and at the end of a round. Each is a picture that says its name. */
export class LettersMenu implements PictureMenu {
  constructor(
    private readonly context: GameContext,
    private readonly language: PlayerLanguage,
    private readonly sitting: SittingTimer,
    private readonly pages: LettersPages,
  ) {}

  get commands(): PictureMenu['commands'] {
    return [{ label: 'Grown-ups', key: 'g', run: this.pages.grownUps }];
  }

  pictures(openTitle: () => void): PictureCommand[] {
    const { alphabet } = this.language;
    const lesson = (mode: string, name: Name, draw: Drawing): PictureCommand => ({
      ...this.picture(alphabet, name, draw, () => this.begin(mode)),
      mode,
    });
    if (this.sitting.isOver) return [];
    return [
      lesson('learn', 'learn', heapOf(alphabet.capitals)),
      lesson('trace', 'trace', icon('pencil')),
      lesson('name', 'my name', icon('child')),
      lesson('digits', 'numbers', heapOf('123')),
      this.picture(alphabet, 'stickers', icon('star'), () => this.pages.stickers()),
      this.picture(alphabet, 'race', icon('flag'), openTitle),
    ];
  }

  opening(): Opening {
    return new StoryAnimation(this.context.screen, this.language.alphabet);
  }

  draw: PictureMenu['draw'] = (canvas, clear) =>
    (this.sitting.isOver ? drawBedtime : drawCover)(canvas, clear, this.language.alphabet);

  /** For the end of a lesson. */
  atEnd(alphabet: Alphabet, fresh: readonly string[]): Ending['pictures'] {
    return ({ again, leave }) => [
      { ...this.picture(alphabet, 'again', icon('again'), again), key: 'r' },
      { ...this.picture(alphabet, 'stickers', icon('star'), () => this.pages.stickers(fresh)), key: 'b' },
      this.picture(alphabet, 'my picture', icon('frame'), this.pages.picture),
      { ...this.picture(alphabet, 'back', icon('back'), leave), key: 'q' },
    ];
  }

  /** For the end of any round once the sitting is over. */
  lastEnding(alphabet: Alphabet): Partial<ReturnType<ModePresenter['ending']>> {
    const moon: Drawing = (canvas, box) => drawWordPicture(canvas, 'moon', box);
    return {
      footnote: phraseText(alphabet, 'goodbye', {}),
      farewell: phraseSpeech(alphabet, 'goodbye', {}),
      pictures: ({ leave }) => [{ ...this.picture(alphabet, 'back', moon, leave), key: 'q' }],
    };
  }

  /** In place of a round, once the sitting is over. */
  refuse(): void {
    const [{ alphabet }, { screen }] = [this.language, this.context];
    screen.toast(phraseText(alphabet, 'goodbye', {}));
    say(screen, alphabet, phraseSpeech(alphabet, 'goodbye', {}));
  }

  private picture(alphabet: Alphabet, name: Name, draw: Drawing, run: () => void): PictureCommand {
    return {
      label: phraseText(alphabet, name, {}),
      draw,
      run: () => run(),
      say: () => say(this.context.screen, alphabet, phraseSpeech(alphabet, name, {})),
    };
  }

  /** A child cannot choose between Continue and Start, so a lesson that was left goes on. */
  private begin(mode: string): void {
    const { context } = this;
    const save = context.saved(mode);
    if (!save || !context.resume(save)) context.play(context.newSetup(mode));
  }
}
