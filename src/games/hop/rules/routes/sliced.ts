/** Work that can be done a slice at a time. It yields the share of its budget that it has used. */
export type Sliced<T> = Generator<number, T, void>;

export function finished<T>(work: Sliced<T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
