import { pick, seedRandom, shuffled, type Random } from '../../../core/random.js';
import { beginsWith, letterOf, type Alphabet } from './alphabet.js';
import { looksAlike, soundsAlike, withOthers } from './choices.js';
import { isDueBack, isKnown, openPairs } from './knowledge.js';
import { STEPS, type Question, type Step } from './questions.js';
import { isDigit, symbolOf } from './symbols.js';
import { planWords, type PlanInputs } from './word-planner.js';

export type Subject = 'letters' | 'digits';

/** The order in which symbols are introduced: common ones first, and look-alikes far apart. */
export const symbolsOf = ({ teachingOrder }: Alphabet, subject: Subject): string =>
  subject === 'letters' ? teachingOrder : '1234560789';

/** Letters in a round, questions on them, and questions with the words. A fluent child answers sooner. */
const PACES = {
  steady: { symbols: 5, questions: 10, inAll: 12 },
  fluent: { symbols: 7, questions: 14, inAll: 14 },
};
const STEPS_A_ROUND = 2;
const LEAST_QUESTIONS = 6;
/** No new letter comes while this many are half learned. */
const MOST_UNDER_WAY = 8;
/** So many known letters may come back in a round ahead of new ones. */
const MOST_RETURNS = 2;
/** Questions on words while letters are still being learned, and afterwards. */
const WORD_QUESTIONS = { early: 4, late: 8 };
const LETTERS_TO_TRACE = 3;

interface Plan extends PlanInputs {
  subject: Subject;
  random: Random;
}

const formOf = (symbol: string, step: Step): string =>
  step === 'case' || step === 'name' || step === 'sound' ? symbol.toLowerCase() : symbol;

/** A letter's own picture follows every right answer, so any other is the better test of its sound. */
function pictureFor({ alphabet, random }: Plan, symbol: string): string | undefined {
  const others = letterOf(alphabet, symbol)?.examples.slice(1) ?? [];
  return others.length > 0 ? pick(random, others).picture : undefined;
}

function questionOn(plan: Plan, symbol: string, step: Step): Question {
  const { alphabet, knowledge, subject, random } = plan;
  const wanted = formOf(symbol, step);
  const picture = step === 'picture' ? pictureFor(plan, symbol) : undefined;
  const letter = letterOf(alphabet, symbol);
  const { word = symbol } = letter?.examples.find((each) => each.picture === picture) ?? letter ?? {};
  // Where the letter is inside its word, as X is in "box", B and O would be right too. So would the E that a child
  // hears first in "helado".
  const isHeardFirst = beginsWith(word, symbol) && letter?.sound !== undefined;
  const alsoRight = step === 'picture' && !isHeardFirst ? [...word].map(symbolOf) : [];
  const isLookAlike = looksAlike(alphabet, knowledge);
  const isByEar = step === 'sound' || step === 'picture';
  const choices = withOthers(alphabet, random, [wanted], {
    others: [...symbolsOf(alphabet, subject)]
      .filter((other) => !alsoRight.includes(other))
      .map((other) => formOf(other, step)),
    count: step === 'shape' ? 3 : 4,
    clashes: (one, other) => isLookAlike(one, other) || (isByEar && soundsAlike(alphabet, one, other)),
  });
  return { step, wanted, choices, ...(picture && { picture }) };
}

const hasSound = ({ alphabet, canSpeak }: Plan, symbol: string): boolean =>
  canSpeak && letterOf(alphabet, symbol)?.sound !== undefined;

const lacksSound = (plan: Plan, symbol: string): boolean =>
  hasSound(plan, symbol) && !plan.knowledge.symbols[symbol]?.knowsSound;

function nextSteps(plan: Plan, symbol: string): Step[] {
  const { knowledge, canSpeak, random } = plan;
  const progress = knowledge.symbols[symbol];
  if (isKnown(knowledge, symbol)) {
    const byEar = hasSound(plan, symbol) ? 'sound' : 'name';
    const reviews: Step[] = [canSpeak ? byEar : isDigit(symbol) ? 'shape' : 'case', 'picture'];
    if (isDueBack(progress, plan.today)) return reviews;
    return [lacksSound(plan, symbol) ? 'sound' : pick(random, reviews)];
  }
  const steps = STEPS.slice(progress?.step ?? 0)
    .filter((step) => (step !== 'name' || canSpeak) && (step !== 'case' || !isDigit(symbol)))
    .flatMap((step): Step[] => (step === 'picture' && lacksSound(plan, symbol) ? ['sound', step] : [step]));
  // The last step waits for another round, so that no sticker comes of one meeting.
  if (!progress)
    return knowledge.isFluent
      ? steps.slice(0, -1).slice(-STEPS_A_ROUND)
      : steps.slice(0, -1).slice(0, STEPS_A_ROUND);
  return steps.slice(0, STEPS_A_ROUND);
}

