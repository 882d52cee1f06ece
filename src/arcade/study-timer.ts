export interface TimerStatus {
  state: 'idle' | 'running' | 'paused' | 'finished';
  /** When the state is `finished`, the phase that just ended. */
  phase: 'focus' | 'break' | 'long-break' | null;
  remainingMs: number;
}

/** All that games know of the study timer. The command line hands them the real one. */
export interface StudyTimer {
  status(): TimerStatus;
  pause(): void;
  startFocus(): void;
  extendBreak(ms: number): void;
}
