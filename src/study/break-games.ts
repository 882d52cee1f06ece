/** The games as the café sees them. */
export interface BreakGames {
  list: readonly { id: string; title: string }[];
  lastPlayed(): string | undefined;
  /** Plays the game on the same stage, and comes back to the current scene afterwards. */
  open(id: string): void;
}
