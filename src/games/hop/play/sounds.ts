import type { Sound } from '../../../audio/sound.js';
import { BOSSES } from '../rules/entities/bosses.js';
import type { HopEvent, World } from '../rules/state.js';

const EFFECTS: Partial<Record<HopEvent['type'], string>> = {
  jump: 'jump',
  land: 'land',
  spring: 'spring',
  dash: 'dash',
  wallJump: 'jump',
  pound: 'pound',
  poundLand: 'boss-hit',
  drop: 'step',
  gem: 'hint',
  key: 'pickup',
  door: 'door',
  switch: 'switch',
  brick: 'brick',
  block: 'block',
  crumble: 'brick',
  coin: 'coin',
  star: 'star',
  item: 'pickup',
  life: 'pickup',
  shoot: 'shoot',
  fire: 'enemy-shot',
  slam: 'stomp',
  hit: 'hit',
  stomp: 'stomp',
  defeat: 'pop',
  hurt: 'hurt',
  shieldLost: 'hit',
  fall: 'hurt',
  checkpoint: 'checkpoint',
  bossDefeat: 'boss-down',
  won: 'flag',
  lost: 'die',
};

/** Each effect once, however many events of a tick ask for it. */
export function playEvents(sound: Sound, events: readonly HopEvent[]): void {
  const effects = events.map(({ type, kind }) =>
    type === 'hit' && kind in BOSSES ? 'boss-hit' : EFFECTS[type],
  );
  for (const effect of new Set(effects)) if (effect) sound.play(effect);
}

export function musicFor(worldNumber: number, world?: World): { score: string }[] {
  if (world?.status === 'won' || world?.status === 'lost') return [];
  return [{ score: world?.boss || world?.chaser ? 'hop-boss' : `hop-${worldNumber}` }];
}
