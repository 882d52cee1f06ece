import type { Context } from '../context.js';

/** Follows a report, which holds only what is logged. Where a script reads the report, this goes to stderr. */
export function tellUnderWay({ output }: Context, underWay: string, isForScript: boolean): void {
  if (underWay === '') return;
  output[isForScript ? 'problem' : 'lines'](
    `Not counted yet: ${underWay}. It is logged when the focus ends.`,
  );
}
