import { describe, expect, test } from 'vitest';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { choose, possibleProtocols, setupName } from '../../src/terminal/graphics/choice.js';
import { blockDrawing, identify } from '../../src/terminal/known-terminals.js';
import { TerminalProbe } from '../../src/terminal/graphics/terminal-probe.js';
import { readView } from '../../src/terminal/graphics/tmux-view.js';

const named = (name: string) => `\x1bP>|${name}\x1b\\`;
const [CELL, PLAIN, SIXEL, LAST] = ['\x1b[6;20;10t', '\x1b[?62;22c', '\x1b[?63;1;4;22c', '\x1b[>41;379;0c'];
const kitty = (verdict: string) => `\x1b_Gi=31;${verdict}\x1b\\`;
const cell = { width: 10, height: 20 };
const BLOCKS = { way: 'blocks' };

/** Hears answers a byte at a time, with 300 ms between bytes. */
function hear(answers: string, program?: string) {
  const [probe, decoder] = [new TerminalProbe({ cols: 80, rows: 24 }, program), new InputDecoder()];
  let asked = '';
  Buffer.from(answers).forEach((byte, index) => {
    expect(decoder.deadline() ?? Infinity).toBeGreaterThan(index * 300);
    for (const event of decoder.feed(Buffer.of(byte), index * 300)) {
      if (event.type !== 'reply') throw new Error(`An answer was taken for ${JSON.stringify(event)}`);
      asked += probe.take(event);
    }
  });
  const { abilities } = probe;
  return { asked, abilities, way: choose('auto', abilities).way };
}

describe('answers, split and slow', () => {
  test.each([
    ['none', '', []],
    ['kitty', named('kitty(0.41.1)') + CELL + PLAIN + kitty('OK') + LAST, ['kitty']],
    ['both', named('WezTerm 2024') + CELL + SIXEL + kitty('OK') + LAST, ['kitty', 'sixel']],
    ['both, before the last answer', named('WezTerm 2024') + CELL + SIXEL, []],
    ['an error from kitty', named('kitty(0.41.1)') + CELL + PLAIN + kitty('ENOTSUPPORTED:no') + LAST, []],
    ['an error from kitty, and sixel', CELL + SIXEL + kitty('EINVAL:OK?') + LAST, ['sixel']],
    ['sixel with the size of the window', `\x1b[4;480;800t${SIXEL}${LAST}`, ['sixel']],
    ['xterm', `${named('XTerm(379)')}${SIXEL}\x1b[?1;0;1024S\x1b[?2;0;800;480S${LAST}`, ['sixel']],
    ['xterm with part of a cell over', `${SIXEL}\x1b[?2;0;809;499S${LAST}`, ['sixel']],
    ['xterm at a limit of its own', `${SIXEL}\x1b[?2;0;900;480S${LAST}`, []],
    ['xterm at its size limit', `${SIXEL}\x1b[?2;0;1000;1000S${LAST}`, []],
    ['sixel in 16 colours', `${CELL}${SIXEL}\x1b[?1;0;16S${LAST}`, []],
    ['errors about sixel, and no size', `\x1b[6;0;0t${SIXEL}\x1b[?1;3;0S\x1b[?2;3;0S${LAST}`, []],
    ['a model whose number is 4', `${CELL}\x1b[?4;6c${LAST}`, []],
  ])('%s', (_, answers, protocols) => {
    const { abilities } = hear(answers);
    expect(possibleProtocols(abilities)).toEqual(protocols);
    if (protocols.length > 0) expect(abilities.cell).toEqual(cell);
  });

  test.each([
    ['a terminal that gives no name or cell size', `\x1b[4;480;800t${PLAIN}`],
    ['tmux, reached over ssh', named('tmux 3.6a') + CELL + SIXEL],
    ['zellij', named('Zellij(4301)') + CELL + SIXEL],
  ])('%s is asked nothing that it might print', (_, answers) =>
    expect(hear(answers)).toMatchObject({ asked: '', way: 'blocks' }),
  );
});

