import type { Composition } from '../synth/score.js';
import { CLOVER, HARBOUR, LANTERNS } from './cafe.js';
import { BOSS, CANYON, WORKS, ICE, MEADOW } from './hop.js';

export const SCORES: Record<string, Composition> = {
  harbour: HARBOUR,
  clover: CLOVER,
  lanterns: LANTERNS,
  'hop-1': MEADOW,
  'hop-2': CANYON,
  'hop-3': ICE,
  'hop-4': WORKS,
  'hop-boss': BOSS,
};
