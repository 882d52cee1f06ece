import { GAMES } from '../../games/list.js';
import type { Card } from '../../launcher/app.js';
import { MenuScene } from '../../launcher/menu-scene.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { openScreen } from '../screen.js';

export function runMenu(context: Context, options: ScreenOptions & { gamesOnly?: boolean }): void {
  const study: Card = {
    title: 'Study',
    tagline: 'A pomodoro timer with a todo list',
    loadCard: async () => (await import('../../study/card.js')).studyCard(context.storage),
  };
  openScreen(context, options, async (stage) => {
    const menu = new MenuScene(stage, options.gamesOnly ? GAMES : [study, ...GAMES]);
    stage.push(menu);
    await menu.loadArt();
    stage.frame();
    menu.moveIn((await import('../household.js')).householdOn(context, stage, options.gamesOnly));
  });
}
