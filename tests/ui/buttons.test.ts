import { expect, test } from 'vitest';
import type { PixelSize } from '../../src/terminal/cells.js';
import { ButtonGroup, inColumn } from '../../src/ui/elements/button-group.js';
import { Scene } from '../../src/ui/elements/scene.js';
import { offlineStage } from '../support/stage.js';

const COLS = 40;

/** The colour behind the label of each of three buttons, with `gap` rows between them. */
function facesOf(gap: number, cellPixels?: PixelSize) {
  class Column extends Scene {
    buttons = new ButtonGroup(
      this,
      ['One', 'Two', 'Six'].map((label) => ({ label, run() {} })),
      { takesFocus: false, arrange: inColumn(1, gap) },
    );
    keys = () => [];
    help = () => ({ title: '', lines: [] });
  }
  const { stage, display } = offlineStage({ cols: COLS, cellPixels });
  stage.push(new Column(stage));
  stage.frame();
  return [0, 1, 2].map((index) => display.cells!.bg[index * (1 + gap) * COLS + COLS / 2]);
}

test.each([undefined, { width: 10, height: 20 }])(
  'low buttons that touch differ in shade: %o',
  (cellPixels) => {
    const [first, second, third] = facesOf(0, cellPixels);
    expect(second).not.toBe(first);
    expect(second).not.toBe(third);
    expect(facesOf(1, cellPixels)).toEqual([first, first, first]);
  },
);
