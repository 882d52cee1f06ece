import * as v from 'valibot';
import type { Format } from '../storage/format.js';
import type { Storage } from '../storage/storage.js';
import type { Store } from '../storage/store.js';
import {
  possibleProtocols,
  setupName,
  trustedProtocol,
  type GraphicsSupport,
  type GraphicsMode,
} from '../terminal/graphics/choice.js';
import type { Protocol } from '../terminal/known-terminals.js';

interface Trials {
  /** One for each set-up in which a trial was offered or run. The answer is missing until a trial has ended. */
  terminals: { name: string; answer?: GraphicsMode }[];
}

const FORMAT: Format<Trials> = {
  folder: 'data',
  name: 'terminals.json',
  version: 1,
  schema: v.object({
    terminals: v.array(
      v.object({ name: v.string(), answer: v.optional(v.picklist(['kitty', 'sixel', 'blocks'])) }),
    ),
  }),
  collections: ['terminals'],
  empty: () => ({ terminals: [] }),
};

/**
 * Some terminals claim a graphics protocol that we have not seen work. In a trial, the user is shown a picture
 * by that protocol and says whether it looks right. This holds the running trial and each terminal's answer.
 */
export class PixelTrials {
  /** The protocol that is being tried. It is never stored, so a crash in mid-trial leaves blocks. */
  running?: Protocol;
  private readonly store: Store<Trials>;
  /** Every frame asks, so the file is looked at only on `reload`. */
  private stored?: Trials;

  /** `abilities` gives those of our terminal, once it has answered. */
  constructor(
    storage: Storage,
    readonly abilities: () => GraphicsSupport | undefined,
  ) {
    this.store = storage.open(FORMAT);
  }

  /** Whether the terminal claims an untested protocol, and no trial has been offered in it yet. */
  get isOfferDue(): boolean {
    const abilities = this.abilities();
    if (!abilities || possibleProtocols(abilities).length === 0) return false;
    return !trustedProtocol(abilities) && !this.entryFor(abilities);
  }

  /** Whether a trial has ended in this set-up. */
  get isAnswered(): boolean {
    const abilities = this.abilities();
    return abilities !== undefined && this.answerFor(abilities) !== undefined;
  }

  answerFor(abilities: GraphicsSupport): GraphicsMode | undefined {
    return possibleProtocols(abilities).length > 0 ? this.entryFor(abilities)?.answer : undefined;
  }

  /** Notes the answer for this set-up or, without one, that the trial was offered there. */
  remember(abilities: GraphicsSupport, answer?: GraphicsMode): void {
    const name = setupName(abilities);
    this.stored = this.store.updateOrRemember(({ terminals }) => {
      const earlier = terminals.find((entry) => entry.name === name);
      const others = terminals.filter((entry) => entry !== earlier);
      return { terminals: [...others, { name, answer: answer ?? earlier?.answer }] };
    });
  }

  /** Picks up a trial that was run elsewhere, as in another pane, and returns whether there was one. */
  reload(): boolean {
    const previous = this.stored;
    this.stored &&= this.store.read();
    return this.stored !== previous;
  }

  private entryFor(abilities: GraphicsSupport): Trials['terminals'][number] | undefined {
    this.stored ??= this.store.read();
    return this.stored.terminals.find(({ name }) => name === setupName(abilities));
  }
}
