/** A level being drawn from left to right. Columns count from the pen, and heights from the ground under it. */
export class Sketch {
  /** The pen's column, and how many rows of ground are under it. */
  x = 0;
  ground = 5;
  /** From the bottom up. */
  private readonly rows: string[][] = [];

  /** Writes characters to the right of the pen, so that at height 0 they stand on the ground. */
  put(column: number, height: number, text: string): void {
    const row = (this.rows[this.ground + height] ??= []);
    [...text].forEach((character, i) => {
      if (character !== ' ') row[this.x + column + i] = character;
    });
  }

  /** A platform whose top is `height` above the ground, with coins over it. */
  platform(column: number, height: number, width: number, character: 'x' | '%' = 'x'): void {
    this.put(column, height - 1, character.repeat(width - 1) + character.toUpperCase());
    this.put(column + 2, height + 1, 'c '.repeat(Math.floor((width - 3) / 2)));
  }

  /** Coins along a jump whose top is over `column`. */
  arc(column: number): void {
    this.put(column - 3, 3, 'c     c');
    this.put(column, 5, 'c');
  }

  /** Lays ground and moves the pen past it. */
  land(width: number, surface: '#' | '~' = '#'): void {
    for (let depth = 1; depth <= this.ground; depth++)
      this.put(0, -depth, (depth === 1 ? surface : '#').repeat(width));
    this.x += width;
  }

  pit(width: number): void {
    this.x += width;
  }

  toString(): string {
    const lines = Array.from(this.rows, (row) => Array.from(row ?? [], (cell) => cell ?? ' ').join(''));
    return `${lines.reverse().join('\n')}\n`;
  }
}
