/** A two-pole state-variable filter. After `pass`, `low`, `band` and `high` hold its three outputs. */
export class Filter {
  low = 0;
  band = 0;
  high = 0;
  private tuning = 0;
  private scale = 0;
  private first = 0;
  private second = 0;

  /** A `damping` of 1.4 is flat, and near 0 it rings. */
  constructor(
    private readonly rate: number,
    hertz: number,
    private readonly damping = 1.4,
  ) {
    this.tune(hertz);
  }

  tune(hertz: number): void {
    this.tuning = Math.tan((Math.PI * hertz) / this.rate);
    this.scale = 1 / (1 + this.tuning * (this.tuning + this.damping));
  }

  pass(sample: number): this {
    const { tuning } = this;
    this.high = (sample - (this.damping + tuning) * this.first - this.second) * this.scale;
    this.band = tuning * this.high + this.first;
    this.low = tuning * this.band + this.second;
    this.first = this.band + tuning * this.high;
    this.second = this.low + tuning * this.band;
    return this;
  }
}
