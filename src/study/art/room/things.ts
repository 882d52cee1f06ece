import type { ThingId } from '../../cafe/rules/rewards.js';
import { DECOR } from './decor.js';
import { FURNISHINGS } from './furnishings.js';
import { ORNAMENTS } from './ornaments.js';
import { PLANTS } from './plants.js';
import type { Thing } from './thing.js';

export const THING_ART: Record<ThingId, Thing> = { ...DECOR, ...FURNISHINGS, ...ORNAMENTS, ...PLANTS };
