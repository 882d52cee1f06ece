import { basename } from 'node:path';
import type { GameContext } from '../../../arcade/game.js';
import { fits } from '../../../arcade/rules/match.js';
import type { Recording } from '../../../arcade/rules/rules.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { clamp } from '../../../core/easing.js';
import { Failure } from '../../../core/failure.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { type InputEvent, isClick } from '../../../terminal/events.js';
import { Button } from '../../../ui/elements/button.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { HERO } from '../art/hero.js';
import { CAMPAIGN, titleOf, WORLDS } from '../campaign.js';
import type { KeyBindings } from '../controls/bindings.js';
import { levelOf } from '../levels.js';
import { levelsFolder, listOwnLevels, type OwnLevel } from '../own-levels.js';
import { wornOutfit } from '../outfits.js';
import { describeMissingStars, describeMedal } from '../play/level-ending.js';
import { musicFor } from '../play/sounds.js';
import { type HopProgress, starsIn } from '../progress.js';
import { lackingGold } from '../rewards.js';
import { starsOf } from '../rules/pickups.js';
import { hopRules } from '../rules/rules.js';
import { approach } from '../rules/terrain.js';
import { LevelActions } from '../shelf/level-actions.js';
import { mapKeys, ownBests } from '../shelf/on-the-map.js';
import { ownItem } from '../shelf/shelf-item.js';
import { runOf } from '../runs.js';
import { courseOf, isTimeTrial } from '../trial-modes.js';
import { formatStars, formatTicks } from '../view/status.js';
import { drawMap, type MapFrame, isInSky, isSideRoadOpen, PANEL_ROWS, stopAtColumn } from './map-view.js';
import { mapLayoutOf, CAMPAIGN_STARS } from './stops.js';
import { trialKeys } from './trial-menu.js';
import { WardrobeScene } from './wardrobe-scene.js';

const STOPS_A_SECOND = 2.6;
const BUTTON_COLS = 16;
const OLD_GHOST = 'This level has changed. Your ghost is kept, but cannot race here.';

/** What the panel under the map says of a stop. Only a level that can be played has a mode. */
interface StopDetails {
  heading: string;
  detail: string | string[];
  mode?: string;
  isFinished?: boolean;
  save?: Recording;
}

/** The road through the levels, which the hero walks along. */
export class MapScene extends ArcadeScene {
  private readonly road: MapFrame = {
    layout: mapLayoutOf([]),
    bests: {},
    goldsLacking: {},
    hero: HERO,
    furthest: 0,
    place: 0,
    aside: 0,
    facing: 1,
  };
  private readonly picture = new Picture(this, (canvas) => this.paintMap(canvas));
  private readonly heading = new Label(this, () => this.details.heading, {
    fg: THEME.accent,
    bold: true,
    align: 'centre',
  });
  private readonly detail = new Label(this, () => this.details.detail, { fg: THEME.ink, align: 'centre' });
  /** A narrow key bar has no room for these, and the mouse has no other way to them. */
  private readonly outfitsButton = new Button(
    this,
    { label: 'Outfits (o)', run: () => this.showOutfits() },
    { takesFocus: false },
  );
  private readonly trialButton = new Button(
    this,
    { label: 'Time trial (t)', run: () => this.trialKeys()[0].run?.('t') },
    { takesFocus: false },
  );
  private details: StopDetails = { heading: '', detail: '' };
  private goal = 0;
  /** The goal is the bonus level off that stop. */
  private goesAside = false;
  private walkedAt = 0;
  /** A level was played or edited since the map was last shown, so it must read its data again. */
  private isStale = true;
  /** A saved round is continued above a map that is opened for it, so the map cannot mark that itself. */
  private roundSeen?: GameContext['round'];
  /** The level that the editor was opened on, for the hero to come back to. */
  private edited?: string;
  private ownLevels: OwnLevel[] = [];
  private readonly actions: LevelActions;

  constructor(
    stage: Stage,
    private readonly context: GameContext,
    private readonly progress: HopProgress,
    private readonly bindings: KeyBindings,
  ) {
    super(stage);
    this.actions = new LevelActions(stage, context, (path) => {
      this.isStale = true;
      this.edited = basename(path);
    });
    this.onClose(() => stage.sound.playMusic([]));
  }

  private get folder(): string {
    return levelsFolder(this.stage.preferences.storage);
  }

  /** The level at the hero's goal, if that is one of the player's own. */
  private get ownLevel(): OwnLevel | undefined {
    return this.ownLevels.find(({ file }) => file === this.goalMode());
  }

