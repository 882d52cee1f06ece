import { expect, test } from 'vitest';
import { ENTRANCES, runMonkey } from './monkey.js';

test.each(ENTRANCES)('a monkey cannot break $args $keys', async (entrance) => {
  await expect(runMonkey(JSON.stringify(entrance), entrance, 1500)).resolves.toBeGreaterThan(0);
});
