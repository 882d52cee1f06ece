import { MIN_GAME_SIZE, type Table } from '../../../arcade/game.js';
import { lastMode } from '../../../arcade/played.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { clamp } from '../../../core/easing.js';
import { truncate, wrap } from '../../../graphics/text.js';
import { Failure } from '../../../core/failure.js';
import { freshKey, type InputEvent, isClick, keyPressed } from '../../../terminal/events.js';
import type { Help, KeyHint, Scene } from '../../../ui/scene.js';
import { THEME } from '../../../ui/theme.js';
import { CAMPAIGN } from '../campaign.js';
import { controlOf, readBindings } from '../controls/bindings.js';
import { GAME_ID } from '../ids.js';
import { levelsFolder, listOwnLevels } from '../own-levels.js';
import { levelOfMode, playLevel } from '../play/rounds.js';
import { savedCheckpoint } from '../play/saved.js';
import { musicFor } from '../play/sounds.js';
import { readBests, readGhost, unlockedCount } from '../progress.js';
import { starsOf } from '../rules/pickups.js';
import { formatStars, formatTicks } from '../view/status.js';
import { drawMap, type MapFrame, PANEL_ROWS, stopAtColumn } from './map-view.js';
import { atlasOf, CAMPAIGN_STARS } from './stops.js';

const STOPS_A_SECOND = 2.6;

/** What the panel under the map says of a stop. */
interface Card {
  heading: string;
  detail: string;
  hasGhost?: boolean;
  hasCheckpoint?: boolean;
}

/** The road through the levels, which the hero walks along. */
export class MapScene implements Scene, MapFrame {
  readonly minSize = MIN_GAME_SIZE;
  atlas = atlasOf([]);
  bests = readBests();
  furthest = 0;
  place = 0;
  facing = 1;
  private goal = 0;
  private card: Card = { heading: '', detail: '' };
  private walkedAt = 0;
  /** It has not been seen since a level was played, so there may be news. */
  private isStale = true;

  constructor(private readonly table: Table) {}

  setActive(active: boolean, now: number): void {
    if (!active || !this.isStale) return;
    this.isStale = false;
    let files: string[] = [];
    this.table.stage.attempt(() => (files = listOwnLevels()));
    this.atlas = atlasOf(files);
    this.bests = readBests();
    this.furthest = this.atlas.start + unlockedCount() - 1;
    const played = lastMode(GAME_ID);
    const last = this.atlas.stops.findIndex(({ mode }) => mode !== undefined && mode === played);
    this.place = this.goal = last < 0 ? this.furthest : Math.min(last, this.furthest);
    const isNextNew =
      this.place >= this.atlas.start &&
      this.place + 1 === this.furthest &&
      !this.bests[this.atlas.stops[this.furthest].mode!];
    this.walkTo(isNextNew ? this.furthest : this.place, now);
  }

  handle(event: InputEvent, now: number): boolean {
    const key = keyPressed(event);
    const control = key === undefined ? undefined : controlOf(readBindings(), key);
    if (isClick(event)) {
      const stop =
        event.row > this.table.stage.view.rows - 1 - PANEL_ROWS
          ? this.goal
          : stopAtColumn(this.table.stage.view, this, event.col);
      if (stop === this.goal) this.play(false);
      else this.walkTo(stop, now);
    } else if (key === 'left' || control === 'left') this.walkTo(this.goal - 1, now);
    else if (key === 'right' || control === 'right') this.walkTo(this.goal + 1, now);
    else if (key === 'home' || key === 'end')
      this.walkTo(key === 'home' ? this.atlas.start : this.furthest, now);
    else if (!freshKey(event)) return false;
    else if (key === 'enter' || key === 'space') this.play(false);
    else if (key === 'g' && this.card.hasGhost) this.play(true);
    else if (key === 'escape' || key === 'q') this.table.stage.pop();
    else return false;
    return true;
  }

  update(now: number): void {
    const gap = this.goal - this.place;
    const stride = ((now - this.walkedAt) / 1000) * STOPS_A_SECOND * Math.max(1, Math.abs(gap));
    this.place =
      Math.abs(gap) <= stride || this.table.stage.look.reducedMotion
        ? this.goal
        : this.place + Math.sign(gap) * stride;
    this.walkedAt = now;
  }

