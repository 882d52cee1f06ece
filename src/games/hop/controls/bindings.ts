import * as v from 'valibot';
import type { GameContext } from '../../../arcade/game.js';
import type { Format } from '../../../storage/format.js';
import type { Store } from '../../../storage/store.js';
import type { KeyEvent } from '../../../terminal/events.js';

/** What a key can be bound to, in the order that the controls screen lists them. */
export const CONTROLS = {
  left: { label: 'Run left', keys: ['left', 'a'] },
  right: { label: 'Run right', keys: ['right', 'd'] },
  stop: { label: 'Stop', keys: ['down', 's'] },
  jump: { label: 'Jump', keys: ['space', 'up', 'w'] },
  shoot: { label: 'Shoot', keys: ['x', 'j'] },
  hop: { label: 'Short hop', keys: ['z', 'k'] },
  stepLeft: { label: 'Step left', keys: [','] },
  stepRight: { label: 'Step right', keys: ['.'] },
  dash: { label: 'Dash', keys: ['c', 'l'] },
  pound: { label: 'Pound', keys: ['v', 'i'] },
  drop: { label: 'Drop', keys: ['b', 'o'] },
};

export type Control = keyof typeof CONTROLS;
export type Bindings = Record<Control, readonly string[]>;
export const CONTROL_NAMES = Object.keys(CONTROLS) as Control[];

const MOST_KEYS = 3;
/** These mean the same on every screen. */
const RESERVED = new Set(['escape', 'enter', 'tab', 'backspace', 'p', 'q', 'm', '?', 'f1', '+', '=', '-']);
const ARROWS: Record<string, string | undefined> = { left: '←', right: '→', up: '↑', down: '↓' };

const Word = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.nonEmpty());
const KeyName = v.pipe(
  Word,
  v.check((key) => !RESERVED.has(key), 'that key has a job on every screen'),
);
const ControlName = v.pipe(
  Word,
  v.transform((name) => CONTROL_NAMES.find((control) => control.toLowerCase() === name) ?? name),
  v.picklist(CONTROL_NAMES),
);

/** The keys that the player chose, for the controls that have any. */
type KeysFile = { keys: Partial<Bindings> };

const FORMAT: Format<KeysFile> = {
  folder: 'config',
  name: 'hop-keys.json',
  version: 1,
  schema: v.object({ keys: v.record(ControlName, v.array(KeyName)) }),
  collections: ['keys', 'keys.*'],
  empty: () => ({ keys: {} }),
  handEdited: true,
};

export function keyLabel(key: string): string {
  return ARROWS[key] ?? key;
}

export function controlOf(bindings: Bindings, key: string): Control | undefined {
  return CONTROL_NAMES.find((control) => bindings[control].includes(key));
}

export class KeyBindings {
  private readonly store: Store<KeysFile>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.store = files.store(FORMAT);
  }

  read(): Bindings {
    const keys = this.store.read().keys;
    const taken = Object.values(keys).flat();
    const entries = CONTROL_NAMES.map((control): [Control, readonly string[]] => {
      const usual = CONTROLS[control].keys;
      const choices = [keys[control] ?? [], usual.filter((key) => !taken.includes(key))];
      return [control, choices.find((choice) => choice.length > 0) ?? usual];
    });
    return Object.fromEntries(entries) as Bindings;
  }

  /**
   * Returns a function that finds the bound key for an event. A key that the player chose is matched by its
   * letter, as it was stored. The default keys were picked for where they lie, so they are matched by place
   * first: WASD is ZQSD in France.
   */
  keyFinder(): (event: KeyEvent) => string | undefined {
    const [chosen, bindings] = [Object.values(this.store.read().keys).flat(), this.read()];
    const usual = CONTROL_NAMES.flatMap((control) =>
      CONTROLS[control].keys.filter((key) => bindings[control].includes(key)),
    );
    return ({ key, text, place = key }) =>
      [text.toLowerCase(), key].find((name) => chosen.includes(name)) ??
      [place, key].find((name) => usual.includes(name));
  }

  /**
   * Makes the key a control's first. A control that so loses its only key takes the other's old one,
   * so none is ever left without. Returns false for a key that cannot be bound.
   */
  bind(control: Control, key: string): boolean {
    if (RESERVED.has(key)) return false;
    const keys = this.read();
    const loser = controlOf(keys, key);
    if (loser) keys[loser] = keys[loser].filter((other) => other !== key);
    if (loser && loser !== control && keys[loser].length === 0)
      [keys[loser], keys[control]] = [keys[control].slice(0, 1), keys[control].slice(1)];
    keys[control] = [key, ...keys[control]].slice(0, MOST_KEYS);
    // The other controls are left out, so that their keys still go by place.
    const changed = { [control]: keys[control], ...(loser && { [loser]: keys[loser] }) };
    this.store.updateOrRemember((stored) => ({ keys: { ...stored.keys, ...changed } }));
    return true;
  }

  reset(): void {
    this.store.updateOrRemember(() => ({ keys: {} }));
  }
}
