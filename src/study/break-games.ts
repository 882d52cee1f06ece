/** The games as the café sees them. */
export interface BreakGames {
  list: readonly { id: string; title: string }[];
  lastPlayed(): string | undefined;
  /** Puts the game above the current scene. Resolves once its code has loaded and it is shown. */
  open(id: string): Promise<void>;
}
