import type { Storage } from '../../storage/storage.js';
import { choose, type GraphicsSetting } from '../../terminal/graphics/choice.js';
import { CLIENT_FORMAT, PANE_FORMAT, readView } from '../../terminal/graphics/tmux-view.js';
import { PixelTrials } from '../../ui/pixel-trials.js';
import { paneFormat, tmux } from './client.js';

/** `all` lets a hidden pane delete its images, but needs tmux 3.4. Before 3.3 there is nothing to allow. */
export async function allowPictures(pane: string): Promise<void> {
  const allow = (value: string): Promise<string> =>
    tmux('set-option', '-p', '-t', pane, 'allow-passthrough', value);
  await allow('all')
    .catch(() => allow('on'))
    .catch(() => undefined);
}

/** Whether a pane of our own would show pixels, which a popup never does. */
export async function couldShowPixels(storage: Storage, wish: GraphicsSetting): Promise<boolean> {
  const [clients, pane, hasSixel] = await Promise.all([
    tmux('list-clients', '-F', CLIENT_FORMAT),
    paneFormat(PANE_FORMAT),
    tmux('display-message', '-p', '#{sixel_support}'),
  ]);
  const { abilities } = readView([...clients.split('\n'), pane], hasSixel === '1');
  const inOwnPane = { ...abilities, obstacle: undefined };
  const answer = new PixelTrials(storage, () => inOwnPane).answerFor(inOwnPane);
  return choose(wish, inOwnPane, answer).way !== 'blocks';
}
