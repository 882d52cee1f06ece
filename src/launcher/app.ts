import type { Drawing } from '../graphics/canvas.js';

/** One card of the menu. */
export interface Card {
  title: string;
  tagline: string;
  /** Its art is loaded after the first frame. */
  loadCard(): Promise<{ drawCard: Drawing }>;
}

/** What lies behind a card. */
export interface App {
  /** A few words such as the best score. It is asked again whenever the menu comes back. */
  summary(): string;
  open(): void;
  daily?: { status(): string; open(): void };
}

/** The apps, in the order of their cards, the players and the settings. */
export interface Household {
  apps: readonly App[];
  /** The name of the one who is playing, which may be empty. It is asked again whenever the menu comes back. */
  playing(): string;
  choose(): void;
  showPage(): void;
  showSettings(): void;
}
