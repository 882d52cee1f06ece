import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CAMPAIGN, loadCampaignLevel } from '../../src/games/hop/campaign.js';
import { shippedPath } from '../../src/storage/install.js';
import { PROGRAM } from '../support/command.js';
import { bareNodeMs, medians, nodeMs, ratioFigure } from './measure.js';

/** The first 300 columns of a shipped level, with its pits, springs and hidden stars, laid end to end. */
function repeatedLevel(times: number) {
  const rows = loadCampaignLevel('1-4').rows.map(({ text }) =>
    text.slice(0, 300).padEnd(300).replace('1', ' '),
  );
  return rows.map((row) => row.repeat(times).replace(/(?<=@.*)@|F(?=.*F)/g, ' ')).join('\n');
}

const checkMs = (path: string) => () => nodeMs(PROGRAM, 'level', 'check', path);

export async function measure(home: string) {
  const [short, long] = [1, 10].map((times) => {
    const path = join(home, `${times}.txt`);
    writeFileSync(path, repeatedLevel(times));
    return checkMs(path);
  });
  const [bare, shortMs, longMs] = await medians(5, bareNodeMs, short, long);
  const shipped = await medians(3, ...CAMPAIGN.map((id) => checkMs(shippedPath('levels', `${id}.txt`))));
  const slowest = Math.max(...shipped);
  return [
    ratioFigure('Checking 300 columns, against bare Node', shortMs, bare, 30),
    ratioFigure('Checking 3,000 columns, against 300', longMs, shortMs, 15),
    ratioFigure(
      `Checking the slowest shipped level (${CAMPAIGN[shipped.indexOf(slowest)]})`,
      slowest,
      bare,
      30,
    ),
  ];
}
