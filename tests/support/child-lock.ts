/** The keys that answer the child lock's question on a screen. */
export const answerIn = (text: string) =>
  [...text.matchAll(/(\d) [×x] (\d) =/g)].flatMap(([, a, b]) => [...`${Number(a) * Number(b)}`]);
