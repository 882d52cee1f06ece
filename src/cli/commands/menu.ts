import { GAMES } from '../../games/list.js';
import type { Card } from '../../launcher/app.js';
import { MenuScene } from '../../launcher/menu-scene.js';
import { SettingsFile } from '../../storage/settings.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';

export function runMenu(options: ScreenOptions & { gamesOnly?: boolean }): void {
  const settings = new SettingsFile();
  const study: Card = {
    title: 'Study',
    tagline: 'A pomodoro timer with a todo list',
    loadCard: async () => (await import('../../study/card.js')).studyCard(settings),
  };
  runStage(options, settings, async (stage) => {
    const menu = new MenuScene(stage, options.gamesOnly ? GAMES : [study, ...GAMES]);
    stage.push(menu);
    await menu.loadArt();
    stage.frame();
    menu.moveIn((await import('../household.js')).householdOn(stage, options.gamesOnly));
  });
}
