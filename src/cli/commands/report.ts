import { UsageFailure } from '../../core/failure.js';
import { padEnd, textWidth } from '../../graphics/text.js';
import { linksFor } from '../../study/history/read-record.js';
import {
  billOf,
  type Bill,
  type BillTerms,
  type Charge,
  type Grouping,
} from '../../study/history/rules/bill.js';
import { textCell } from '../../study/history/rules/csv.js';
import { readDuration } from '../../study/timer/rules/duration.js';
import { printable } from '../../terminal/printable.js';
import type { Context } from '../context.js';
import type { Output } from '../output.js';
import { openStudyData } from '../study-data.js';
import { tellConflicts } from './log-conflicts.js';
import type { RangeOptions } from './range.js';
import { nothingText, rangeText, Selection } from './selection.js';

interface Options extends RangeOptions {
  by: Grouping;
  round?: string;
  rate?: string;
  json?: boolean;
  csv?: boolean;
}

function roundSecondsOf(text: string): number {
  const reading = readDuration(text);
  if ('problem' in reading) throw new UsageFailure(`--round takes minutes, such as 15, and not "${text}".`);
  return Math.round(reading.ms / 1000);
}

/** A comma is refused, since 1,250 is two different prices in two countries. */
function rateOf(text: string): number {
  if (/^\d{1,9}(\.\d{1,4})?$/.test(text.trim())) return Number(text);
  throw new UsageFailure(`--rate takes the price of an hour, such as 80 or 92.50, and not "${text}".`);
}

const termsOf = ({ by, round, rate }: Options): BillTerms => ({
  by,
  roundSeconds: round === undefined ? undefined : roundSecondsOf(round),
  rate: rate === undefined ? undefined : rateOf(rate),
});

const figuresOf = ({ hours, amount }: Charge): string[] =>
  (amount === null ? [hours] : [hours, amount]).map((figure) => figure.toFixed(2));

/** It has no row for the total, which a spreadsheet's own sum would count again. */
const csvOf = ({ rows }: Bill, by: Grouping): string[] => [
  `${by},seconds,hours,amount`,
  ...rows.map(({ key, seconds, hours, amount }) =>
    [textCell(key ?? `no ${by}`), seconds, hours.toFixed(2), amount?.toFixed(2)].join(','),
  ),
];

function tableOf({ paint }: Output, { rows, total }: Bill, by: Grouping): string[] {
  const cells = [
    [by[0].toUpperCase() + by.slice(1), 'Hours', ...(total.amount === null ? [] : ['Amount'])],
    ...rows.map((row) => [printable(row.key ?? `no ${by}`), ...figuresOf(row)]),
    ['Total', ...figuresOf(total)],
  ];
  const widths = cells[0].map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, textWidth(row[column])), 0),
  );
  return cells.map((row, index) => {
    const line = row.map((cell, column) =>
      column === 0 ? padEnd(cell, widths[0]) : cell.padStart(widths[column]),
    );
    return (index === 0 || index > rows.length ? paint.bold : String)(line.join('  '));
  });
}

/** Such as `+acme, 2027-01-01 to 2027-01-31`, and the terms. */
function headingOf(selection: Selection, { roundSeconds, rate }: BillTerms): string {
  return [
    printable(selection.words.join(' ')),
    rangeText(selection) ?? 'all time',
    roundSeconds === undefined ? '' : `rounded up to ${Number((roundSeconds / 60).toFixed(2))} min`,
    rate === undefined ? '' : `at ${rate} an hour`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function report(context: Context, words: string[], options: Options): void {
  const { output } = context;
  const terms = termsOf(options);
  const data = openStudyData(context);
  const selection = new Selection(data, words, options);
  const entries = selection.counted();
  const links = linksFor(
    data,
    entries.map(({ task }) => task ?? ''),
  );
  const bill = billOf(entries, terms, selection.calendar, links);
  if (options.json) output.json(bill);
  else if (options.csv) output.lines(csvOf(bill, terms.by).join('\n'));
  else if (bill.rows.length === 0) output.lines(nothingText(selection));
  else output.lines(headingOf(selection, terms), '', tableOf(output, bill, terms.by).join('\n'));
  // A client reads the table, so what is meant for the user goes to stderr.
  for (const remark of [selection.overlapRemark(), selection.underWayRemark()])
    if (remark) output.problem(remark);
  tellConflicts(context, data.history, selection.period);
}
