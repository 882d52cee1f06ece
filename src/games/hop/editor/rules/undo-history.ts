/** A list of states, to step back and forth through. Adding one drops those that were undone. */
export class UndoHistory<State> {
  private readonly states: State[];
  private place = 0;

  constructor(first: State) {
    this.states = [first];
  }

  get present(): State {
    return this.states[this.place];
  }

  add(state: State): void {
    this.states.splice(++this.place, Infinity, state);
  }

  /** Returns false at either end. */
  step(by: -1 | 1): boolean {
    if (this.states[this.place + by] === undefined) return false;
    this.place += by;
    return true;
  }
}
