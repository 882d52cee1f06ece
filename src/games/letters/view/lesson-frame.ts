import { noise } from '../../../core/random.js';
import { smoothPaths, strokeGlyph } from '../../../graphics/stroke-font.js';
import { HUES } from '../art/colours.js';
import { letterOf, wordOf, type Alphabet } from '../rules/alphabet.js';
import {
  askedAt,
  currentQuestion,
  shinesAt,
  wantedNow,
  type LessonState,
  type RightPick,
} from '../rules/lesson.js';
import { isWordStep, type Question } from '../rules/questions.js';
import { isDigit } from '../rules/symbols.js';
import { Tracing } from '../rules/tracing.js';
import type { FoundLetter, FrameOf, LettersFrame } from './frame.js';
import {
  crownSlot,
  layOutChoices,
  layOutHeap,
  pageOf,
  type LettersLayout,
  type PlacedLetter,
} from './layout.js';

/** The letters of a word's heap are this much larger than the alphabet's. */
const HEAP_ZOOM = 1.9;
const MOST_TILT = 12;
const LEAST_TILTED_WIDTH = 4;

/** What stands in the tree. */
type Crown = Pick<LettersFrame, 'foundLetters' | 'unspelt'>;

function layOutWordHeap({ choices }: Question, page: LettersLayout, turn: number): PlacedLetter[] {
  const heap = choices.map((character, index) => ({
    character,
    index,
    colour: (turn * 3 + index * 7) % HUES.length,
    // A tilted i would shrink to fit its narrow place.
    tilt:
      strokeGlyph(character).width < LEAST_TILTED_WIDTH
        ? 0
        : Math.round((2 * noise(turn * 20 + index) - 1) * MOST_TILT),
    lift: noise(turn * 20 + index + 500),
    hasBaseline: false,
  }));
  return layOutHeap(heap, { ...page, zoom: page.zoom * HEAP_ZOOM }, false);
}

/** The example that a question on a picture shows. A save may name one that the alphabet has since lost. */
const pictureOf = (alphabet: Alphabet, { wanted, picture }: Question): string | undefined =>
  letterOf(alphabet, wanted)?.examples.find((example) => example.picture === picture)?.picture;

/** `canSpeak` is asked for each frame, since what would have been heard must be shown if the voice goes. */
export function lessonFrames(alphabet: Alphabet, state: LessonState, canSpeak: () => boolean): FrameOf {
  const { questions, answers, asksAgain } = state;
  const tracings = new Map<number, Tracing>();
  let laidOut: { key: string; turns: Map<number, PlacedLetter[]> } | undefined;

  return (view, plain) => {
    const page = pageOf(view);
    const key = `${view.cols} ${view.rows} ${plain}`;
    if (laidOut?.key !== key) laidOut = { key, turns: new Map() };
    const { turns } = laidOut;

    function piecesOn(turn: number): PlacedLetter[] {
      const question = questions[turn];
      const { step, choices } = question;
      if (!turns.has(turn)) {
        const cards =
          step === 'build' && !plain
            ? layOutWordHeap(question, page, turn)
            : layOutChoices(choices, page, turn);
        const pictureFor = (word: string): string | undefined =>
          step === 'hear' || step === 'read' ? wordOf(alphabet, word)!.picture : undefined;
        turns.set(
          turn,
          cards.map((card) => ({ ...card, picture: pictureFor(card.character) })),
        );
      }
      return turns.get(turn)!;
    }

    /** The round's letters so far. A question that is asked again has its letter in the tree already. */
    function letterCrown(): Crown {
      const firsts = questions.filter(({ step, isRetry }) => !isRetry && !isWordStep(step));
      const slotOf = (question: Question): FoundLetter['slot'] => {
        const { step, wanted, isRetry } = question;
        const place = firsts.findIndex((each) =>
          isRetry ? each.step === step && each.wanted === wanted : each === question,
        );
        return crownSlot(page, place, firsts.length, !asksAgain);
      };
      return {
        foundLetters: answers.flatMap(({ question, picks: [{ index }], at }, turn) =>
          isWordStep(question.step) ? [] : { piece: piecesOn(turn)[index], slot: slotOf(question), at },
        ),
        unspelt: asksAgain
          ? []
          : firsts.slice(answers.length).map((each) => ({ character: each.wanted, slot: slotOf(each) })),
      };
    }

    /** The word alone. It climbs letter by letter as it is built, all at once when it was heard, and is there to be read. */
    function wordCrown(turn: number, picks: readonly RightPick[]): Crown {
      const { step, wanted } = questions[turn];
      const slots = [...wanted].map((character, place) => ({
        character,
        slot: crownSlot(page, place, wanted.length, true),
      }));
      const isShown = step === 'read' || (step === 'hear' && !canSpeak());
      const foundLetters = slots.flatMap(({ character, slot }, place) => {
        const pick = picks.at(step === 'build' ? place : 0);
        if (!pick && !isShown) return [];
        const from = piecesOn(turn)[pick?.index ?? 0];
        const piece = {
          ...from,
          character,
          isOnLine: true,
          colour: step === 'build' ? from.colour : turn % HUES.length,
        };
        return { piece, slot, at: isShown ? -Infinity : pick!.at };
      });
      const lacking = step === 'build' ? slots.slice(picks.length) : [];
      return {
        foundLetters,
        unspelt: lacking.map(({ character, slot }) => ({
          character: canSpeak() ? undefined : character,
          slot,
        })),
      };
    }

    const { picks, misses, now } = state;
    const [turn, at, last, miss] = [answers.length, askedAt(state), answers.at(-1), misses.at(-1)];
    const question = now >= at ? currentQuestion(state) : undefined;
    const isTraced = question?.step === 'trace';
    if (isTraced && !tracings.has(turn)) tracings.set(turn, new Tracing(smoothPaths(question.wanted)));
    const pieces = question && !isTraced ? piecesOn(turn) : [];
    const shownTurn = question ? turn : turn - 1;
    return {
      kind: 'lesson',
      alphabet,
      page,
      now,
      pieces,
      lying: pieces.filter(({ action }) => !picks.some(({ index }) => index === action)),
      hasHeap: question?.step === 'build',
      isOfDigits: isDigit(questions[0].wanted),
      ...(isWordStep(questions[shownTurn].step)
        ? wordCrown(shownTurn, question ? picks : last!.picks)
        : letterCrown()),
      foundAt: picks.at(-1)?.at ?? last?.at,
      marks: questions.flatMap(({ step, wanted, isRetry }, each) =>
        isRetry ? [] : each >= turn ? '·' : isWordStep(step) ? '★' : wanted,
      ),
      prompt: question && {
        step: question.step,
        wanted: wantedNow(state)!,
        picture: pictureOf(alphabet, question),
        ...(isWordStep(question.step) && { word: wordOf(alphabet, question.wanted), place: picks.length }),
        at,
        // Nothing shines in tracing, where this moment shows the way instead.
        shinesAt: isTraced ? at : shinesAt(state),
      },
      tracing: isTraced ? tracings.get(turn) : undefined,
      reward: question
        ? undefined
        : {
            ...last!.question,
            picture: pictureOf(alphabet, last!.question),
            colour: piecesOn(turn - 1)[last!.picks[0].index].colour,
          },
      miss: miss && { piece: pieces[miss.index], at: miss.at },
    };
  };
}
