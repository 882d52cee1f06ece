import { describe, expect, test } from 'vitest';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { choose } from '../../src/terminal/graphics/choice.js';
import { blockDrawing, identify } from '../../src/terminal/known-terminals.js';
import { densities, Governor } from '../../src/terminal/graphics/governor.js';
import { Survey } from '../../src/terminal/graphics/survey.js';
import { readView } from '../../src/terminal/graphics/tmux-view.js';

const named = (name: string) => `\x1bP>|${name}\x1b\\`;
const [CELL, PLAIN, SIXEL, LAST] = ['\x1b[6;20;10t', '\x1b[?62;22c', '\x1b[?63;1;4;22c', '\x1b[>41;379;0c'];
const kitty = (verdict: string) => `\x1b_Gi=31;${verdict}\x1b\\`;
const cell = { width: 10, height: 20 };
const BLOCKS = { way: 'blocks' };

/** Hears answers a byte at a time, with 300 ms between bytes. */
function hear(answers: string) {
  const [survey, decoder] = [new Survey({ cols: 80, rows: 24 }), new InputDecoder()];
  let asked = '';
  Buffer.from(answers).forEach((byte, index) => {
    expect(decoder.deadline() ?? Infinity).toBeGreaterThan(index * 300);
    for (const event of decoder.feed(Buffer.of(byte), index * 300)) {
      if (event.type !== 'reply') throw new Error(`An answer was taken for ${JSON.stringify(event)}`);
      asked += survey.take(event);
    }
  });
  return { asked, choice: choose('auto', survey.abilities) };
}

describe('answers, split and slow', () => {
  test.each([
    ['none', '', BLOCKS],
    ['kitty', named('kitty(0.41.1)') + CELL + PLAIN + kitty('OK') + LAST, { way: 'kitty', cell }],
    [
      'both, and kitty wins',
      named('WezTerm 2024') + CELL + SIXEL + kitty('OK') + LAST,
      { way: 'kitty', cell },
    ],
    ['both, before the last answer', named('WezTerm 2024') + CELL + SIXEL, BLOCKS],
    ['an error from kitty', named('kitty(0.41.1)') + CELL + PLAIN + kitty('ENOTSUPPORTED:no') + LAST, BLOCKS],
    ['an error from kitty, and sixel', CELL + SIXEL + kitty('EINVAL:OK?') + LAST, { way: 'sixel', cell }],
    ['sixel with the size of the window', `\x1b[4;480;800t${SIXEL}${LAST}`, { way: 'sixel', cell }],
    [
      'xterm',
      `${named('XTerm(379)')}${SIXEL}\x1b[?1;0;1024S\x1b[?2;0;800;480S${LAST}`,
      { way: 'sixel', cell },
    ],
    ['xterm with part of a cell over', `${SIXEL}\x1b[?2;0;809;499S${LAST}`, { way: 'sixel', cell }],
    ['xterm at a limit of its own', `${SIXEL}\x1b[?2;0;900;480S${LAST}`, BLOCKS],
    ['xterm at its size limit', `${SIXEL}\x1b[?2;0;1000;1000S${LAST}`, BLOCKS],
    ['sixel in 16 colours', `${CELL}${SIXEL}\x1b[?1;0;16S${LAST}`, BLOCKS],
    ['errors about sixel, and no size', `\x1b[6;0;0t${SIXEL}\x1b[?1;3;0S\x1b[?2;3;0S${LAST}`, BLOCKS],
    ['a model whose number is 4', `${CELL}\x1b[?4;6c${LAST}`, BLOCKS],
  ])('%s', (_, answers, choice) => expect(hear(answers).choice).toEqual(choice));

  test.each([
    ['a terminal that gives no name or cell size', `\x1b[4;480;800t${PLAIN}`],
    ['tmux, reached over ssh', named('tmux 3.6a') + CELL + SIXEL],
    ['zellij', named('Zellij(4301)') + CELL + SIXEL],
  ])('%s is asked nothing that it might print', (_, answers) =>
    expect(hear(answers)).toEqual({ asked: '', choice: BLOCKS }),
  );
});

