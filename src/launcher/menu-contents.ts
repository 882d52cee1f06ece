import type { Drawing } from '../graphics/canvas.js';

/** One card of the menu: Study, or a game. */
export interface MenuCard {
  title: string;
  tagline: string;
  /** One that has to be loaded does not hold up the menu. */
  picture(): Drawing | Promise<Drawing>;
  /** A few words, such as the best score. */
  summary(): string;
  open(): void;
  daily?: { status(): string; open(): void };
}

/** What `cli/` gives the menu. The name, pictures and summaries are asked for again whenever the menu comes back. */
export interface MenuContents {
  cards: readonly MenuCard[];
  /** Empty for a player with no name. */
  playerName(): string;
  showPlayers(): void;
  showPlayerPage(): void;
  showFriends(): void;
  /** Opens the codes in a pasted text. Without a text, it asks for one. */
  openCode(text?: string): void;
}
