/** Has tmux pass bytes on to its terminal, where it allows that. */
export const throughTmux = (bytes: string): string =>
  `\x1bPtmux;${bytes.replaceAll('\x1b', '\x1b\x1b')}\x1b\\`;
