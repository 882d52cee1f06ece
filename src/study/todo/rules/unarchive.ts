import { added, type TodoList } from './list.js';

/** The list with archived lines back at their old numbers, which must be in ascending order. */
export function withArchived(list: TodoList, archived: readonly { id: number; line: string }[]): TodoList {
  // Adding them at the end gives each its line ending. One pass then sorts them in, as there may be very many.
  const whole = added(
    list,
    archived.map(({ line }) => line),
  );
  const count = list.lines.length;
  let [kept, back] = [0, 0];
  const order = whole.lines.map((_, index) =>
    kept === count || archived[back]?.id === index + 1 ? count + back++ : kept++,
  );
  return {
    ...whole,
    lines: order.map((index) => whole.lines[index]),
    endings: order.map((index) => whole.endings[index]),
  };
}
