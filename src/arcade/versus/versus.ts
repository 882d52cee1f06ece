import type { Rgb } from '../../graphics/colour.js';
import type { Presentation, Round } from '../round.js';
import type { Setup } from '../rules/rules.js';
import type { ContestRules, Pair } from '../rules/contest.js';

/** A player as a contest shows them. */
export interface Contestant {
  name: string;
  picture: number;
  colour: Rgb;
}

/** Something that the players choose before a contest. The chosen value goes into `Setup.choices` under its id. */
export interface ContestOption {
  id: string;
  /** The first is offered first. A title has at most 40 characters. */
  values: readonly { id: string; title: string }[];
}

export type Choices = Readonly<Record<string, string>>;

/** What the screen before a contest says of it. */
export interface Briefing {
  /** At most two lines of 64 characters. */
  about: string;
  /** What each player presses, in one or two lines of 28 characters. */
  controls: Pair<readonly string[]>;
}

/** A game's own part of a contest. `arcade/versus/` picks the players, and keeps the save and the tally. */
export interface Versus<State = unknown, Action = unknown, Happened = unknown> {
  /** At most two. */
  options?(players: Pair<Contestant>): ContestOption[];
  briefing(choices: Choices): Briefing;
  /** Paragraphs for the help dialog. */
  howToPlay: readonly string[];
  /** As `Game.prepare`. */
  prepare?(setup: Setup, ready: (setup: Setup) => void): void;
  /** As `Game.rules`. */
  rules(setup: Setup, fingerprint?: number): ContestRules<State, Action, Happened>;
  /** The view's ending gives the final `score` and `lines`. The winner, the tally and the rematch are added. */
  present(round: Round<State, Action, Happened>, players: Pair<Contestant>): Presentation<Happened>;
}
