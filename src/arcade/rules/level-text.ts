/** A mistake in a level's text. Lines and columns count from 1. */
export interface Problem {
  line: number;
  column: number;
  message: string;
}

export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
}

/** The parts of a comment such as `; name: Cave`. `column` is where its value begins. */
export function headerIn(line: string): { name: string; value: string; column: number } | undefined {
  const [lead, word] = /^\s*;\s*([a-z]+)\s*:\s*/i.exec(line) ?? [];
  if (lead === undefined) return undefined;
  return { name: word.toLowerCase(), value: line.slice(lead.length), column: lead.length + 1 };
}
