export interface TimerStatus {
  state: 'idle' | 'running' | 'paused' | 'finished';
  /** When the state is `finished`, the phase that just ended. */
  phase: 'focus' | 'break' | 'long-break' | null;
  remainingMs: number;
}

/** All that games know of the study timer. The command line hands them the real one. */
export interface StudyTimer {
  status(): TimerStatus;
  /** Stores a phase that has ended, and sees that the timer is watched. Cheap while nothing is due. */
  sync(): void;
  pause(): void;
  startFocus(): void;
  extendBreak(ms: number): void;
}
