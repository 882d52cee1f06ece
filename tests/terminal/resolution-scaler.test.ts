import { describe, expect, test } from 'vitest';
import { densities, ResolutionScaler } from '../../src/terminal/graphics/resolution-scaler.js';

const cell = { width: 10, height: 20 };

describe('keeping up', () => {
  /** Frames are wanted 60 times a second. The costs are functions of the pixels in a cell, which blocks have 8 of. */
  function player() {
    const scaler = new ResolutionScaler([...densities(cell, 80 * 24), undefined]);
    let now = 0;
    const play = (seconds: number, workMs: (pixels: number) => number, waitMs: typeof workMs = () => 0) => {
      const widths: number[] = [];
      for (const end = now + seconds * 1000; now < end;) {
        scaler.review(now);
        const { width, height } = scaler.density ?? { width: 2, height: 4 };
        if (widths.at(-1) !== width) widths.push(width);
        const [work, wait] = [workMs(width * height), waitMs(width * height)];
        if (wait > 0) scaler.held(now);
        scaler.shown((now += wait + work), work);
        now += Math.max(0, 1000 / 60 - wait - work);
      }
      return widths;
    };
    /** Nothing moves until the scaler asks for a frame. Returns how long that took. */
    const rest = () => {
      const ms = scaler.nextReviewAt! - now;
      scaler.review((now += ms));
      scaler.shown(now, 0);
      return ms;
    };
    /** One change after a wait, as a key's answer or a timer's second is. */
    const change = (afterMs: number, hasChanged = true) => {
      scaler.review((now += afterMs));
      scaler.shown(now, 0, 0, hasChanged);
    };
    return { scaler, play, rest, change };
  }

  test('a huge window is capped, and a usual one is not', () => {
    expect(densities(cell, 80 * 24)[0]).toEqual(cell);
    expect(densities({ width: 16, height: 32 }, 240 * 67)[0]).toEqual({ width: 8, height: 16 });
  });

  test('a slow computer keeps the coarsest pixels while they hold the beat', () => {
    expect(
      player()
        .play(3.5, () => 12)
        .at(-1),
    ).toBe(4);
    expect(
      player()
        .play(3.5, () => 16)
        .at(-1),
    ).toBe(2);
  });

  test('quick frames, and a terminal that shows 30 of them a second, keep every pixel', () => {
    expect(player().play(60, () => 8)).toEqual([10]);
    expect(
      player().play(
        60,
        () => 5,
        () => 28,
      ),
    ).toEqual([10]);
  });

  test('one slow frame lowers nothing, but frames that are all so slow do', () => {
    let frame = 0;
    expect(player().play(10, () => (++frame === 100 ? 400 : 7))).toEqual([10]);
    expect(player().play(3, () => 400)).toEqual([10, 6, 2]);
  });

  test('slow painting settles on the finest resolution that holds the beat', () =>
    expect(player().play(60, (pixels) => pixels / 6)).toEqual([10, 8, 6, 4]));

  test('a slow link ends in blocks, is tried again ever more rarely, and gets its pixels back', () => {
    const { play } = player();
    const slow = (pixels: number) => (pixels > 8 ? 100 + pixels : 0);
    expect(play(4, () => 2, slow)).toEqual([10, 8, 6, 4, 2]);
    expect(play(120, () => 2, slow).filter((width) => width === 4)).toHaveLength(4);
    expect(play(120, () => 2)).toEqual([2, 4, 6, 8, 10]);
  });

  const slowLink = (pixels: number) => (pixels > 8 ? 100 + pixels : 0);
  /** In blocks, with the next try at pixels far off. */
  function fallen() {
    const fallen = player();
    fallen.play(150, () => 2, slowLink);
    expect(fallen.scaler.density).toBeUndefined();
    return fallen;
  }

  test('a still screen gets every pixel back at once, and then asks for no more frames', () => {
    const { scaler, rest } = fallen();
    expect(rest()).toBeLessThanOrEqual(1200);
    expect([scaler.density, scaler.nextReviewAt]).toEqual([cell, undefined]);
  });

  test('single changes keep those pixels, and motion goes straight back to what the link can carry', () => {
    const { scaler, play, rest, change } = fallen();
    rest();
    for (const wait of [400, 400, 1000]) change(wait);
    change(5, false);
    expect(scaler.density).toEqual(cell);
    expect(play(2, () => 2, slowLink)).toEqual([10, 2]);
  });

  test('frames that change nothing are stillness, and a timer that counts seconds is not', () => {
    const [idle, counting] = [fallen(), fallen()];
    for (let second = 0; second < 3; second++) {
      idle.change(1000, false);
      counting.change(1000);
    }
    expect([idle.scaler.density, counting.scaler.density]).toEqual([cell, undefined]);
  });

  test('a screen that waits for the terminal is not still', () => {
    const { scaler } = fallen();
    const due = scaler.nextReviewAt!;
    scaler.held(due - 1100);
    expect([scaler.review(due), scaler.density]).toEqual([false, undefined]);
  });
});
