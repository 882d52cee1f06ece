function half(text: string, multiplier: number): string {
  let state = text.length;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), multiplier);
    state ^= state >>> 15;
  }
  return ((state >>> 0) % 36 ** 5).toString(36).padStart(5, '0');
}

/**
 * Ten lowercase letters and digits that stand for a text. They are stored, so the result must never change.
 * Not node:crypto, which every run of `timer status` would have to load.
 */
export const digest = (text: string): string => half(text, 0x9e3779b1) + half(text, 0x85ebca6b);