/** The most pressing first: this week's, missed, half learned, known ones that are to come back, and new. */
function symbolsByNeed(plan: Plan): string[] {
  const { alphabet, knowledge, subject, today, chosen } = plan;
  const { symbols, rounds, isFluent } = knowledge;
  const all = [...symbolsOf(alphabet, subject)];
  const byDue = (a: string, b: string): number => (symbols[a]?.due ?? rounds) - (symbols[b]?.due ?? rounds);
  const met = all.filter((symbol) => symbols[symbol]).sort(byDue);
  const known = met.filter((symbol) => isKnown(knowledge, symbol));
  const underWay = met.filter((symbol) => !known.includes(symbol));
  const isDue = (symbol: string): boolean => symbols[symbol].due <= rounds;
  const returning = known.filter((symbol) => isDueBack(symbols[symbol], today) || lacksSound(plan, symbol));
  const newRoom = chosen ? 0 : Math.max(0, (isFluent ? all.length : MOST_UNDER_WAY) - underWay.length);
  return [
    ...new Set([
      ...all.filter((symbol) => chosen.includes(symbol)).sort(byDue),
      ...met.filter((symbol) => symbols[symbol].wasMissed),
      ...underWay.filter(isDue),
      ...returning.slice(0, MOST_RETURNS),
      ...known.filter((symbol) => !isFluent && returning.length === 0 && isDue(symbol)).slice(0, 1),
      ...all.filter((symbol) => !symbols[symbol]).slice(0, newRoom),
      ...underWay,
      ...returning,
      ...met,
    ]),
  ];
}

const bothWays = (random: Random, pair: string): Question[] =>
  shuffled(random, [...pair]).map((wanted) => ({
    step: 'twins',
    wanted,
    choices: shuffled(random, [...pair]),
  }));

/**
 * Plans the next round for a child who knows this much.
 *
 * Each letter climbs through `STEPS`, from matching its shape to finding it from a picture, and with a voice it
 * has its sound before the picture. A round takes the few letters that need it most (`symbolsByNeed`) and asks each
 * for its next two steps, or one or two questions if it is known already (`nextSteps`). Look-alikes are kept apart until
 * both are known alone. After that the pair that is mixed up worst gets four questions side by side. The letters
 * are played in two halves, with one question on each in each half, and words come last (`planWords`).
 *
 * For example, a new child with English and speech gets A, S, M, T and O: first each by its shape, in a shuffled order,
 * and then each from capital to small letter, in the same order. If M's shape is missed, `learned` keeps M at that
 * step, and M is the first letter chosen for the next round, ahead of the new letters B, E and C.
 *
 * The plan is written into the round's setup (`lessonText`), so a save or a replay does not change with what is
 * learned later.
 */
export function planLesson(inputs: PlanInputs, subject: Subject, seed: string): Question[] {
  const { alphabet, knowledge } = inputs;
  const random = seedRandom(seed);
  const plan = { ...inputs, subject, random };
  const pace = knowledge.isFluent ? PACES.fluent : PACES.steady;
  const pairs = openPairs(alphabet, knowledge).filter(({ pair }) =>
    [...pair].every((one) => isKnown(knowledge, one)),
  );
  const worstPair = pairs.find(({ times }) => times > 0);
  const drill = worstPair ? [bothWays(random, worstPair.pair), bothWays(random, worstPair.pair)] : [];
  const symbols = symbolsByNeed(plan).slice(0, pace.symbols);
  const isLate = !worstPair && symbols.every((symbol) => isKnown(knowledge, symbol));
  const words = planWords(inputs, random, isLate ? WORD_QUESTIONS.late : WORD_QUESTIONS.early);

  const turns: Question[][] = [];
  const most = Math.min(pace.questions, pace.inAll - words.length);
  const room = (): number => most - [...turns, ...drill].flat().length;
  const addTurn = (symbol: string): void => {
    const questions = nextSteps(plan, symbol).map((step) => questionOn(plan, symbol, step));
    if (questions.length <= room()) turns.push(questions);
  };
  // The other open pairs get two questions each while there is room, which late on would all go to known letters.
  const calmPairs = pairs.filter((each) => each !== worstPair).map(({ pair }) => pair);
  if (isLate && calmPairs.length > 0) turns.push(bothWays(random, calmPairs.shift()!));
  symbols.forEach(addTurn);
  for (const pair of calmPairs) if (room() >= 2) turns.push(bothWays(random, pair));
  // A week of one or two letters would make a round of seconds.
  while ([...turns, ...drill, words].flat().length < LEAST_QUESTIONS) symbols.forEach(addTurn);

  // Every letter has one step before any has its second, so that none is asked twice running.
  const order = shuffled(random, turns);
  const halves = [0, 1].map((half) => [...order.flatMap((turn) => turn[half] ?? []), ...(drill[half] ?? [])]);
  return [...halves.flat(), ...words];
}

/** The next few letters to trace, each as a capital and then small. It goes round this week's letters, or else all. */
export function planTracing({ teachingOrder }: Alphabet, chosen: string, roundsTraced: number): Question[] {
  const all = chosen || teachingOrder;
  const count = Math.min(LETTERS_TO_TRACE, all.length);
  return Array.from({ length: count }, (_, turn) => all[(roundsTraced * count + turn) % all.length])
    .flatMap((capital) => [capital, capital.toLowerCase()])
    .map((wanted) => ({ step: 'trace', wanted, choices: [wanted] }));
}
