import { splitLines, type Problem } from '../../../arcade/rules/level-text.js';

/** A piece of a line, without the spaces around it, and the place where it begins. */
export interface Field {
  text: string;
  line: number;
  column: number;
}

export interface Section {
  heading: Field;
  rows: Field[];
}

export const SECTIONS = [
  'alphabet',
  'letters',
  'sounds',
  'pictures',
  'words',
  'numbers',
  'phrases',
  'story',
  'respellings',
] as const;
export type SectionName = (typeof SECTIONS)[number];

const HEADING = /^\[\s*([^[\]]*?)\s*\]$/;

/** Tells an alphabet from a level of Hop or Dots, even if its first heading is misspelt. */
export const isAlphabet = (lines: readonly string[]): boolean =>
  lines.some((line) => /^\s*\[\s*(alphabet|letters|phrases)\s*\]\s*$/i.test(line));

function part({ text, line, column }: Field, from: number, to?: number): Field {
  const piece = text.slice(from, to);
  return { text: piece.trim(), line, column: column + from + piece.length - piece.trimStart().length };
}

/** The pieces between the separators, with any that are empty. */
export function split(field: Field, separator: string): Field[] {
  let from = 0;
  return field.text.split(separator).map(({ length }) => part(field, from, (from += length + 1) - 1));
}

/** A list is written with spaces, or with commas. */
export const wordsIn = (field: Field): Field[] =>
  split({ ...field, text: field.text.replaceAll(',', ' ') }, ' ').filter(({ text }) => text !== '');

/** The sections of an alphabet's text, and the mistakes that are found in it. */
export class AlphabetText {
  readonly problems: Problem[] = [];
  private readonly sections = new Map<string, Section>();

  constructor(text: string) {
    let rows: Field[] | undefined;
    splitLines(text).forEach((line, index) => {
      // Some editors store é as e and an accent, and some put in tabs or spaces that do not break.
      const row = part({ text: line.normalize().replace(/\s/g, ' '), line: index + 1, column: 1 }, 0);
      const name = HEADING.exec(row.text)?.[1].toLowerCase();
      if (row.text === '' || row.text.startsWith(';')) return;
      if (row.text.includes('\uFFFD')) this.report(row, 'This line is not UTF-8. Save the file as UTF-8.');
      if (/\p{Cc}/u.test(row.text)) this.report(row, 'This line holds a control character.');
      if (name !== undefined) rows = this.open(row, name);
      else if (rows) rows.push(row);
      else this.report(row, 'This line comes before any section. Begin the file with [alphabet].');
    });
  }

  report({ line, column }: Omit<Field, 'text'>, message: string): undefined {
    this.problems.push({ line, column, message });
  }

  rows(name: SectionName): Field[] {
    return this.sections.get(name)?.rows ?? [];
  }

  /** Reports something that a section lacks, at its heading. A section that is missing is reported once. */
  reportLack(name: SectionName, message: string): undefined {
    const heading = this.sections.get(name)?.heading;
    const missing = `The section [${name}] is missing.`;
    if (heading) this.report(heading, message);
    else if (!this.problems.some((problem) => problem.message === missing))
      this.report({ line: 1, column: 1 }, missing);
  }

  /** The rows that have the columns of `form`, such as `word | picture`. The last `optional` may be left off. */
  table(name: SectionName, form: string, optional = 0): Field[][] {
    const most = form.split('|').length;
    return this.rows(name).flatMap((row) => {
      // Word processors make a dash of a hyphen that stands alone.
      const fields = split({ ...row, text: row.text.replace(/(?<=[|=] *)[–—](?= |\||$)/g, '-') }, '|');
      const empty = fields.find(({ text }) => text === '');
      if (!empty && fields.length <= most && fields.length >= most - optional) return [fields];
      this.report(empty ?? row, `Write this line as: ${form}`);
      return [];
    });
  }

  /** The rows of the form `key: value`, with each key in lower case. */
  entries(name: SectionName): [key: Field, value: Field][] {
    return this.rows(name).flatMap((row): [Field, Field][] => {
      const colon = row.text.indexOf(':');
      if (colon < 0) return this.report(row, 'This line needs a colon after its name.') ?? [];
      const key = part(row, 0, colon);
      return [[{ ...key, text: key.text.toLowerCase().replace(/ +/g, ' ') }, part(row, colon + 1)]];
    });
  }

  private open(heading: Field, name: string): Field[] {
    const section = this.sections.get(name) ?? { heading, rows: [] };
    if (SECTIONS.some((known) => known === name)) this.sections.set(name, section);
    else this.report(heading, `There is no section [${name}]. There are: ${SECTIONS.join(', ')}.`);
    return section.rows;
  }
}
