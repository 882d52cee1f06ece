import type { KeyRow } from '../../../ui/keys.js';
import { CAMPAIGN } from '../campaign.js';
import type { OwnLevel } from '../own-levels.js';
import type { Best, HopProgress } from '../progress.js';
import { readDraft } from '../rules/levels/read.js';
import type { LevelActions } from './level-actions.js';
import { showShelf } from './shelf-scene.js';

/** The map's keys for making and sharing levels, at one of the player's own or at a mode. */
export function mapKeys(
  actions: LevelActions,
  at: OwnLevel | string | undefined,
  play: () => void,
): KeyRow[] {
  const own = typeof at === 'object' ? at : undefined;
  const id = CAMPAIGN.find((mode) => mode === at);
  const list = (): void => {
    actions.onChange(own?.path ?? id ?? '');
    showShelf(actions.context, own?.path);
  };
  return [
    ...(own
      ? [
          { keys: ['e'], label: 'edit', run: () => actions.edit(() => own) },
          { keys: ['s'], label: 'share', run: () => actions.share([own], play) },
        ]
      : []),
    { keys: ['l'], label: 'your levels', run: list },
    { keys: ['n'], label: 'new level', run: () => actions.create() },
    ...(id ? [{ keys: ['c'], label: 'edit a copy', run: () => actions.editCopyOf(id) }] : []),
  ];
}

/** By each level's mode, the bests that were made on it as it is now. */
export function ownBests(
  progress: HopProgress,
  levels: readonly OwnLevel[],
): Record<string, Best | undefined> {
  return Object.fromEntries(
    levels.map(({ file, text }) => {
      const { level } = readDraft(text, true);
      return [file, level ? progress.bestOf(file, level) : undefined];
    }),
  );
}