describe('with no flag', () => {
  const withBoth = (name: string) => named(name) + CELL + SIXEL + kitty('OK') + LAST;
  const xtermJs = (width: number, height: number) =>
    `\x1b[6;15;8t\x1b[4;${height};${width}t${SIXEL}\x1b[>0;276;0c`;

  test.each([
    ['kitty(0.26.5)', 'kitty'],
    ['kitty(0.25.2)', 'blocks'],
    ['Konsole 22.12.3', 'kitty'],
    ['Konsole 22.04.0', 'blocks'],
    ['foot(1.13.1)', 'sixel'],
    ['foot(1.9.2)', 'blocks'],
    ['WezTerm 20240203-110809-5046fc22', 'blocks'],
    ['ghostty 1.3.1', 'blocks'],
    ['iTerm2 3.6.4', 'blocks'],
    ['constructor', 'blocks'],
  ])('%s gets %s', (name, way) => expect(hear(withBoth(name)).way).toBe(way));

  test('xterm.js gets sixel although it has the kitty protocol', () =>
    expect(hear(named('xterm.js(6.1.0-beta.338)') + kitty('OK') + xtermJs(640, 384)).way).toBe('sixel'));

  test.each([
    [640, 384, { width: 8, height: 16 }],
    [600, 372, { width: 7.5, height: 15.5 }],
    [576, 365, undefined],
  ])('xterm.js in a window of %i×%i has cells of %o', (width, height, exact) =>
    expect(choose('auto', hear(xtermJs(width, height)).abilities)).toMatchObject(
      exact ? { way: 'sixel', cell: exact } : BLOCKS,
    ),
  );

  test("a terminal that was started from VS Code is not taken for VS Code's", () =>
    expect(hear(`${CELL}\x1b[4;480;800t${SIXEL}\x1b[>0;10;1c`, 'vscode').way).toBe('blocks'));

  test("iTerm2 is measured by its own report, and never by its window's frame", () => {
    const first = `${named('iTerm2 3.6.4')}\x1b[4;462;585t${SIXEL}${kitty('OK')}`;
    const { asked, abilities } = hear(`${first}\x1b]1337;ReportCellSize=17.0;7.0;2.0\x1b\\${LAST}`);
    expect(asked).toContain('ReportCellSize');
    expect([abilities.cell, hear(first + LAST).abilities.cell]).toEqual([
      { width: 14, height: 34 },
      undefined,
    ]);
  });

  test('a wish overrules the answer to a trial, and that the table', () => {
    const [untested, tested] = ['WezTerm 2024', 'kitty(0.41.1)'].map(
      (name) => hear(withBoth(name)).abilities,
    );
    expect(choose('auto', untested, 'sixel').way).toBe('sixel');
    expect(choose('kitty', untested, 'blocks').way).toBe('kitty');
    expect(choose('blocks', untested, 'kitty').way).toBe('blocks');
    expect(choose('auto', tested, 'blocks').way).toBe('blocks');
    expect(choose('auto', { ...untested, sixel: false }, 'sixel').way).toBe('blocks');
  });

  test('an answer outlasts an update of the terminal, but holds neither in tmux nor in another nameless one', () => {
    const [older, newer] = ['ghostty 1.2.0', 'ghostty 1.3.1'].map((name) => hear(withBoth(name)).abilities);
    const nameless = [LAST, '\x1b[>0;10;1c'].map((model) => hear(CELL + SIXEL + model).abilities);
    expect(setupName(newer)).toBe(setupName(older));
    expect(new Set([older, { ...older, tmux: '3.6a' }, ...nameless].map(setupName)).size).toBe(4);
  });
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

  test.each([
    ['XTerm(379)', '3.4', 20, 'blocks'],
    ['foot(1.21.0)', '3.5a', 19, 'blocks'],
    ['foot(1.21.0)', '3.5a', 24, 'sixel'],
    ['foot(1.21.0)', '3.6a', 19, 'sixel'],
    ['foot(1.21.0)', '3.6a', 0, 'blocks'],
    ['foot(1.21.0)', '3.7', 24, 'blocks'],
    ['foot(1.21.0)', 'next-3.7', 24, 'blocks'],
    ['Konsole 25.04.2', '3.6a', 24, 'blocks'],
    ['ghostty 1.3.1', '3.6a', 24, 'blocks'],
  ])('%s in tmux %s with rows of %i pixels gets %s', (name, version, height, way) => {
    const lines = [
      client(name, 'sixel').replace('|20|', `|${height}|`),
      pane().replace('|32|3.6a', `|${height || 32}|${version}`),
    ];
    expect(choose('auto', readView(lines, true).abilities).way).toBe(way);
  });

  test.each([
    [24, 32],
    [20, 24],
  ])('tmux 3.5 gets blocks if the terminal has rows of %i pixels and the window of %i', (shown, sent) => {
    const lines = [XTERM.replace('|20|', `|${shown}|`), pane().replace('|32|3.6a', `|${sent}|3.5a`)];
    expect(choose('auto', readView(lines, true).abilities)).toEqual(BLOCKS);
  });

  test('tmux 3.4 is known to crash on an empty image, also where sixel was asked for', () =>
    expect(choose('sixel', readView([XTERM, pane().replace('3.6a', '3.4')], true).abilities)).toMatchObject({
      quirks: { emptySixelCrashesTmux: true },
    }));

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
