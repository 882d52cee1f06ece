import { sumBy } from '../../../core/sum.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { textWidth, truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { PAINT } from '../art/paints.js';
import { PICKUP_FIGURES } from '../art/pickups.js';
import { BOSSES } from '../rules/entities/bosses.js';
import { CHASER } from '../rules/entities/chaser.js';
import { BASIC_WEAPON, WEAPONS } from '../rules/entities/weapons.js';
import { START_LIVES, TICKS_PER_SECOND } from '../rules/feel.js';
import { type Boss, powerLeft, type World } from '../rules/state.js';

type Segment = [text: string, colour: Rgb];

const MOST_STARS_SHOWN = 5;
const GAP = 2;

export function itemName(kind: string): string {
  return WEAPONS[kind]?.name ?? kind[0].toUpperCase() + kind.slice(1);
}

/** As 1:07, or as 1:07.3 with `decimals`. */
export function formatTicks(ticks: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const seconds = Math.floor((ticks * scale) / TICKS_PER_SECOND) / scale;
  return `${Math.floor(seconds / 60)}:${seconds % 60 < 10 ? '0' : ''}${(seconds % 60).toFixed(decimals)}`;
}

export function formatStars(found: number, all: number): string {
  return all > MOST_STARS_SHOWN ? `★ ${found}/${all}` : '★'.repeat(Math.min(found, all)).padEnd(all, '☆');
}

export function gearSegments(world: World, letters: number): Segment[] {
  const { gear } = world;
  const segment = (kind: string, amount = ''): Segment => [
    itemName(kind).slice(0, letters) + amount,
    PICKUP_FIGURES[kind]?.ink ?? THEME.ink,
  ];
  return [
    ...(gear.weapon === BASIC_WEAPON ? [] : [segment(gear.weapon, ` ×${gear.ammo}`)]),
    ...(world.keys > 0 ? [segment('key', world.keys > 1 ? ` ×${world.keys}` : '')] : []),
    ...(gear.shield ? [segment('shield')] : []),
    ...Object.keys(gear.powers)
      .filter((power) => powerLeft(world, power) > 0)
      .map((power) => segment(power, ` ${Math.ceil(powerLeft(world, power) / TICKS_PER_SECOND)}`)),
  ];
}

function drawBossBar(canvas: Canvas, { kind, health, fullHealth }: Boss): void {
  const name = ` ${(BOSSES[kind] ?? CHASER).name} `;
  const length = Math.floor(canvas.cols * 0.4);
  const full = Math.ceil((length * health) / fullHealth);
  const col = Math.floor((canvas.cols - length - name.length) / 2);
  canvas.text(col, 1, `${name}${' '.repeat(length + 1)}`, { fg: THEME.ink, bg: THEME.paper, bold: true });
  canvas.text(col + name.length, 1, '■'.repeat(full), { fg: PAINT.red });
  canvas.text(col + name.length + full, 1, '·'.repeat(length - full), { fg: THEME.muted });
}

/** The top row. What the hero carries wins the room from the level's name. A time trial gives its own clock. */
export function drawStatus(
  canvas: Canvas,
  world: World,
  title: string,
  stars: number,
  exactTime?: string,
): void {
  const { lives, coins } = world;
  const found = world.stars.length;
  const [hearts, purse, starRow] = canvas.plain
    ? [`lives ${lives}`, `c ${coins}`, stars > 0 ? `* ${found}/${stars}` : '']
    : ['♥'.repeat(lives).padEnd(START_LIVES, '♡'), `● ${coins}`, formatStars(found, stars)];
  const tally: Segment[] = [
    [hearts, 0xff6b81],
    [purse, PAINT.yellow],
    [starRow, PAINT.cream],
    [`score ${world.score}`, THEME.ink],
  ];
  const time = exactTime ?? formatTicks(world.tick);
  const end = canvas.cols - time.length - 1;
  const fits = (segments: Segment[]): boolean =>
    1 + sumBy(segments, ([text]) => textWidth(text) + GAP) <= end;
  const whole = [...tally, ...gearSegments(world, Infinity)];
  canvas.fill({ col: 0, row: 0, cols: canvas.cols, rows: 1 }, THEME.paper);
  let col = 1;
  for (const [text, fg] of fits(whole) ? whole : [...tally, ...gearSegments(world, 3)])
    if (text) col += canvas.text(col, 0, text, { fg, bold: true }) + GAP;
  if (col <= end)
    canvas.text(end, 0, time, exactTime ? { fg: THEME.accent, bold: true } : { fg: THEME.muted });
  if (end - GAP - col > 3)
    canvas.text(end - GAP, 0, truncate(title, end - GAP - col), { fg: THEME.ink, align: 'right' });
  const boss = world.boss ?? world.chaser;
  if (boss) drawBossBar(canvas, boss);
}
