import { SETTINGS } from '../../storage/settings-table.js';
import { LineEditor } from '../../ui/line-editor.js';
import type { Stage } from '../../ui/stage.js';

/** Asks for a name. If `take` throws a Failure, the dialog stays open. */
export function askName(
  stage: Stage,
  title: string,
  line: string,
  name: string,
  take: (name: string) => void,
): void {
  const field = new LineEditor(name, SETTINGS.player.maxLength).selectAll();
  const close = stage.openDialog({
    title,
    lines: [line],
    field,
    actions: [
      { label: 'OK', staysOpen: true, run: () => (take(field.text.trim()), close()) },
      { label: 'Cancel', run() {} },
    ],
  });
}
