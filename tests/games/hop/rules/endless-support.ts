import { Match } from '../../../../src/arcade/rules/match.js';
import { finished } from '../../../../src/core/sliced.js';
import { CHEER_TICKS, endlessRules } from '../../../../src/games/hop/rules/endless/rules.js';
import { provenDraft } from '../../../../src/games/hop/rules/endless/stretch.js';
import { checkLevel } from '../../../../src/games/hop/rules/routes/check.js';

/** A run at its start, with a player who clears stretches unhurt. */
export function startRun(seed: string) {
  const draftOf = (stretch: number) => finished(provenDraft(seed, stretch)).draft;
  const setup = { mode: 'endless', seed, choices: { draft: draftOf(1) } };
  const match = new Match(endlessRules, endlessRules.start(setup));
  const wait = (ticks: number) => match.advance(match.time + ticks);
  return {
    setup,
    match,
    run: match.state,
    wait,
    reachFlag() {
      const { route, ticks } = finished(checkLevel(match.state.level, { alive: true }));
      const began = match.time;
      for (const [tick, action] of route) {
        match.advance(began + tick);
        match.act(action);
      }
      match.advance(began + ticks);
    },
    goOn() {
      wait(CHEER_TICKS);
      match.act(draftOf(match.state.stretch + 1));
    },
  };
}
