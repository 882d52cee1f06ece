import type { GameContext } from '../../../arcade/game.js';
import { fits } from '../../../arcade/rules/match.js';
import type { Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { Command } from '../../../ui/elements/button.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { CAMPAIGN, loadCampaignLevel, titleOf, WORLDS } from '../campaign.js';
import {
  deleteLevel,
  lastDeleted,
  levelsFolder,
  listOwnLevels,
  type OwnLevel,
  restoreLevel,
} from '../own-levels.js';
import { HopProgress } from '../progress.js';
import { starsOf } from '../rules/pickups.js';
import { hopRules } from '../rules/rules.js';
import { playTimeTrial } from '../time-trials.js';
import { formatStars, formatTicks } from '../view/status.js';
import { LevelActions } from './level-actions.js';
import { LevelListScene } from './level-list-scene.js';
import { ownItem, type ShelfItem } from './shelf-item.js';

type Item = ShelfItem & OwnLevel;

const EMPTY = [
  'No levels of your own yet.',
  '',
  'Paint a new one, start from a copy of a campaign level, or paste a code from a friend.',
];

/** Shows the shelf, with the level in this file chosen. */
export function showShelf(context: GameContext, path?: string): void {
  context.open((stage) => new ShelfScene(stage, context, path));
}

/** The player's own levels, and those that friends have sent. */
export class ShelfScene extends LevelListScene<Item> {
  private readonly progress = new HopProgress(this.context);
  private readonly actions = new LevelActions(this.stage, this.context, (path) => this.read(path));
  private readonly empty = new Label(this, EMPTY, { fg: THEME.ink, align: 'centre' });
  /** The paths of the levels that Share puts in a pack. */
  private readonly marked = new Set<string>();
  private deleted?: OwnLevel;
  /** A level to choose as soon as its file is there, which for a new one is after the editor has saved it. */
  wanted?: string;

  constructor(stage: Stage, context: GameContext, path?: string) {
    super(stage, context);
    this.wanted = path;
  }

  private get folder(): string {
    return levelsFolder(this.stage.preferences.storage);
  }

  private get pack(): Item[] {
    return this.items.filter(({ path }) => this.marked.has(path));
  }

  keys(): KeyRow[] {
    const asRow = ({ key, label, run }: Command): KeyRow => ({
      keys: [key!],
      label: label.toLowerCase(),
      run: () => run(),
    });
    const onButtons = this.buttons.keys();
    const others = [...this.levelCommands(), ...this.addingCommands(), ...this.undoCommands()]
      .map(asRow)
      .filter(({ keys: [key] }) => !onButtons.some(({ keys }) => keys.includes(key)));
    return [
      ...onButtons,
      ...(this.items.length > 1 ? this.list.keys() : []),
      ...others,
      ...(this.chosen
        ? []
        : [
            {
              keys: ['enter'],
              label: 'new level',
              listed: 'nowhere' as const,
              run: () => this.actions.create(),
            },
          ]),
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    const lines = [
      'Your own levels, and those that friends have sent. Paste a code here to open it. Mark several levels, and Share makes one code of them.',
      '',
      `They are the .txt files in ${this.folder}`,
    ];
    return { title: 'Your levels', lines };
  }

  override setActive(active: boolean): void {
    super.setActive(active);
    if (!active) return;
    this.read(this.wanted);
    this.wanted = undefined;
  }

  override onInput(event: InputEvent): boolean {
    if (event.type === 'paste') this.context.openCode(event.text);
    return event.type === 'paste';
  }

  protected override layOut(area: Rect): void {
    super.layOut(area);
    const middle = { col: (area.cols >> 1) - 24, row: (area.rows >> 1) - 3, cols: 48, rows: 5 };
    this.empty.place(this.items.length === 0 ? middle : undefined);
  }

  protected title(): string {
    const { length } = this.pack;
    return `Your levels${length > 0 ? `: ${length} marked for a pack` : ''}`;
  }

  protected commands(): Command[] {
    const { chosen, pack, actions, stage } = this;
    if (!chosen) return [...this.addingCommands(), ...this.undoCommands()];
    const share = (): void =>
      actions.share(pack.length > 0 ? pack : [chosen], pack.length > 0 ? undefined : () => this.play());
    const list = (title: string, commands: Command[]): unknown =>
      stage.openDialog({ title, isList: true, actions: commands });
    return [
      { label: 'Play', key: 'enter', run: () => this.play() },
      { label: 'Edit', key: 'e', run: () => actions.edit(() => chosen) },
      { label: pack.length > 1 ? 'Share pack' : 'Share', key: 's', run: share },
      { label: 'Add', run: () => list('Add a level', this.addingCommands()) },
      {
        label: 'More',
        run: () => list(truncate(chosen.name, 40), [...this.levelCommands(), ...this.undoCommands()]),
      },
    ];
  }

  protected noteOf({ file, reading }: Item): string {
    const level = reading().level!;
    const best = this.progress.bestOf(file, level);
    if (!best) return 'No best yet';
    const time = best.ticks === undefined ? '' : formatTicks(best.ticks, 1);
    const stars = formatStars(best.stars.length, starsOf(level).length);
    return [time, stars, `${best.score} points`].filter(Boolean).join('  ');
  }

  protected override hasPlayerFinished({ file, reading }: Item): boolean {
    return this.progress.bestOf(file, reading().level!)?.ticks !== undefined;
  }

  protected override markOf({ path }: Item): string {
    return this.marked.has(path) ? '✓ ' : '';
  }

  /** A level with a mistake opens in the editor, which shows where it is. */
  protected play(): void {
    const { context } = this;
    this.read();
    const { chosen } = this;
    if (!chosen) return;
    const { level } = chosen.reading();
    if (!level) return this.actions.edit(() => chosen);
    const save = context.saved(chosen.file);
    if (!save || !fits(hopRules(level), save) || !context.resume(save))
      context.play({ mode: chosen.file, seed: '' });
  }

  private levelCommands(): Command[] {
    const { chosen, actions, marked } = this;
    if (!chosen) return [];
    const mark = (): unknown => marked.delete(chosen.path) || marked.add(chosen.path);
    const { level } = chosen.reading();
    const trial = { label: 'Time trial', key: 't', run: () => playTimeTrial(this.context, chosen.file) };
    return [
      ...(level && this.progress.bestOf(chosen.file, level) ? [trial] : []),
      { label: marked.has(chosen.path) ? 'Unmark' : 'Mark for a pack', key: 'space', run: mark },
      { label: 'Rename', key: 'r', run: () => actions.rename(chosen) },
      { label: 'Copy', key: 'c', run: () => actions.copy(chosen) },
      { label: 'Delete', key: 'd', run: () => this.stage.asAdult(() => this.delete(chosen)) },
    ];
  }

  private addingCommands(): Command[] {
    return [
      { label: 'New level', key: 'n', run: () => this.actions.create() },
      { label: 'From the campaign', key: 'f', run: () => this.chooseFromCampaign() },
      { label: 'Open a code', key: 'o', run: () => this.context.openCode() },
    ];
  }

  private undoCommands(): Command[] {
    const { deleted, stage } = this;
    if (!deleted) return [];
    const run = (): void => {
      this.read(restoreLevel(this.folder, deleted));
      stage.toast(`${truncate(deleted.name, 40)} is back.`);
    };
    return [{ label: 'Undo delete', key: 'u', run }];
  }

  private delete(level: Item): void {
    deleteLevel(level);
    this.marked.delete(level.path);
    this.read();
    this.stage.toast(`Deleted ${truncate(level.name, 40)}. u brings it back.`);
  }

  private chooseFromCampaign(): void {
    const { stage, actions } = this;
    const levelsOf = (world: number): Command[] =>
      CAMPAIGN.filter((id) => id.startsWith(`${world}-`)).map((id) => ({
        label: titleOf(id, loadCampaignLevel(id)),
        run: () => actions.editCopyOf(id),
      }));
    const worlds = WORLDS.map(({ name }, place) => ({
      label: name,
      run: () => stage.openDialog({ title: name, isList: true, actions: levelsOf(place + 1) }),
    }));
    stage.openDialog({ title: 'Copy a level from which world?', isList: true, actions: worlds });
  }

  /** Reads the folder again, and chooses that level, or else stays on the same. */
  private read(path?: string): void {
    const chosen = this.chosen?.path;
    this.stage.attempt(() => {
      this.items = listOwnLevels(this.folder).map(ownItem);
      this.deleted = lastDeleted(this.folder);
    });
    const [place] = [path, chosen]
      .map((wanted) => this.items.findIndex((item) => item.path === wanted))
      .filter((found) => found >= 0);
    this.list.select(place ?? this.list.selected);
    if (path && this.chosen?.path !== path) this.wanted = path;
  }
}
