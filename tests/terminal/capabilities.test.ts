import { expect, test } from 'vitest';
import { colourDepth } from '../../src/terminal/capabilities.js';

test.each([
  [{ TERM: 'tmux' }, 2],
  [{ TERM: 'screen', TMUX: '/socket,1,0' }, 2],
  [{ TERM: 'screen', TMUX: '/socket,1,0', COLORTERM: 'truecolor' }, 3],
  [{ TERM: 'screen' }, 1],
  [{ TERM: 'xterm-256color', CI: '1' }, 2],
  [{ TERM: 'xterm-256color', CI: '1', COLORTERM: 'truecolor' }, 3],
  [{ TERM: 'xterm', COLORTERM: '24bit' }, 3],
  [{ TERM: 'screen', STY: '1.pts-0', COLORTERM: 'truecolor' }, 2],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor' }, 2],
  [{ TERM: 'xterm-256color', XTERM_VERSION: 'XTerm(379)' }, 3],
  [{ TERM: 'xterm-256color', XTERM_VERSION: 'XTerm(379)', STY: '1.pts-0' }, 2],
  [{ TERM: 'xterm', XTERM_VERSION: 'XTerm(379)' }, 3],
  [{ TERM: 'xterm', XTERM_VERSION: 'XTerm(278)' }, 1],
  [{ TERM: 'xterm' }, 1],
  [{ TERM: 'linux', XTERM_VERSION: 'XTerm(379)' }, 1],
  [{ TERM: 'xterm-kitty' }, 3],
  [{ TERM: 'linux' }, 1],
  [{ TERM: 'dumb', COLORTERM: 'truecolor' }, 0],
  [{ TERM: 'dumb', FORCE_COLOR: '2' }, 2],
  [{ TERM: 'xterm-kitty', FORCE_COLOR: '0' }, 0],
  [{ TERM: 'xterm-kitty', NO_COLOR: '1' }, 0],
])('%j has colour depth %i', (env, depth) => expect(colourDepth(env, true)).toBe(depth));
