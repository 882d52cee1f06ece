/** After a stall, a game slows for a moment instead of running on unseen. */
const MOST_CATCH_UP_MS = 250;

/** Turns the play clock into steps of equal length, whatever the frame rate. */
export class FixedStep {
  private steppedTo?: number;

  constructor(private readonly stepMs: number) {}

  /** How many steps are due by `time`. The first call only sets the start. */
  due(time: number): number {
    this.steppedTo = Math.max(this.steppedTo ?? time, time - MOST_CATCH_UP_MS);
    // Rounding keeps a frame that comes a little early or late at one step, which a floor would not.
    const steps = Math.max(0, Math.round((time - this.steppedTo) / this.stepMs));
    this.steppedTo += steps * this.stepMs;
    return steps;
  }
}
