export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const sumBy = <T>(items: readonly T[], valueOf: (item: T, index: number) => number): number =>
  items.reduce((total, item, index) => total + valueOf(item, index), 0);

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;
