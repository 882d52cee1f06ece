import type { Way } from './reference.js';
import {
  alacritty,
  foot,
  inTmux,
  kitty,
  konsole,
  likeApple,
  likeVsCode,
  startedFromTmux,
  xfce,
  xterm,
  type Terminal,
} from './terminals.js';

export interface Case {
  name: string;
  terminal: Terminal;
  /** What the program must choose there, unasked. */
  way: Way;
  /** The terminal keeps images in a store of its own, where they can pile up. */
  playsLong?: boolean;
  /** Debian 12 does not have it, so the case is skipped where it is not found. */
  isOptional?: boolean;
}

const AS_IN_MANUAL = ['-ti', 'vt340', '-xrm', '*numColorRegisters: 256'];
const WITH_256 = ['-tn', 'xterm-256color'];
const sixelXterm = (fontSize?: number) => xterm([...AS_IN_MANUAL, ...WITH_256], fontSize);
/** This font size gives rows of 24 pixels, which hold whole bands of sixel. The usual size does not. */
const TALL = 20;

const tmuxCase = (tmux: string, terminal: Terminal, way: Way, detail = ''): Case => ({
  name: `tmux ${tmux} in ${terminal.name}${detail}`,
  terminal: inTmux(tmux, terminal),
  way,
});
const tallCase = (tmux: string, terminal: Terminal) =>
  tmuxCase(tmux, terminal, 'sixel', ', rows of 24 pixels');

const DEBIAN_12: Case[] = [
  { name: 'kitty 0.26', terminal: kitty('0.26'), way: 'kitty', playsLong: true },
  { name: 'Konsole 22.12', terminal: konsole('22.12'), way: 'kitty', playsLong: true },
  { name: 'xterm.js beta with images', terminal: likeVsCode('beta', ['webgl', 'image']), way: 'sixel' },
  { name: 'xterm.js 6.0 with images', terminal: likeVsCode('6.0', ['webgl', 'image']), way: 'sixel' },
  {
    name: 'xterm.js 6.0, cells of 7.5 pixels',
    terminal: likeVsCode('6.0', ['webgl', 'image'], { fontSize: 13, scale: 2 }),
    way: 'sixel',
  },
  { name: 'xterm.js without images', terminal: likeVsCode('6.0', ['webgl']), way: 'blocks' },
  { name: 'xterm.js, DOM renderer', terminal: likeVsCode('6.0', []), way: 'blocks' },
  { name: 'like Apple Terminal', terminal: likeApple, way: 'blocks' },
  { name: 'xterm in blocks', terminal: xterm(WITH_256), way: 'blocks' },
  { name: 'xterm with sixel', terminal: sixelXterm(), way: 'sixel' },
  { name: 'xterm as in the manual', terminal: xterm(AS_IN_MANUAL), way: 'sixel' },
  { name: 'foot 1.13', terminal: foot('1.13'), way: 'sixel' },
  { name: 'Alacritty', terminal: alacritty, way: 'blocks' },
  { name: 'xfce4-terminal', terminal: xfce, way: 'blocks' },
  tmuxCase('3.3', sixelXterm(), 'blocks'),
  tmuxCase('3.3', kitty('0.26'), 'blocks'),
  { name: 'TMUX inherited', terminal: startedFromTmux('3.3', kitty('0.26')), way: 'kitty' },
];

const NEWER: Case[] = [
  { name: 'kitty 0.41', terminal: kitty('0.41'), way: 'kitty', playsLong: true },
  { name: 'Konsole 25.04', terminal: konsole('25.04'), way: 'kitty', playsLong: true },
  { name: 'foot 1.21', terminal: foot('1.21'), way: 'sixel' },
  { ...tmuxCase('3.3', kitty('0.41'), 'kitty'), playsLong: true },
  ...['3.4', '3.5', '3.6'].map((tmux) => tmuxCase(tmux, kitty('0.41'), 'kitty')),
  tmuxCase('3.4', sixelXterm(), 'blocks'),
  tmuxCase('3.5', foot('1.13'), 'blocks'),
  tmuxCase('3.6', konsole('22.12'), 'blocks'),
  tmuxCase('3.6', foot('1.13'), 'sixel'),
  tmuxCase('3.6', sixelXterm(), 'sixel'),
  ...['3.4', '3.5'].flatMap((tmux) => [tallCase(tmux, sixelXterm(TALL)), tallCase(tmux, foot('1.13', TALL))]),
  tmuxCase('3.6', konsole('22.12', TALL), 'blocks', ', rows of 24 pixels'),
];

export const CASES = [...DEBIAN_12, ...NEWER.map((one) => ({ ...one, isOptional: true }))];
