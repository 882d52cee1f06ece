import type { Reply } from './events.js';

type ReplyPattern = [pattern: RegExp, read: (numbers: number[]) => Reply];

const type = 'reply';
const REPLY_PATTERNS: ReplyPattern[] = [
  [/^0n$/, () => ({ type, to: 'status' })],
  [/^\?\d*u$/, ([flags = 0]) => ({ type, to: 'keyboard', flags })],
  [/^\?.*c$/, (attributes) => ({ type, to: 'attributes', attributes })],
  [/^>.*c$/, (numbers) => ({ type, to: 'model', model: numbers.join(';') })],
  [/^6;\d+;\d+t$/, ([, height, width]) => ({ type, to: 'size', of: 'cell', width, height })],
  [/^4;\d+;\d+t$/, ([, height, width]) => ({ type, to: 'size', of: 'window', width, height })],
  [/^\?2;0;\d+;\d+S$/, ([, , width, height]) => ({ type, to: 'size', of: 'sixel-area', width, height })],
  [/^\?1;0;\d+S$/, ([, , count]) => ({ type, to: 'sixel-colours', count })],
  [/^\?1016;\d\$y$/, ([, state]) => ({ type, to: 'pixel-mouse', state })],
];

/** In points, and then the pixels to a point. */
const ITERM_CELL = /^\]1337;ReportCellSize=([\d.]+);([\d.]+)(?:;([\d.]+))?$/;

/** The answer in what follows a `CSI`, if it is one. */
export function controlReply(sequence: string): Reply | undefined {
  const read = REPLY_PATTERNS.find(([pattern]) => pattern.test(sequence))?.[1];
  return read?.(sequence.match(/\d+/g)?.map(Number) ?? []);
}

/** The answer in a control string, given with the letter that opens it. */
export function stringReply(text: string): Reply | undefined {
  if (text.startsWith('P>|')) return { type, to: 'name', name: text.slice(3) };
  const [, height, width, scale = 1] = ITERM_CELL.exec(text) ?? [];
  if (height) return { type, to: 'size', of: 'cell', width: +width * +scale, height: +height * +scale };
  return text.startsWith('_G') ? { type, to: 'kitty', isOk: text.endsWith(';OK') } : undefined;
}
