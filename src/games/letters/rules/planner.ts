import { pick, seedRandom, shuffled, type Random } from '../../../core/random.js';
import type { Alphabet } from './alphabet.js';
import { isKnown, openPairs, type Knowledge } from './knowledge.js';
import { STEPS, type Question, type Step } from './lesson.js';
import { isDigit, pairOf } from './symbols.js';

export type Subject = 'letters' | 'digits';

/** The order in which symbols are introduced: common ones first, and look-alikes far apart. */
export const symbolsOf = ({ teachingOrder }: Alphabet, subject: Subject): string =>
  subject === 'letters' ? teachingOrder : '1234560789';

/** Letters in a round, and questions. A fluent child answers sooner, so either takes about a minute. */
const PACES = { steady: { symbols: 5, questions: 10 }, fluent: { symbols: 7, questions: 14 } };
const STEPS_A_ROUND = 2;
/** No new letter comes while this many are half learned. */
const MOST_UNDER_WAY = 8;

interface PlanInputs {
  alphabet: Alphabet;
  knowledge: Knowledge;
  subject: Subject;
  canSpeak: boolean;
  random: Random;
}

const formOf = (symbol: string, step: Step): string =>
  step === 'case' || step === 'name' ? symbol.toLowerCase() : symbol;

export function withOthers(
  { neverTogether }: Alphabet,
  random: Random,
  wanted: string,
  others: string[],
  count: number,
): string {
  const fair = others.filter((other) => other !== wanted && !neverTogether.includes(pairOf(wanted, other)));
  return shuffled(random, [wanted, ...shuffled(random, fair).slice(0, count - 1)]).join('');
}

/** A look-alike is kept away until both of the pair are known alone. */
function questionOn(
  { alphabet, knowledge, subject, random }: PlanInputs,
  symbol: string,
  step: Step,
): Question {
  const wanted = formOf(symbol, step);
  const pairs = openPairs(alphabet, knowledge).map(({ pair }) => pair);
  const others = [...symbolsOf(alphabet, subject)]
    .map((other) => formOf(other, step))
    .filter(
      (other) =>
        !pairs.includes(pairOf(wanted, other)) || (isKnown(knowledge, wanted) && isKnown(knowledge, other)),
    );
  return { step, wanted, choices: withOthers(alphabet, random, wanted, others, step === 'shape' ? 3 : 4) };
}

function nextSteps({ knowledge, canSpeak, random }: PlanInputs, symbol: string): Step[] {
  const steps = STEPS.filter(
    (step) => (step !== 'name' || canSpeak) && (step !== 'case' || !isDigit(symbol)),
  );
  const progress = knowledge.symbols[symbol];
  if (isKnown(knowledge, symbol)) return [pick(random, steps.slice(1))];
  if (!progress && knowledge.isFluent) return steps.slice(-STEPS_A_ROUND);
  return steps.filter((step) => STEPS.indexOf(step) >= (progress?.step ?? 0)).slice(0, STEPS_A_ROUND);
}

/** The most pressing first: missed, half learned, one to revise, new, and then whichever is due soonest. */
function symbolsByNeed({ alphabet, knowledge, subject }: PlanInputs): string[] {
  const { symbols, rounds, isFluent } = knowledge;
  const all = [...symbolsOf(alphabet, subject)];
  const met = all.filter((symbol) => symbols[symbol]).sort((a, b) => symbols[a].due - symbols[b].due);
  const underWay = met.filter((symbol) => !isKnown(knowledge, symbol));
  const isDue = (symbol: string): boolean => symbols[symbol].due <= rounds;
  return [
    ...new Set([
      ...met.filter((symbol) => symbols[symbol].wasMissed),
      ...underWay.filter(isDue),
      ...met.filter((symbol) => !isFluent && isKnown(knowledge, symbol) && isDue(symbol)).slice(0, 1),
      ...all
        .filter((symbol) => !symbols[symbol])
        .slice(0, isFluent ? undefined : Math.max(0, MOST_UNDER_WAY - underWay.length)),
      ...underWay,
      ...met,
    ]),
  ];
}

const bothWays = (random: Random, pair: string): Question[] =>
  shuffled(random, [...pair]).map((wanted) => ({
    step: 'twins',
    wanted,
    choices: shuffled(random, [...pair]).join(''),
  }));

/**
 * Plans the next round for a child who knows this much.
 *
 * Each letter climbs through `STEPS`, from matching its shape to finding it from a picture. A round takes the few
 * letters that need it most (`symbolsByNeed`) and asks each for its next two steps, or one question if it is
 * known already (`nextSteps`). Look-alikes are kept apart until both are known alone. After that the pair that is
 * mixed up worst gets four questions side by side. The round is played in two halves, with one question on each
 * letter in each half.
 *
 * For example, a new child with English and speech gets A, S, M, T and O: first each by its shape, in a shuffled order,
 * and then each from capital to small letter, in the same order. If M's shape is missed, `learned` keeps M at that
 * step, and M is the first letter chosen for the next round, ahead of the new letters B, E and C.
 *
 * The plan is written into the round's setup (`lessonText`), so a save or a replay does not change with what is
 * learned later.
 */
export function planLesson(
  alphabet: Alphabet,
  knowledge: Knowledge,
  subject: Subject,
  canSpeak: boolean,
  seed: string,
): Question[] {
  const random = seedRandom(seed);
  const plan = { alphabet, knowledge, subject, canSpeak, random };
  const pace = knowledge.isFluent ? PACES.fluent : PACES.steady;
  const pairs = openPairs(alphabet, knowledge).filter(({ pair }) =>
    [...pair].every((one) => isKnown(knowledge, one)),
  );
  const worstPair = pairs.find(({ times }) => times > 0);
  const drill = worstPair ? [bothWays(random, worstPair.pair), bothWays(random, worstPair.pair)] : [];

  const turns: Question[][] = [];
  const room = (): number => pace.questions - [...turns, ...drill].flat().length;
  for (const symbol of symbolsByNeed(plan).slice(0, pace.symbols)) {
    const questions = nextSteps(plan, symbol).map((step) => questionOn(plan, symbol, step));
    if (questions.length <= room()) turns.push(questions);
  }
  // The other open pairs get two questions each, while there is room.
  for (const { pair } of pairs.filter((each) => each !== worstPair))
    if (room() >= 2) turns.push(bothWays(random, pair));

  // Every letter has one step before any has its second, so that none is asked twice running.
  const order = shuffled(random, turns);
  const halves = [0, 1].map((half) => [...order.flatMap((turn) => turn[half] ?? []), ...(drill[half] ?? [])]);
  return halves.flat();
}
