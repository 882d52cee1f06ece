import * as v from 'valibot';
import { Failure } from '../../core/failure.js';
import type { Log, Outcome, Recording, Rules, Script, Setup } from './rules.js';

/** The most actions, and the most fixed steps, in a recording that will be played: hours of either. */
export const MOST_REPLAYED = 500_000;

/** Rules being played, by controls or by a script, with the log of every action. */
export class Match<State = unknown, Action = unknown, Happened = unknown> {
  readonly log: Log<Action> = [];
  time: number;
  listener?(happened: Happened[]): void;
  private scripted = 0;

  constructor(
    readonly rules: Rules<State, Action, Happened>,
    readonly state: State,
    public script?: Script<Action>,
  ) {
    this.time = Math.ceil(rules.timeOf(state));
  }

  get isOver(): boolean {
    return this.isDecided || this.time >= (this.script?.time ?? Infinity);
  }

  get isDecided(): boolean {
    return this.rules.outcome(this.state) !== undefined;
  }

  /** When the script acts next. */
  get nextActionAt(): number {
    return this.script?.log[this.scripted]?.[0] ?? Infinity;
  }

  act(action: Action): void {
    const happened = this.isDecided ? undefined : this.rules.act(this.state, action);
    if (!happened) return;
    this.log.push([this.time, action]);
    this.listener?.(happened);
  }

  advance(time: number): void {
    const until = this.isDecided ? time : Math.min(time, this.script?.time ?? time);
    while (this.nextActionAt <= until) {
      const [at, action] = this.script!.log[this.scripted++];
      this.moveTo(at);
      this.act(action);
    }
    this.moveTo(until);
  }

  /** The round so far, or up to its last checkpoint. */
  recording(setup: Setup): Recording {
    const { version, fingerprint } = this.rules;
    const savePoint = this.isDecided ? undefined : this.rules.savePoint?.(this.state);
    const log = this.log.filter(([at]) => at < (savePoint ?? Infinity));
    return { rulesVersion: version, fingerprint, setup, log, time: savePoint ?? this.time };
  }

  private moveTo(time: number): void {
    this.time = Math.max(this.time, time);
    const happened = this.rules.advance(this.state, this.time);
    this.listener?.(happened);
  }
}

export function fits(rules: Rules, { rulesVersion, fingerprint = rules.fingerprint }: Recording): boolean {
  return rulesVersion === rules.version && fingerprint === rules.fingerprint;
}

/** A recording at its start, ready to be advanced. Nothing in it is trusted: a Failure says what is wrong. */
export function matchOf<State, Action, Happened>(
  rules: Rules<State, Action, Happened>,
  recording: Recording,
): Match<State, Action, Happened> {
  const { setup, log, time } = recording;
  if (!fits(rules, recording)) throw new Failure('Its level or the rules have changed since.');
  if (Math.max(log.length, rules.tickMs ? time : 0) > MOST_REPLAYED) throw new Failure('It is too long.');
  if (log.some(([at], index) => at > (log[index + 1]?.[0] ?? time)))
    throw new Failure('Its moves are out of order.');
  try {
    const checked: Log<Action> = log.map(([at, action]) => [at, v.parse(rules.actionSchema, action)]);
    return new Match(rules, rules.start(setup), { log: checked, time });
  } catch (error) {
    throw v.isValiError(error) ? new Failure('It holds something impossible.', { cause: error }) : error;
  }
}

/** A recording played to its end, where the controls can take over. */
export function replayed<State, Action, Happened>(
  rules: Rules<State, Action, Happened>,
  recording: Recording,
): Match<State, Action, Happened> {
  const match = matchOf(rules, recording);
  match.advance(recording.time);
  match.script = undefined;
  return match;
}

/** What the rules decided, marked if the player had seen this game played. */
export function outcomeOf({ rules, state }: Match, setup: Setup): Outcome | undefined {
  const outcome = rules.outcome(state);
  return outcome && setup.assisted ? { ...outcome, assisted: true } : outcome;
}
