import { printLines, printProblem } from '../output.js';

/** Follows a report, which holds only what is logged. Where a script reads the report, this goes to stderr. */
export function tellUnderWay(underWay: string, isForScript: boolean): void {
  if (underWay === '') return;
  (isForScript ? printProblem : printLines)(
    `Not counted yet: ${underWay}. It is logged when the focus ends.`,
  );
}
