import type { Output } from '../output.js';

/** A report holds only what is logged, so this names the focus that is still running. For a script it goes to stderr. */
export function tellUnderWay(output: Output, underWay: string, isForScript: boolean): void {
  if (underWay === '') return;
  output[isForScript ? 'problem' : 'lines'](
    `Not counted yet: ${underWay}. It is logged when the focus ends.`,
  );
}
