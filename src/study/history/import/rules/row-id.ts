import { digest } from '../../../../core/digest.js';
import { endOf, idAt, startOf } from '../../rules/entries.js';
import type { Row } from './row.js';

/**
 * A row's times give its id, which its entry keeps through edits. So a later import knows the row even if the user
 * has since moved or shortened it, and two machines that import one file make the same entries. If a row becomes
 * several entries, the later ones add `-2`, `-3` and so on.
 */
export const rowId = (row: Pick<Row, 'stretches' | 'lengthMs'>): string =>
  idAt(startOf(row)) + digest(`${endOf(row)} ${row.lengthMs}`).slice(0, 3);

export const rowIdIn = (id: string): string => id.split('-')[0];
