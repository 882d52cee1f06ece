/** The cells that one visible character takes. */
export function graphemeWidth(grapheme: string): number;
