export interface KeyEvent {
  type: 'key';
  /**
   * The shortcut: a character in lower case, or a name such as `space`, `enter`, `up` or `f1`.
   * A letter of another script is named for the US key at its place, so Russian `ч` is `x`.
   */
  key: string;
  /** What the key types, if anything. */
  text: string;
  /** The US key at this key's place, where the terminal tells it: `a` for the `q` of a French keyboard. */
  place?: string;
  /** Terminals without releases report an auto-repeat as another press. */
  action: 'press' | 'repeat' | 'release';
  ctrl: boolean;
  alt: boolean;
  /** Never inferred from a capital letter, which Caps Lock types too. */
  shift: boolean;
}

export interface MouseEvent {
  type: 'mouse';
  /** `press`, `drag` and `release` are the left button's; the other buttons are not reported. */
  action: 'press' | 'drag' | 'release' | 'hover' | 'wheel-up' | 'wheel-down';
  /** Cells, counted from 0. A drag may leave the screen. */
  col: number;
  row: number;
  /** The same place with fractions, where the terminal reports pixels. A cell's middle is at a half. */
  fine?: { col: number; row: number };
}

export type InputEvent =
  KeyEvent | MouseEvent | { type: 'focus'; focused: boolean } | { type: 'paste'; text: string };

/** The terminal's answer to one of our questions. */
export type Reply = { type: 'reply' } & (
  | { to: 'status' }
  | { to: 'model'; model: string }
  | { to: 'attributes'; attributes: number[] }
  | { to: 'keyboard'; flags: number }
  | { to: 'name'; name: string }
  | { to: 'kitty'; isOk: boolean }
  | { to: 'size'; of: 'cell' | 'window' | 'sixel-area'; width: number; height: number }
  | { to: 'sixel-colours'; count: number }
  | { to: 'pixel-mouse'; state: number }
);

export function keyEvent(key: string, details: Partial<KeyEvent> = {}): KeyEvent {
  return { type: 'key', key, text: '', action: 'press', ctrl: false, alt: false, shift: false, ...details };
}

/** The name of a key that went down or repeated, such as `a`, `enter`, `ctrl+c` or `shift+tab`. */
export function keyPressed(event: InputEvent): string | undefined {
  if (event.type !== 'key' || event.action === 'release') return undefined;
  const shift = event.shift && event.text === '' ? 'shift+' : '';
  return `${event.ctrl ? 'ctrl+' : ''}${event.alt ? 'alt+' : ''}${shift}${event.key}`;
}

/** The events of one tap on the key that `keyPressed` gives this name. */
export function tapOf(name: string, withRelease: boolean): KeyEvent[] {
  const key = name.replace(/^((ctrl|alt|shift)\+)+/, '');
  const [ctrl, alt, shift] = ['ctrl+', 'alt+', 'shift+'].map((prefix) => name.includes(prefix));
  const text = name === 'space' ? ' ' : name.length === 1 ? name : '';
  const press = keyEvent(key, { text, ctrl, alt, shift });
  return withRelease ? [press, { ...press, action: 'release' }] : [press];
}

export function isClick(event: InputEvent): event is MouseEvent & { action: 'press' } {
  return event.type === 'mouse' && event.action === 'press';
}
