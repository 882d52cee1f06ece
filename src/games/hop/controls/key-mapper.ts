import type { KeyEvent } from '../../../terminal/events.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Move } from '../rules/level.js';
import type { HopAction, Hero } from '../rules/state.js';
import { type Bindings, type Control, controlOf, keyLabel, type KeyBindings } from './bindings.js';

const PRESSES: Partial<Record<Control, HopAction>> = { left: 'holdLeft', right: 'holdRight' };
const RELEASES: Partial<Record<Control, HopAction>> = {
  left: 'releaseLeft',
  right: 'releaseRight',
  jump: 'releaseJump',
};
const STEPS: Partial<Record<Control, HopAction>> = { left: 'stepLeft', right: 'stepRight' };
const ONCE: readonly Control[] = ['jump', 'hop', 'dash', 'pound', 'drop'];

/** Turns keys into actions. A direction runs while it is held, or with no key releases until it is stopped. */
export class KeyMapper {
  private bindings: Bindings;
  private findKey: ReturnType<KeyBindings['keyFinder']>;
  private readonly held = new Map<string, Control>();
  private pending: HopAction[] = [];
  private owesStop = false;

  constructor(
    private readonly terminal: { readonly reportsReleases: boolean },
    private readonly stored: Pick<KeyBindings, 'read' | 'keyFinder'>,
  ) {
    this.bindings = stored.read();
    this.findKey = stored.keyFinder();
  }

  /** Whether a key has asked for something since the last tick. */
  get hasPending(): boolean {
    return this.pending.length > 0;
  }

  isBound(key: string): boolean {
    return controlOf(this.bindings, key) !== undefined;
  }

  /** Returns whether the key is bound. */
  handle(event: KeyEvent): boolean {
    const key = this.findKey(event);
    const control = key && controlOf(this.bindings, key);
    if (!control) return false;
    if (event.action === 'release') this.release(key, control);
    else if (event.ctrl || event.alt || event.text === '?') return false;
    else if (!this.held.has(key)) this.press({ ...event, key }, control);
    return true;
  }

  /** The actions for the next tick. */
  take(hero: Hero): HopAction[] {
    const actions = this.pending;
    if (this.owesStop && (hero.grounded || actions.some((action) => action !== 'shoot'))) {
      actions.unshift('stop');
      this.owesStop = false;
    }
    this.pending = [];
    if (this.holds('shoot') && hero.reload === 0) actions.push('shoot');
    return actions;
  }

  /** Releases every key and rereads the bindings. A run stops only on landing, so a pause costs no life. */
  reset(): void {
    this.held.clear();
    this.pending = [];
    this.owesStop = true;
    this.bindings = this.stored.read();
    this.findKey = this.stored.keyFinder();
  }

  keys(moves: readonly Move[]): KeyRow[] {
    const hint = (label: string, ...controls: Control[]): KeyRow => {
      const keys = controls.map((control) => this.bindings[control][0]);
      const names = keys.map(keyLabel);
      return {
        keys: keys.length > 1 ? [] : keys,
        shown: names.join(/\w/.test(names.join('')) ? '/' : ''),
        label,
      };
    };
    const earned = moves.toReversed().flatMap((move) => (move === 'wall' ? [] : hint(move, move)));
    if (this.terminal.reportsReleases) {
      const jump = hint(earned.length > 1 ? 'jump' : 'jump (hold for higher)', 'jump');
      return [hint('run', 'left', 'right'), jump, hint('shoot', 'shoot'), ...earned];
    }
    return [
      hint('run', 'left', 'right'),
      hint('stop', 'stop'),
      hint('jump', 'jump'),
      hint('shoot', 'shoot'),
      ...earned,
      hint('hop', 'hop'),
      hint('step', 'stepLeft', 'stepRight'),
    ];
  }

  private holds(control: Control): boolean {
    return [...this.held.values()].includes(control);
  }

  private press({ key, shift, action }: KeyEvent, control: Control): void {
    const { reportsReleases } = this.terminal;
    // A key that was held through a pause takes up running again, but does not jump again.
    if (action === 'repeat' && ONCE.includes(control)) return;
    // Not every terminal tells Shift on a letter, so only the arrows step with it.
    const step = shift && key.length > 1 ? STEPS[control] : undefined;
    if (reportsReleases && !step) this.held.set(key, control);
    this.pending.push(step ?? (reportsReleases ? PRESSES[control] : undefined) ?? control);
  }

  private release(key: string, control: Control): void {
    const action = RELEASES[control];
    if (this.held.delete(key) && action && !this.holds(control)) this.pending.push(action);
  }
}