  draw(canvas: Canvas): void {
    const { cols, rows } = canvas;
    const { pages, stops } = this.atlas;
    const { page } = stops[Math.round(this.place)];
    const stars = CAMPAIGN.reduce((sum, id) => sum + (this.bests[id]?.stars.length ?? 0), 0);
    canvas.fill(canvas.area, THEME.paper);
    drawMap(canvas, this);
    if (page > 0) canvas.text(1, 0, `◂ ${pages[page - 1].name.split(':')[0]}`, { fg: THEME.muted });
    canvas.text(cols / 2, 0, pages[page].name, { fg: THEME.ink, bold: true, align: 'centre' });
    canvas.text(cols - 1, 0, `★ ${stars}/${CAMPAIGN.length * CAMPAIGN_STARS}`, {
      fg: THEME.accent,
      align: 'right',
    });
    const top = rows - PANEL_ROWS;
    canvas.text(cols / 2, top, truncate(this.card.heading, cols - 2), {
      fg: THEME.accent,
      bold: true,
      align: 'centre',
    });
    wrap(this.card.detail, cols - 2)
      .slice(0, PANEL_ROWS - 1)
      .forEach((line, index) =>
        canvas.text(cols / 2, top + 1 + index, line, { fg: THEME.ink, align: 'centre' }),
      );
  }

  keys(): KeyHint[] {
    return [
      { key: 'enter', label: this.card.hasCheckpoint ? 'continue from the checkpoint' : 'play' },
      { key: '←→', label: 'walk' },
      ...(this.card.hasGhost ? [{ key: 'g', label: 'race your ghost' }] : []),
      { key: '?', label: 'help' },
      { key: 'esc', label: 'back' },
    ];
  }

  help(): Help {
    const lines = [
      'Walk to a level and press Enter, or click it twice. Finishing a level opens the next.',
      '',
      `Your own levels lie to the left of the first world. They are the .txt files in ${levelsFolder()}`,
    ];
    return { title: 'The map', lines };
  }

  nextFrameIn(): number | undefined {
    return this.place === this.goal ? undefined : 0;
  }

  close(): void {
    this.table.stage.sound.playMusic([]);
  }

  private walkTo(stop: number, now: number): void {
    const { stage } = this.table;
    const { stops, pages } = this.atlas;
    this.update(now);
    this.goal = clamp(stop, 0, this.furthest);
    if (stop > this.furthest && stop < stops.length)
      stage.toast(`Finish ${stops[this.furthest].label} to go further.`);
    this.facing = Math.sign(this.goal - this.place) || this.facing;
    this.card = this.cardOf(stops[this.goal].mode);
    stage.sound.playMusic(musicFor(pages[stops[this.goal].page].world));
  }

  private cardOf(mode: string | undefined): Card {
    if (mode === undefined)
      return {
        heading: 'Make one with: teabreak level new FILE.txt',
        detail: `and put it in ${levelsFolder()}`,
      };
    try {
      const level = levelOfMode(mode);
      const best = this.bests[mode];
      const stars = formatStars(best?.stars.length ?? 0, starsOf(level).length);
      return {
        heading: CAMPAIGN.includes(mode) ? `${mode}  ${level.name}` : level.name,
        detail: best
          ? `best score ${best.score}   best time ${formatTicks(best.ticks, 1)}   ${stars}`
          : 'Not finished yet',
        hasCheckpoint: savedCheckpoint(mode) !== undefined,
        hasGhost: readGhost(mode, level) !== undefined,
      };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return {
        heading: `${mode} cannot be played`,
        detail: error.message
          .split('\n')[0]
          .replace(levelsFolder(), '')
          .replace(/^[/\\]/, ''),
      };
    }
  }

  private play(race: boolean): void {
    const { mode } = this.atlas.stops[this.goal];
    if (mode === undefined) return;
    try {
      playLevel(this.table, mode, race ? { race } : { checkpoint: savedCheckpoint(mode) });
      this.isStale = true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.card = this.cardOf(mode);
    }
  }
}
