import { textWidth } from '../graphics/text.js';
import { keyEvent, type KeyEvent, type MouseEvent } from '../terminal/events.js';
import type { KeyHint } from './scene.js';
import { THEME } from './theme.js';
import type { Widget } from './widgets.js';

/** The right end of the key bar, where games show the study timer. */
export interface Corner {
  text: string;
  urgent: boolean;
}

const GAP = 2;
const ID_PREFIX = 'key:';
const KEY_NAMES: Record<string, string> = {
  esc: 'escape',
  del: 'delete',
  enter: 'enter',
  space: 'space',
  tab: 'tab',
};

const PLAIN_ARROWS: Record<string, string> = {
  '←→': 'left/right',
  '↑↓': 'up/down',
  '↑': 'up',
  '↓': 'down',
  '←': 'left',
  '→': 'right',
};

/** `^v` would read as Ctrl+V, so in plain characters the arrows are spelled out. */
export function inWords(hint: KeyHint): KeyHint {
  return { ...hint, key: hint.key.replace(/[←↑↓→]+/g, (arrows) => PLAIN_ARROWS[arrows] ?? 'arrows') };
}

const widthOf = ({ key, label }: KeyHint): number => textWidth(`${key} ${label}`);
const keySentBy = ({ key, send }: KeyHint): string | undefined =>
  send ?? KEY_NAMES[key] ?? (/^[!-~]$/.test(key) ? key : undefined);

/** Turns a click on a hint into a tap of its key. */
export class HintClicks {
  hovered?: string;
  private isPressed = false;

  /** `id` names the widget under the mouse. Returns what takes the event's place, unless it is the scene's. */
  take({ action }: MouseEvent, id: string | undefined, reportsReleases: boolean): KeyEvent[] | undefined {
    const key = id?.startsWith(ID_PREFIX) ? id.slice(ID_PREFIX.length) : undefined;
    this.hovered = key;
    // The rest of the click is no business of the scene's: in Bridge its release would drop the stick.
    if (this.isPressed && (action === 'drag' || action === 'release')) return [];
    this.isPressed = action === 'press' && key !== undefined;
    if (key === undefined || !this.isPressed) return undefined;
    const text = key === 'space' ? ' ' : key.length === 1 ? key : '';
    const press = keyEvent(key.toLowerCase(), { text, shift: key !== key.toLowerCase() });
    return reportsReleases ? [press, keyEvent(press.key, { action: 'release' })] : [press];
  }
}

export function keyBar(
  hints: readonly KeyHint[],
  cols: number,
  corner: Corner | undefined,
  hovered: string | undefined,
): Widget {
  const children: Widget[] = [];
  const cornerText = corner ? ` ${corner.text} ` : '';
  if (corner) {
    const colours = corner.urgent
      ? { fg: THEME.night, bg: THEME.accent }
      : { fg: THEME.ink, bg: THEME.raised };
    children.push({
      right: 0,
      width: textWidth(cornerText),
      text: cornerText,
      bold: corner.urgent,
      marked: true,
      ...colours,
    });
  }
  const shown = [...hints];
  const room = cols - textWidth(cornerText);
  while (shown.length > 1 && shown.reduce((sum, hint) => sum + widthOf(hint) + GAP, 0) > room)
    shown.splice(shown.length > 2 && shown.at(-2)!.key === '?' ? -3 : -2, 1);

  let left = 1;
  for (const hint of shown) {
    const key = keySentBy(hint);
    const bg = key !== undefined && key === hovered ? THEME.raised : THEME.paper;
    const keyWidth = textWidth(hint.key);
    children.push({
      id: key && ID_PREFIX + key,
      left,
      width: widthOf(hint),
      text: `${hint.key} ${hint.label}`,
      fg: THEME.muted,
      bg,
      children: [{ left: 0, width: keyWidth, text: hint.key, fg: THEME.accent, bg, bold: true }],
    });
    left += widthOf(hint) + GAP;
  }
  return { bottom: 0, left: 0, width: '100%', fg: THEME.muted, bg: THEME.paper, children };
}
