import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { CAMPAIGN, loadCampaignLevel } from '../games/hop/campaign.js';
import { checkLevel } from '../games/hop/rules/routes/check.js';
import { finished } from '../core/sliced.js';
import { shippedPath } from '../storage/install.js';

// Five key presses a second, so that each route is also one that a person could play.
const BEAT = 12;

const chosen = process.argv.slice(2);
for (const id of chosen.length > 0 ? chosen : CAMPAIGN) {
  const { verdict, ticks, route } = finished(checkLevel(loadCampaignLevel(id), { alive: true, beat: BEAT }));
  process.stdout.write(`${id}: ${verdict}, ${route.length} key presses in ${ticks} ticks\n`);
  if (verdict !== 'finishable') {
    process.exitCode = 1;
    continue;
  }
  const filepath = shippedPath('tests', 'games', 'hop', 'routes', `${id}.json`);
  writeFileSync(
    filepath,
    await format(JSON.stringify({ ticks, route }), { ...(await resolveConfig(filepath)), filepath }),
  );
}
