/** A queue that gives the item of lowest cost first. */
export class Heap<T extends { cost: number }> {
  private readonly items: T[] = [];

  push(item: T): void {
    const { items } = this;
    let place = items.length;
    for (; place > 0 && items[(place - 1) >> 1].cost > item.cost; place = (place - 1) >> 1)
      items[place] = items[(place - 1) >> 1];
    items[place] = item;
  }

  pop(): T | undefined {
    const { items } = this;
    const first = items[0];
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    let place = 0;
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && items[child + 1].cost < items[child].cost) child++;
      if (items[child].cost >= last.cost) break;
      items[place] = items[child];
      place = child;
    }
    items[place] = last;
    return first;
  }

  /** Empties the queue, in no order. */
  drain(): T[] {
    return this.items.splice(0);
  }
}
