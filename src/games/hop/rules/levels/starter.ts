import { describeLegend } from './legend.js';

const MAP = `
                                    *

                                 xxxxxxxX

                      c c c
                                                      c
                    xxxxxxxxX                      c     c

  t   @   c c c             b        p       C                  T     F
#####################################################    ##################
#####################################################    ##################`;

/** A small level to start from, with the legend in its comments. */
export function starterLevel(name: string): string {
  const legend = describeLegend().map(([character, meaning]) => `;   ${character.padEnd(6)} ${meaning}`);
  return [
    `; name: ${name}`,
    '; world: 1',
    ';',
    '; One character is one cell. A jump clears a wall 5 high or a gap 8 wide.',
    '; The worlds are 1 (meadow), 2 (canyon), 3 (ice) and 4 (works).',
    '; More headers: "moves: drop pound dash wall", "medals: 20 30 45" and "sign: Press {jump}".',
    ';',
    ...legend,
    `${MAP}\n`,
  ].join('\n');
}
