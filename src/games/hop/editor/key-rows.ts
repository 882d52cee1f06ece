import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import type { LevelPane } from './level-pane.js';
import type { EditorModel } from './rules/editor-model.js';

const STRIDE = 5;
const WAYS: Record<string, [dx: number, dy: number]> = {
  right: [1, 0],
  left: [-1, 0],
  up: [0, -1],
  down: [0, 1],
};

export const row = (keys: string[], label: string, run: () => unknown, repeats = false): KeyRow => ({
  keys,
  label,
  run,
  repeats,
});

export function cursorKeys(model: EditorModel, pane: LevelPane): KeyRow[] {
  const move = (key: string): void => {
    const [dx, dy] = WAYS[key.replace('shift+', '')];
    const far = key.startsWith('shift') ? STRIDE : 1;
    pane.moveCursor(dx * far, dy * far);
  };
  const page = (key: string): void =>
    pane.pan((key === 'page-up' ? -1 : 1) * (Math.floor(pane.seen.right - pane.seen.left) - 2), 0);
  const toEnd = (key: string): void =>
    pane.jumpTo({ ...model.cursor, x: key === 'home' ? 0 : model.draft.bounds.right - 1 });
  const arrows = Object.keys(WAYS);
  const others: KeyRow[] = [
    { keys: arrows.map((way) => `shift+${way}`), shown: 'shift+←→', label: `move by ${STRIDE}`, run: move },
    { keys: ['page-down', 'page-up'], shown: 'pgup pgdn', label: 'a screen along', run: page },
    { keys: ['home', 'end'], shown: 'home end', label: 'to either end', run: toEnd },
  ];
  return [
    { keys: arrows, shown: '←↑↓→', label: 'cursor', repeats: true, run: move },
    ...others.map((other): KeyRow => ({ ...other, listed: 'help', repeats: true })),
  ];
}

/** These work on the selection, or else on the cursor's cell. */
export function selectionKeys(model: EditorModel, stage: Stage): KeyRow[] {
  const copy = (): void => {
    model.copy();
    model.cancel();
    stage.toast('Copied. v pastes it at the cursor.');
  };
  return [
    row(['m'], 'move', () => model.pickUp()),
    row(['c'], 'copy', copy),
    row(['x', 'delete', 'backspace'], 'erase', () => model.erase()),
    row(['v'], 'paste', () => (model.canPaste ? model.paste() : stage.toast('Nothing has been copied yet.'))),
    row(['+', '=', 'insert'], 'insert columns', () => model.insertColumns(), true),
    row(['-'], 'delete columns', () => model.deleteColumns(), true),
  ];
}