test('only terminals that draw octants themselves get them', () => {
  const drawn = ['kitty(0.40.0)', 'kitty(1.0.0)', 'ghostty 1.1.3', 'foot(1.21.0)', 'VTE(8001)'];
  const others = ['kitty(0.26.5)', 'foot(1.13.1)', 'VTE(7600)', 'XTerm(399)', 'constructor 1', ''];
  expect([...drawn, ...others].filter((name) => blockDrawing(identify(name)) === 'octants')).toEqual(drawn);
});

describe('inside tmux', () => {
  const client = (name: string, features = 'RGB', window = '@1') =>
    `client|${window}|$0|${name}|${features}|10|20||7`;
  const pane = (passthrough = 'on', zoomed = 0, active = 1, mode = 0) =>
    `pane|@1|$0|${passthrough}|${zoomed}|${active}|${mode}|16|32|3.6a|layout`;
  const [KITTY, XTERM] = [client('kitty(0.41.1)'), client('XTerm(379)', 'RGB,sixel')];

  test.each([
    ['kitty', [KITTY, pane()], 'auto', 'kitty'],
    ['passthrough off', [KITTY, pane('off')], 'kitty', 'blocks'],
    ['passthrough off in tmux 3.3', [KITTY, pane('0')], 'auto', 'blocks'],
    ['a kitty without placeholders', [client('kitty(0.26.5)'), pane()], 'auto', 'blocks'],
    ['sixel, which needs no passthrough', [XTERM, pane('off')], 'auto', 'sixel'],
    ['a terminal without sixel', [client('XTerm(379)'), pane()], 'auto', 'blocks'],
    ['two unlike terminals', [KITTY, XTERM, pane()], 'auto', 'blocks'],
    ['a terminal on another session', [KITTY, XTERM.replace('@1|$0', '@5|$3'), pane()], 'auto', 'kitty'],
    ['a tmux that does not answer', [], 'kitty', 'blocks'],
    ['nobody attached', [pane()], 'sixel', 'blocks'],
  ] as const)('%s', (_, lines, wish, way) =>
    expect(choose(wish, readView([...lines], true).abilities).way).toBe(way),
  );

  test("sixel is sized for the window's cells, and kitty's tiles for the terminal's", () =>
    expect([XTERM, KITTY].map((one) => readView([one, pane()], true).abilities.cell?.width)).toEqual([
      16, 10,
    ]));

  test('sixel needs a tmux that has it', () =>
    expect(choose('auto', readView([XTERM, pane()], false).abilities)).toEqual(BLOCKS));

  test('a pane is hidden by another window, by a zoomed neighbour and by copy mode', () => {
    const views = [
      [KITTY, pane('on', 1, 1)],
      [client('kitty(0.41.1)', '', '@2'), pane()],
      [KITTY, pane('on', 1, 0)],
      [KITTY, pane('on', 0, 1, 1)],
    ];
    expect(views.map((lines) => readView(lines, false).isVisible)).toEqual([true, false, false, false]);
  });
});

describe('keeping up', () => {
  /** Frames are wanted 60 times a second. The costs are functions of the pixels in a cell, which blocks have 8 of. */
  function player() {
    const governor = new Governor([...densities(cell, 80 * 24), undefined]);
    let now = 0;
    const play = (seconds: number, workMs: (pixels: number) => number, waitMs: typeof workMs = () => 0) => {
      const widths: number[] = [];
      for (const end = now + seconds * 1000; now < end;) {
        governor.review(now);
        const { width, height } = governor.density ?? { width: 2, height: 4 };
        if (widths.at(-1) !== width) widths.push(width);
        const [work, wait] = [workMs(width * height), waitMs(width * height)];
        if (wait > 0) governor.held(now);
        governor.shown((now += wait + work), work);
        now += Math.max(0, 1000 / 60 - wait - work);
      }
      return widths;
    };
    return { governor, play };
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

  test('a screen that has gone still gets its pixels back with no frames', () => {
    const { governor, play } = player();
    play(2, (pixels) => pixels / 6);
    while (governor.nextReviewAt) expect(governor.review(governor.nextReviewAt)).toBe(true);
    expect(governor.density).toEqual(cell);
  });
});
