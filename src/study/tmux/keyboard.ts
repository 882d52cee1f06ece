import { Failure } from '../../core/failure.js';
import { insideTmux, ownPane, tmux } from './client.js';

/** A pane option that `lendKeyboard` sets. It holds the message to show when the keyboard goes back. */
const WAY_BACK = '@teabreak-way-back';

/** Gives a study pane the keyboard until its timer starts. */
export async function lendKeyboard(pane: string, wayBack: string): Promise<void> {
  await tmux('set-option', '-p', '-t', pane, WAY_BACK, wayBack);
  await tmux('select-pane', '-t', pane);
}

/** If our pane has the keyboard, the pane that had it before gets it back. True if it has moved. */
export async function returnKeyboard(): Promise<boolean> {
  if (!insideTmux() || ownPane().length === 0) return false;
  try {
    const listing = await tmux('list-panes', ...ownPane(), '-F', '#{pane_id} #{pane_active} #{pane_last}');
    const others = listing
      .split('\n')
      .map((line) => line.split(' '))
      .filter(([id]) => id !== process.env.TMUX_PANE);
    if (others.length === 0 || others.some(([, isActive]) => isActive === '1')) return false;
    const [id] = others.find(([, , isLast]) => isLast === '1') ?? others[0];
    await tmux('select-pane', '-t', id);
    return true;
  } catch (error) {
    // The pane was closed at that moment, and the keyboard stays where it is.
    if (error instanceof Failure) return false;
    throw error;
  }
}

/** Undoes `lendKeyboard`. If that moves the keyboard, it returns a message that says how to get back. */
export async function returnLentKeyboard(): Promise<string | undefined> {
  if (!insideTmux() || ownPane().length === 0) return undefined;
  const wayBack = await tmux('show-options', '-pqv', ...ownPane(), WAY_BACK).catch(() => '');
  if (!wayBack) return undefined;
  await tmux('set-option', '-pu', ...ownPane(), WAY_BACK).catch(() => undefined);
  return (await returnKeyboard()) ? wayBack : undefined;
}
