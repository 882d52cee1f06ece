export interface BreakGame {
  id: string;
  title: string;
}

/** The games as the café sees them. */
export interface BreakGames {
  list: readonly BreakGame[];
  /** The ids of the games that the current player has played. */
  played(): readonly string[];
  lastPlayed(): string | undefined;
  /** Puts the game above the current scene. Resolves once its code has loaded and it is shown. */
  open(id: string): Promise<void>;
}

/** It teaches the alphabet, so it is offered only to someone who plays it. */
const FOR_SMALL_CHILDREN = 'letters';

/**
 * The games that a break offers, and the others. The offer is what this player has played, or for a newcomer every
 * game for grown-ups. The order is otherwise fixed, so that a game keeps its digit from one break to the next.
 */
export function gamesOnOffer(
  list: readonly BreakGame[],
  played: readonly string[],
): { offered: BreakGame[]; others: BreakGame[] } {
  const isForChildren = ({ id }: BreakGame): boolean => id === FOR_SMALL_CHILDREN;
  const all = [...list].sort((a, b) => Number(isForChildren(a)) - Number(isForChildren(b)));
  const own = all.filter(({ id }) => played.includes(id));
  const offered = own.length > 0 ? own : all.filter((game) => !isForChildren(game));
  return { offered, others: all.filter((game) => !offered.includes(game)) };
}
