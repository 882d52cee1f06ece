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

/** A line for each control that would lose a key, such as `Shoot loses x and has: j`. */
export function lossesOf(bindings: Bindings, changes: Partial<Bindings>): string[] {
  const listed = (keys: readonly string[]): string => keys.map(keyLabel).join(' ');
  return CONTROL_NAMES.flatMap((control) => {
    const kept = changes[control] ?? bindings[control];
    const lost = bindings[control].filter((key) => !kept.includes(key));
    return lost.length > 0 ? `${CONTROLS[control].label} loses ${listed(lost)} and has: ${listed(kept)}` : [];
  });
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
   * The controls that change if the key becomes this one's first, with their new keys. A control that so loses
   * its only key takes the other's old one, so none is ever left without. Undefined for a key that cannot be bound.
   */
  changesFor(control: Control, key: string): Partial<Bindings> | undefined {
    if (RESERVED.has(key)) return undefined;
    const keys = this.read();
    const loser = controlOf(keys, key);
    if (loser) keys[loser] = keys[loser].filter((other) => other !== key);
    if (loser && loser !== control && keys[loser].length === 0)
      [keys[loser], keys[control]] = [keys[control].slice(0, 1), keys[control].slice(1)];
    keys[control] = [key, ...keys[control]].slice(0, MOST_KEYS);
    return { [control]: keys[control], ...(loser && { [loser]: keys[loser] }) };
  }

  /** Returns false for a key that cannot be bound. The other controls are not stored, so their keys still go by place. */
  bind(control: Control, key: string): boolean {
    const changes = this.changesFor(control, key);
    if (changes) this.store.updateOrRemember((stored) => ({ keys: { ...stored.keys, ...changes } }));
    return changes !== undefined;
  }

  reset(): void {
    this.store.updateOrRemember(() => ({ keys: {} }));
  }
}
