import { printable } from '../../../terminal/printable.js';
import { type Bindings, CONTROL_NAMES, keyLabel } from '../controls/bindings.js';
import type { Level, Point, Sign } from '../rules/level.js';
import { signAt } from '../rules/levels/signs.js';

/** A runner is past a sign in half a second, so its words stay for long enough to be read. */
const READING_TICKS = { least: 120, aCharacter: 3 };

/** Puts the player's own keys in place of {jump} and its like, and their way to stop in place of {stopping}. */
function withKeys(text: string, bindings: Bindings, reportsReleases: boolean): string {
  return text
    .replace(/\{stopping\}/gi, reportsReleases ? 'letting go' : '{stop}')
    .replace(/\{(\w+)\}/g, (braces, name: string) => {
      const control = CONTROL_NAMES.find((other) => other.toLowerCase() === name.toLowerCase());
      return control ? `[${keyLabel(bindings[control][0])}]` : braces;
    });
}

/** Keeps the words of the sign that the hero is at, or has just left. */
export class SignText {
  text = '';
  private sign?: Sign;
  private ticksLeft = 0;

  constructor(
    private readonly bindings: () => Bindings,
    private readonly terminal: { readonly reportsReleases: boolean },
  ) {}

  clear(): void {
    this.text = '';
    this.sign = undefined;
  }

  /** One tick. */
  follow(level: Level, hero: Point): void {
    const sign = signAt(level, hero);
    if (sign && sign !== this.sign)
      this.text = withKeys(printable(sign.text), this.bindings(), this.terminal.reportsReleases);
    this.sign = sign;
    if (sign) this.ticksLeft = READING_TICKS.least + READING_TICKS.aCharacter * this.text.length;
    else if (--this.ticksLeft <= 0) this.text = '';
  }
}
