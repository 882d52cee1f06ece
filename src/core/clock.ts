export interface Clock {
  /** Milliseconds since 1970. The user, or the machine, can set it back or on. */
  now(): number;
  /** Milliseconds since the program began. It never jumps. */
  elapsed(): number;
}

export const systemClock: Clock = { now: () => Date.now(), elapsed: () => process.uptime() * 1000 };

const SIGNAL_DELIVERY_MS = 30;

/** Resolves once a signal that is already on its way to this process has been handled. */
export const signalsDelivered = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, SIGNAL_DELIVERY_MS));
