import type { Canvas } from '../../graphics/canvas.js';
import { freshKey, isClick, keyPressed, type InputEvent } from '../../terminal/events.js';
import type { Help, KeyHint, Scene } from '../../ui/scene.js';
import type { Stage } from '../../ui/stage.js';
import type { Desk } from './desk.js';

/** What a study screen is given. */
export interface Cafe {
  stage: Stage;
  desk: Desk;
  /** Shows the session, in place of whatever lies above the home screen. */
  sitDown(): void;
  /** Closes every study screen. The timer goes on. */
  leave(): void;
}

export const CLOSE_AND_HELP: readonly KeyHint[] = [
  { key: 'q', label: 'close' },
  { key: '?', label: 'help' },
];

/** The character that was typed, with its case, or else the name of the key. */
function keyOf(event: InputEvent): string | undefined {
  const key = keyPressed(event);
  return key?.length === 1 && event.type === 'key' ? event.text || key : key;
}

/** What the study screens share: Esc goes back a screen, and q closes them all. */
export abstract class CafeScene implements Scene {
  /** It gives way to the session when a timer starts. */
  readonly leadsToSession: boolean = false;

  constructor(protected readonly cafe: Cafe) {}

  handle(event: InputEvent): boolean {
    const key = keyOf(event);
    if (key !== undefined || isClick(event)) this.cafe.desk.noteAttention();
    if (this.use(event, key)) return true;
    if (!freshKey(event)) return false;
    if (key === 'q') this.cafe.leave();
    else if (key === 'escape') this.goBack();
    else return false;
    return true;
  }

  protected goBack(): void {
    this.cafe.stage.pop();
  }

  /** Returns true if the screen had a use for the event. */
  protected abstract use(event: InputEvent, key: string | undefined): boolean;
  abstract draw(canvas: Canvas): void;
  abstract keys(): readonly KeyHint[];
  abstract help(): Help;
}
