import type { Canvas } from '../graphics/canvas.js';
import { padEnd } from '../graphics/text.js';
import { keyPressed, type InputEvent } from '../terminal/events.js';
import { ButtonGroup, buttonRow, drawButton, type Button } from '../ui/buttons.js';
import type { Help, KeyHint, Scene } from '../ui/scene.js';
import type { Stage } from '../ui/stage.js';
import { THEME } from '../ui/theme.js';
import type { App } from './app.js';
import { layOutMenu } from './menu-layout.js';
import { drawAppCard, drawHeader, drawNight } from './menu-view.js';
import { SettingsScene } from './settings-scene.js';

/** The first screen: a card for each app. */
export class MenuScene implements Scene {
  readonly toastsAtTop = true;
  private readonly buttons: ButtonGroup;
  private summaries: string[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly apps: readonly App[],
  ) {
    this.buttons = new ButtonGroup(stage.sound);
  }

  setActive(active: boolean): void {
    if (active) this.summaries = this.apps.map((app) => app.summary());
  }

  handle(event: InputEvent): boolean {
    if (keyPressed(event) !== 'q') return this.buttons.handle(event, this.allButtons());
    this.stage.pop();
    return true;
  }

  draw(canvas: Canvas): void {
    const { header, isList } = layOutMenu(canvas, this.apps.length);
    drawNight(canvas);
    drawHeader(canvas, header);
    this.allButtons().forEach(({ rect, label }, index) => {
      const isFocused = index === this.buttons.focus;
      if (index < this.apps.length && !isList)
        drawAppCard(canvas, rect, this.apps[index], this.summaries[index] ?? '', isFocused);
      else drawButton(canvas, rect, label, THEME, isFocused ? 'focused' : 'resting');
    });
  }

  keys(): readonly KeyHint[] {
    return [
      { key: 'enter', label: 'open' },
      { key: '←↑↓→', label: 'move' },
      { key: 'd', label: 'daily' },
      { key: 's', label: 'settings' },
      { key: 'm', label: this.stage.preferences.muted ? 'unmute' : 'mute' },
      { key: '?', label: 'help' },
      { key: 'q', label: 'quit' },
    ];
  }

  help(): Help {
    return {
      title: 'teabreak',
      lines: [
        ...this.apps.map(({ title, tagline }, index) => `${index + 1}  ${padEnd(title, 8)} ${tagline}`),
        '',
        'Click a card, press its number, or use the arrows and Enter. The keys on the bottom row can be clicked too.',
        'm mutes, + and - set the volume, and Ctrl+C quits from anywhere.',
      ],
    };
  }

  private allButtons(): Button[] {
    const { cards, footer } = layOutMenu(this.stage.view, this.apps.length);
    const extras = [
      { label: 'Daily games', key: 'd', run: () => this.chooseDaily() },
      { label: 'Settings', key: 's', run: () => this.stage.push(new SettingsScene(this.stage)) },
    ];
    return [
      ...this.apps.map((app, index) => ({
        label: app.title,
        key: `${index + 1}`,
        rect: cards[index],
        run: () => app.open(),
      })),
      ...buttonRow(extras, footer),
    ];
  }

  private chooseDaily(): void {
    this.stage.openDialog({
      title: 'Daily games',
      lines: ['Everyone gets the same ones today.'],
      actions: this.apps.flatMap(({ title, daily }) =>
        daily ? [{ label: `${padEnd(title, 9)}${daily.status()}`, run: () => daily.open() }] : [],
      ),
      closeKeys: ['q'],
    });
  }
}