  keys(): KeyRow[] {
    const { details, road } = this;
    const { left, right } = this.bindings.read();
    const walk = (key: string): void => this.walkTo(this.goal + (['left', ...left].includes(key) ? -1 : 1));
    const leap = (key: string): void => this.walkTo(key === 'home' ? road.layout.start : road.furthest);
    return [
      {
        keys: ['enter', 'space'],
        label: details.save ? 'continue from the checkpoint' : 'play',
        run: () => this.play(),
      },
      { keys: ['right', 'left', ...right, ...left], shown: '←→', label: 'walk', repeats: true, run: walk },
      ...(this.hasSideRoad(this.goal)
        ? [
            {
              keys: ['up', 'down'],
              shown: '↑↓',
              label: 'side road',
              run: (key: string) => this.walkTo(this.goal, key === 'up'),
            },
          ]
        : []),
      { keys: ['home', 'end'], shown: 'home end', label: 'first, newest', listed: 'help', run: leap },
      ...this.trialKeys(),
      { keys: ['o'], label: 'outfits', listed: 'help', run: () => this.showOutfits() },
      ...mapKeys(this.actions, this.ownLevel ?? this.goalMode(), () => this.play()),
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    const lines = [
      'Walk to a level and press Enter, or click it twice. Finishing a level opens the next, a secret exit opens a side road, and stars open the last world.',
      '',
      'A gold medal in all four levels of a world opens its B-side, above its first level. Stars also open outfits. A finished level can be played as a time trial, and so can a whole world, or all the bosses.',
      '',
      `Your own levels lie to the left of the first world, and l lists them all. They are the .txt files in ${this.folder}`,
    ];
    return { title: 'The map', lines };
  }

  override setActive(active: boolean): void {
    if (!active || (!this.isStale && this.roundSeen === this.context.round)) return;
    this.roundSeen = this.context.round;
    const { road, progress } = this;
    this.isStale = false;
    this.stage.attempt(() => (this.ownLevels = listOwnLevels(this.folder)));
    road.layout = mapLayoutOf(this.ownLevels);
    const { start, stops } = road.layout;
    road.bests = { ...progress.bests(), ...ownBests(progress, this.ownLevels) };
    road.goldsLacking = Object.fromEntries(
      WORLDS.map((world) => [world.bSide, lackingGold(world, road.bests).length]),
    );
    road.hero = wornOutfit(this.context).figure;
    road.furthest = start + progress.unlockedCount() - 1;
    const lastMode = this.context.lastMode() ?? '';
    const course = courseOf(lastMode);
    const played = this.edited ?? runOf(course)?.levels[0] ?? course;
    this.edited = undefined;
    const last = stops.findIndex(({ mode, aside }) => [mode, aside].includes(played));
    road.place = this.goal = last < 0 ? road.furthest : Math.min(last, road.furthest);
    const isNextNew =
      !isTimeTrial(lastMode) &&
      this.goal >= start &&
      this.goal + 1 === road.furthest &&
      !road.bests[stops[road.furthest].mode!];
    const wasAside = stops[this.goal].aside === played;
    road.aside = Number(wasAside);
    this.goesAside = wasAside;
    this.walkTo(isNextNew ? road.furthest : this.goal, wasAside && !isNextNew);
  }

  override onInput(event: InputEvent): boolean {
    if (!isClick(event)) return false;
    const nearest = stopAtColumn(this.rect, this.road, event.col);
    const fork = isInSky(this.rect, event.row)
      ? [nearest, nearest - 1].find((stop) => this.hasSideRoad(stop))
      : undefined;
    const [stop, aside] = [fork ?? nearest, fork !== undefined];
    if (event.row >= this.heading.atop || (stop === this.goal && aside === this.goesAside)) this.play();
    else this.walkTo(stop, aside);
    return true;
  }

  override update(now: number): void {
    const { road, goal } = this;
    const gap = goal - road.place;
    const stride = ((now - this.walkedAt) / 1000) * STOPS_A_SECOND * Math.max(1, Math.abs(gap));
    const pace = this.stage.look.reducedMotion ? Infinity : stride;
    // The hero comes down a side road before going on, and goes up one only from its foot.
    if (road.aside === 0 || pace === Infinity) road.place = approach(road.place, goal, pace);
    road.aside = approach(road.aside, Number(this.goesAside && road.place === goal), pace);
    this.walkedAt = now;
  }

  override nextFrameIn(): number | undefined {
    const { place, aside } = this.road;
    return place === this.goal && aside === Number(this.goesAside) ? undefined : 0;
  }

  protected override layOut(area: Rect): void {
    this.picture.place(area);
    const top = lineOf(inset(area, 1, 0), area.rows - PANEL_ROWS);
    const left = { ...top, cols: BUTTON_COLS };
    this.outfitsButton.place(left);
    this.trialButton.place(
      this.details.isFinished ? { ...left, col: top.col + top.cols - BUTTON_COLS } : undefined,
    );
    this.heading.place(inset(top, BUTTON_COLS + 1, 0));
    this.detail.place(lineOf(inset(area, 1, 0), area.rows - PANEL_ROWS + 1, PANEL_ROWS - 1));
  }

  private paintMap(canvas: Canvas): void {
    const { layout, place, bests } = this.road;
    const { page } = layout.stops[Math.round(place)];
    const stars = starsIn(bests);
    canvas.fill(canvas.area, THEME.paper);
    drawMap(canvas, this.road);
    if (page > 0) canvas.text(1, 0, `◂ ${layout.pages[page - 1].name.split(':')[0]}`, { fg: THEME.muted });
    canvas.text(canvas.cols / 2, 0, layout.pages[page].name, { fg: THEME.ink, bold: true, align: 'centre' });
    canvas.text(canvas.cols - 1, 0, `★ ${stars}/${CAMPAIGN.length * CAMPAIGN_STARS}`, {
      fg: THEME.accent,
      align: 'right',
    });
  }

  private trialKeys(): KeyRow[] {
    const { isFinished, mode } = this.details;
    return isFinished ? trialKeys(this.stage, this.context, this.progress, mode!) : [];
  }

  private hasSideRoad(stop: number): boolean {
    const { stops } = this.road.layout;
    return stop in stops && isSideRoadOpen(stops[stop], this.road);
  }

  private showOutfits(): void {
    const wardrobe = new WardrobeScene(this.stage, this.context, this.progress.stars());
    wardrobe.onClose(() => (this.road.hero = wornOutfit(this.context).figure));
    this.stage.push(wardrobe);
  }

  private goalMode(): string | undefined {
    const { mode, aside } = this.road.layout.stops[this.goal];
    return this.goesAside ? aside : mode;
  }

  private whyBarred(): string {
    const { layout, furthest, bests } = this.road;
    const [last, next] = layout.stops.slice(furthest);
    return bests[last.mode!]
      ? describeMissingStars(this.progress.starsLacking(next.mode!))
      : `Finish ${last.label} to go further.`;
  }

  private walkTo(stop: number, aside = false): void {
    const { stage, road } = this;
    const { stops, pages } = road.layout;
    this.update(stage.clock.elapsed());
    this.goal = clamp(stop, 0, road.furthest);
    if (stop > road.furthest && stop < stops.length) stage.toast(this.whyBarred());
    this.goesAside = aside;
    road.facing = Math.sign(this.goal - road.place) || Math.sign(Number(aside) - road.aside) || road.facing;
    this.details = this.detailsOf(this.goalMode());
    stage.sound.playMusic(musicFor(pages[stops[this.goal].page].world));
  }

  private detailsOf(mode: string | undefined): StopDetails {
    if (mode === undefined)
      return {
        heading: 'Make a level of your own',
        detail: `Enter opens the editor. Your levels are kept in ${this.folder}`,
      };
    try {
      const { storage } = this.stage.preferences;
      const level = levelOf({ mode, seed: '' }, storage);
      const [best, save] = [this.progress.bestOf(mode, level), this.context.saved(mode)];
      const stars = formatStars(best?.stars.length ?? 0, starsOf(level).length);
      const ghost = this.progress.ghost(mode, level);
      const time = best?.ticks === undefined ? 'no best time yet' : `best time ${formatTicks(best.ticks, 1)}`;
      return {
        mode,
        heading: titleOf(mode, level),
        detail: [
          best ? `best score ${best.score}   ${time}   ${stars}` : 'Not finished yet',
          !ghost && this.progress.hasGhost(mode) ? OLD_GHOST : describeMedal(level, best?.ticks),
        ],
        save: save && fits(hopRules(levelOf(save.setup, storage, save.fingerprint)), save) ? save : undefined,
        isFinished: best !== undefined || ghost !== undefined,
      };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const { ownLevel } = this;
      return {
        heading: `${ownLevel?.name ?? mode} cannot be played`,
        detail: (ownLevel && ownItem(ownLevel).reading().problem) ?? error.message.split('\n')[0],
      };
    }
  }

  private play(): void {
    // The file may have changed since the hero came here.
    const { mode, save } = (this.details = this.detailsOf(this.goalMode()));
    const { ownLevel, actions } = this;
    if (mode === undefined) return ownLevel ? actions.edit(() => ownLevel) : actions.create();
    this.isStale = true;
    if (!save || !this.context.resume(save)) this.context.play({ mode, seed: '' });
  }
}
