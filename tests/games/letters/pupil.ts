import type { Alphabet } from '../../../src/games/letters/rules/alphabet.js';
import { isKnown, learned, noKnowledge } from '../../../src/games/letters/rules/knowledge.js';
import { askedAt, currentQuestion, lessonRules, wantedNow } from '../../../src/games/letters/rules/lesson.js';
import { planLesson, symbolsOf, type Subject } from '../../../src/games/letters/rules/planner.js';
import { lessonText } from '../../../src/games/letters/rules/questions.js';
import { actingAt } from '../../support/rules.js';

export const FIRST_DAY = '2027-01-01';
const THINKING_MS = 2000;

export const knowsAll = ({ wanted }) => wanted;

/** A child at the real planner and rules. */
export function pupil(alphabet: Alphabet, { seed = '', canSpeak = true, subject = 'letters' as Subject }) {
  const rules = lessonRules(alphabet);
  const choose = actingAt(rules);
  return {
    knowledge: noKnowledge(),
    today: FIRST_DAY,
    chosen: '',
    canSpeak,
    get isThrough() {
      return [...symbolsOf(alphabet, subject)].every((symbol) => isKnown(this.knowledge, symbol));
    },
    /** `firstPick` is their guess, and after a wrong one they find the answer. It is told the pick that is wanted now. */
    play(firstPick) {
      const { knowledge, today, chosen, canSpeak } = this;
      const plan = planLesson(
        { alphabet, knowledge, canSpeak, today, chosen },
        subject,
        `${seed} ${knowledge.rounds}`,
      );
      const state = rules.start({ mode: 'learn', seed, level: lessonText(plan) });
      for (let question; (question = currentQuestion(state));) {
        const [wanted, now] = [wantedNow(state)!, Math.max(state.now, askedAt(state)) + THINKING_MS];
        const left = question.choices.map((choice, index) =>
          state.picks.some((pick) => pick.index === index) ? '' : choice,
        );
        for (const picked of new Set([
          firstPick({ ...question, wanted, choices: left.filter(Boolean) }),
          wanted,
        ]))
          choose(state, left.indexOf(picked), now);
      }
      this.knowledge = learned(alphabet, knowledge, state.answers, today);
      return state;
    },
  };
}
