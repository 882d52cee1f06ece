/** Time spent playing: it stands still while the round is paused. */
export class PlayClock {
  private startedAt?: number;

  constructor(private banked = 0) {}

  get isRunning(): boolean {
    return this.startedAt !== undefined;
  }

  read(now: number): number {
    return this.banked + Math.max(0, now - (this.startedAt ?? now));
  }

  setRunning(running: boolean, now: number): void {
    this.banked = this.read(now);
    this.startedAt = running ? now : undefined;
  }
}
