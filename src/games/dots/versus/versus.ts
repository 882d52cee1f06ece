import type { GameContext } from '../../../arcade/game.js';
import type { Ending, Round } from '../../../arcade/round.js';
import { SEATS, type Pair } from '../../../arcade/rules/contest.js';
import type { Contestant, Versus } from '../../../arcade/versus/versus.js';
import { counted } from '../../../core/words.js';
import type { KeyRow } from '../../../ui/keys.js';
import { DotsControls } from '../controls.js';
import { DotsView } from '../dots-view.js';
import type { DotsEvent } from '../rules/events.js';
import type { DotsAction } from '../rules/play.js';
import type { InputState } from '../view/frame.js';
import { drawDuelPanel } from './panel.js';
import { duelRules, type DuelState } from './rules/duel.js';

const CONTROLS = ['Drag, or arrows and Space'];

class DuelControls extends DotsControls {
  override keys(): KeyRow[] {
    return super.keys().filter(({ label }) => label !== 'hint');
  }
}

class DuelView extends DotsView {
  constructor(
    private readonly duel: Round<DuelState>,
    context: GameContext,
    hand: InputState,
    private readonly players: Pair<Contestant>,
  ) {
    super(duel, context, hand);
    this.drawPanel = (canvas, { panel }) => drawDuelPanel(canvas, panel, duel.state, players);
  }

  override ending(): Ending | undefined {
    if (this.animation.isMoving()) return undefined;
    const { scores, loops } = this.duel.state;
    const closed = SEATS.map((seat) => `${this.players[seat].name} closed ${counted(loops[seat], 'loop')}`);
    return { title: '', score: scores.join('-'), lines: [closed.join(' · ')] };
  }
}

export const dotsVersus = (context: GameContext): Versus<DuelState, DotsAction, DotsEvent> => ({
  briefing: () => ({
    about:
      'One board, ten moves each, two at a turn. Set up a loop and close it, or spoil the one that you would leave.',
    controls: [CONTROLS, CONTROLS],
  }),
  howToPlay: [
    'You share one board, and have ten moves each. Whoever clears more dots wins. A loop clears every dot of its colour.',
    '',
    'The first turn and the last are one move, and every other is two. Use one to set up a loop and one to close it, or use the second to spoil a loop that the other could make.',
    '',
    'There are no hints or power-ups, and nothing is banked.',
  ],
  rules: () => duelRules,
  present(round, players) {
    const controls = new DuelControls(round, context.screen);
    return { controls, view: new DuelView(round, context, controls.hand, players) };
  },
});
