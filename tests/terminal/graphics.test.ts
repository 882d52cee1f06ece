import { describe, expect, test } from 'vitest';
import { teabreak } from '../support/command.js';
import { doctorIn, openInTerminal } from '../support/emulated-tty.js';

const OCTANT = /[\u{1cd00}-\u{1cde5}]/u;
const IMAGE = /a=T|P0;1q/;
/** Small cells are less to paint and to decode. */
const cell = { width: 6, height: 12 };

describe.each(['kitty', 'sixel'] as const)('by %s', (way) => {
  const open = () => openInTerminal([], { pixels: { way, cell, fineMouse: true }, releases: true });

  test('it is chosen by asking, after the first words, and a still screen sends nothing', async () => {
    const { tty } = await open();
    expect(tty.pixels!.coverage).toBeGreaterThan(0.7);
    expect(tty.text()).toContain('Daily games');
    expect(tty.output.indexOf('quit')).toBeLessThan(tty.output.search(IMAGE));
    const before = tty.output;
    tty.mouse('hover', 0, 0);
    await tty.wait(5000);
    expect(tty.output).toBe(before);
  });

  test('a dialog leaves nothing behind, and a resize and a new font fill the window', async () => {
    const { tty } = await open();
    const [text, coverage] = [tty.text(), tty.pixels!.coverage];
    tty.press('?');
    await tty.wait(100);
    expect(tty.text()).toContain('Got it');
    tty.press('escape');
    await tty.wait(100);
    expect([tty.text(), tty.pixels!.coverage]).toEqual([text, coverage]);
    await tty.resize(100, 30);
    expect(tty.pixels!.pixelsAt(99, 28)).toBeDefined();
    tty.pixels!.cell = { width: 7, height: 15 };
    const sent = tty.pixels!.received;
    await tty.resize(100, 30);
    expect(tty.pixels!.received).toBeGreaterThan(sent);
    expect(tty.pixels!.pixelsAt(99, 28)).toHaveLength(7 * 15);
  });

  test('leaving takes the images and every mode away, and coming back shows no blocks first', async () => {
    const { tty, terminal, stage } = await open();
    expect([tty.pixels!.reportsPixels, tty.isRestored(), tty.isRaw]).toEqual([true, false, true]);
    await Promise.all([terminal.leave(), tty.wait(100)]);
    expect(tty.pixels).toMatchObject({ images: new Map(), coverage: 0, reportsPixels: false });
    expect([tty.isRestored(), tty.isRaw, tty.text().trim()]).toEqual([true, false, '']);
    const leftAt = tty.output.length;
    terminal.enter();
    stage.refresh();
    stage.frame();
    await tty.wait(100);
    const [firstFrame] = /\[\?2026h[^]*?\[\?2026l/.exec(tty.output.slice(leftAt))!;
    expect(firstFrame).toMatch(IMAGE);
  });

  test('doctor names it', async () =>
    expect((await doctorIn({ pixels: { way } })).report).toMatch(
      new RegExp(`ok +graphics +pixels, by .*${way}.*10×20`),
    ));
});

test.each([
  ['a terminal that says nothing of pixels', [], undefined],
  ['--graphics blocks', ['--graphics', 'blocks'], { way: 'kitty' }],
  ['--ascii', ['--ascii', '--graphics', 'kitty'], { way: 'kitty' }],
] as const)('%s gets no image, and a still screen sends nothing', async (_, flags, pixels) => {
  const { tty } = await openInTerminal([...flags], { pixels });
  const before = tty.output;
  tty.mouse('hover', 0, 0);
  await tty.wait(5000);
  expect(tty.text()).toContain('Daily games');
  expect(tty.output).toBe(before);
  expect(tty.output).not.toMatch(IMAGE);
  expect(OCTANT.test(tty.output)).toBe(flags.includes('blocks' as never));
});

test('an unknown way is wrong usage', async () =>
  expect(await teabreak(['dots', '--graphics', 'vga'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('kitty, sixel'),
  }));

test('late answers hold nothing up, and are not taken for keys', async () => {
  const { tty, keys } = await openInTerminal([], { pixels: { way: 'kitty', cell }, latencyMs: 3000 });
  expect([tty.shows('Daily games'), tty.shows('▄'), tty.pixels!.coverage]).toEqual([true, true, 0]);
  await tty.wait(10_000);
  expect(tty.pixels!.coverage).toBeGreaterThan(0.7);
  expect(keys).toEqual([]);
});

test("with pixel reports, clicks land in their cells and Dots' line moves within one", async () => {
  const { tty } = await openInTerminal(['dots', '--seed', '1'], {
    pixels: { way: 'kitty', cell, fineMouse: true },
  });
  const { col, row } = tty.find('Start')!;
  tty.click(col * cell.width, row * cell.height);
  await tty.wait(1500);
  expect(tty.text()).toContain('MOVES');
  tty.mouse('press', 123, 126);
  const pictureAt = async (x: number) => {
    tty.mouse('drag', x, 126);
    await tty.wait(500);
    return Buffer.from(tty.pixels!.picture().pixels.buffer);
  };
  const [left, leftAgain, right] = [await pictureAt(144), await pictureAt(144), await pictureAt(149)];
  expect([left.equals(leftAgain), left.equals(right)]).toEqual([true, false]);
});
