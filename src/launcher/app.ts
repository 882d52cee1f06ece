import type { Canvas } from '../graphics/canvas.js';
import type { Rect } from '../graphics/geometry.js';

/** One card of the menu. */
export interface App {
  title: string;
  tagline: string;
  /** A few words such as the best score. It is asked again whenever the menu comes back. */
  summary(): string;
  /** Its art is loaded after the first frame. */
  loadCard(): Promise<{ drawCard(canvas: Canvas, area: Rect): void }>;
  open(): void;
  daily?: { status(): string; open(): void };
}

/** The players, as the menu sees them. */
export interface Household {
  /** The name of the one who is playing, which may be empty. It is asked again whenever the menu comes back. */
  playing(): string;
  choose(): void;
  showPage(): void;
}
