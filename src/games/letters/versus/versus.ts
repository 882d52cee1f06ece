import * as v from 'valibot';
import type { GameScreen } from '../../../arcade/game.js';
import { Round } from '../../../arcade/round.js';
import { forEachSeat, otherSeat, SEATS, type Seat } from '../../../arcade/rules/contest.js';
import type { Versus } from '../../../arcade/versus/versus.js';
import { alphabetOf } from '../alphabets.js';
import { LettersView } from '../letters-view.js';
import { SHINE_MS } from '../rules/lesson.js';
import { hintedAt } from '../rules/round.js';
import { heapFrames, type FrameOf } from '../view/frame.js';
import { RaceControls } from './controls.js';
import { RaceView } from './race-view.js';
import { ChoicesSchema, raceRules, seekerOf, type RaceAction, type RaceState } from './rules/race.js';

/** The usual view of a heap, whose picks go to the race, and whose tree asks only when the race does. */
function heapViewOf(
  { state, setup }: Round<RaceState>,
  screen: GameScreen,
  seat: Seat,
  pick: (letter: number) => void,
): LettersView {
  const heap = state.heaps[seat];
  const usual = heapFrames(alphabetOf(setup), heap.state, false);
  const frameOf: FrameOf = (view, plain) => {
    const frame = usual(view, plain);
    const times = { at: state.since, shinesAt: hintedAt(heap.state) ?? state.since + SHINE_MS };
    return { ...frame, prompt: state.phase === 'seeking' ? { ...frame.prompt!, ...times } : undefined };
  };
  const round = new Round(heap, setup, (own) => {
    const view = new LettersView(own, screen, { frameOf, ending: () => ({ title: '' }) });
    return { view, controls: view.controls };
  });
  round.act = pick;
  return round.view as LettersView;
}

export const lettersVersus = (screen: GameScreen): Versus<RaceState, RaceAction, never> => ({
  options: (players) => [
    {
      id: 'mouse',
      values: [
        ...SEATS.map((seat) => ({ id: String(seat), title: `${players[seat].name} has the mouse` })),
        { id: 'neither', title: 'By turns' },
      ],
    },
    {
      id: 'headStart',
      values: [
        { id: 'neither', title: 'Head start for whoever is behind' },
        ...SEATS.map((seat) => ({ id: String(seat), title: `A long head start for ${players[seat].name}` })),
      ],
    },
  ],
  briefing(choices) {
    const { mouse } = v.parse(ChoicesSchema, choices);
    const race =
      mouse === undefined ? 'Each letter goes to the quicker of you.' : 'Be the first to find each letter.';
    return {
      about: `${race} Give a small child the long head start: it adjusts itself as you play.`,
      controls: forEachSeat((seat) => [
        mouse === undefined ? 'Mouse or keys' : seat === otherSeat(mouse) ? 'Arrows and Enter' : 'The mouse',
      ]),
    };
  },
  howToPlay: [
    'The tree asks you both for the same letters. With the mouse against the keys, whoever picks a letter first wins it, and seven win the race. By turns, each has a heap, the quicker wins the letter, and five win the race.',
    '',
    'With a head start, the other player must wait before they can move. By turns it is added to their time. It grows when its player loses a letter, and shrinks when they win one.',
    '',
    'A wrong pick holds you up for a second.',
  ],
  rules: (setup) => raceRules(alphabetOf(setup)),
  present(round, players) {
    const { state } = round;
    const viewFor = (seat: Seat): LettersView =>
      heapViewOf(round, screen, seat, (letter) => controls.pick(letter));
    const views = (state.mouse === undefined ? SEATS : [state.mouse]).map(viewFor);
    const heapView = (): LettersView => views[seekerOf(state) ?? 0];
    const controls: RaceControls = new RaceControls(round, players, () => heapView().controls);
    return { controls, view: new RaceView(round, players, heapView) };
  },
});
