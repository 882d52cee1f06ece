// CommonJS, because only `require` can load a module both late and synchronously. Loading
// string-width and Unicode's segmentation takes 20 ms, which a screen of plain text need not pay.
let segmenter: Intl.Segmenter | undefined;

export function segment(text: string): { text: string; width: number }[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const stringWidth = (require('string-width') as { default: (text: string) => number }).default;
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => ({
    text: part.segment,
    width: stringWidth(part.segment),
  }));
}
