/**
 * Writes a generated level's map from left to right. Columns count from `x`, and heights from the ground
 * there. For example, `put(2, 0, 'p')` and then `land(8)` lay eight columns of ground with a slime on the
 * third.
 */
export class LevelBuilder {
  /** The next column to be laid, and how many rows of ground it gets. */
  x = 0;
  ground = 5;
  /** From the bottom up. */
  private readonly rows: string[][] = [];

  /** Writes characters `column` cells to the right of `x`. At height 0 they stand on the ground. */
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

  /** Lays ground and moves `x` past it. */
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
