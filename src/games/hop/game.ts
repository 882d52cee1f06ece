import type { Game, GameContext, GameModule } from '../../arcade/game.js';
import { chosenAssists } from './assists.js';
import { type Control, KeyBindings } from './controls/bindings.js';
import { ControlsScene } from './controls/controls-scene.js';
import { hopControls } from './controls/hop-controls.js';
import { KeyMapper } from './controls/key-mapper.js';
import { drawCover } from './cover.js';
import { GENERATED, isEndless, levelOf, levelVersions, portable, sharedLevel } from './levels.js';
import { MapScene } from './map/map-scene.js';
import { EndlessView } from './play/endless-view.js';
import { LevelView } from './play/level-view.js';
import { SignText } from './play/sign-text.js';
import { HopProgress } from './progress.js';
import { endlessRules, type RunAction } from './rules/endless/rules.js';
import { provenDraft } from './rules/endless/stretch.js';
import { dailyLevel } from './rules/levels/daily.js';
import { starsOf } from './rules/pickups.js';
import { hopRules, type HopState } from './rules/rules.js';
import type { HopEvent } from './rules/state.js';
import { showShelf } from './shelf/shelf-scene.js';
import { PICKUP_GUIDE } from './view/pickup-guide.js';

const PROVING = 'Making sure that it can be finished…';

function howToPlay(bindings: KeyBindings, reportsReleases: boolean): string[] {
  const key = (control: Control): string => `[${bindings.read()[control][0]}]`;
  return [
    'Take Pip to the flag. Gather coins, look for the three stars, and light the lantern to come back to it after a fall.',
    '',
    reportsReleases
      ? `Hold ${key('left')} or ${key('right')} to run. Hold ${key('jump')} to jump higher, and ${key('shoot')} to shoot.`
      : `Tap ${key('left')} or ${key('right')} and Pip keeps running, until ${key('stop')} or the other direction. ${key('jump')} jumps, ${key('hop')} is a short hop, ${key('shoot')} shoots, and ${key('stepLeft')} or ${key('stepRight')} takes one small step.`,
    '',
    'Stomp or shoot enemies, but never stomp a spiky one. A ! means that an attack is coming, and a red glow shows where it will land. Stomp a boss while it sees stars.',
    '',
    `Moves that you earn: ${key('drop')} drops through a platform, ${key('pound')} pounds the ground, ${key('dash')} dashes, and ${key('jump')} kicks off a wall. The pause menu has assists.`,
  ];
}

export const sharedRules: GameModule['sharedRules'] = (setup) =>
  isEndless(setup) ? endlessRules : hopRules(sharedLevel(setup));

export { levelVersions };

export function createGame(context: GameContext): Game<HopState, RunAction, HopEvent> {
  const { screen } = context;
  const progress = new HopProgress(context);
  const bindings = new KeyBindings(context);
  const showControls = {
    label: 'Controls',
    key: 'k',
    run: () => context.open((stage) => new ControlsScene(stage, bindings)),
  };
  return {
    drawCover,
    helpPicture: PICKUP_GUIDE,
    howToPlay: () => howToPlay(bindings, screen.reportsReleases),
    begin: () => context.open((stage) => new MapScene(stage, context, progress, bindings)),
    pages: { 'Levels & editor': () => showShelf(context), Controls: showControls.run },
    rules: (setup) =>
      isEndless(setup) ? endlessRules : hopRules(levelOf(setup, screen.preferences.storage)),
    versionOf: levelVersions(screen.preferences.storage),
    portable: (setup) => portable(setup, screen.preferences.storage),
    present(round) {
      const pad = new KeyMapper(screen, bindings);
      const controls = hopControls(round, pad, () => chosenAssists(screen.preferences.settings));
      const View = isEndless(round.setup) ? EndlessView : LevelView;
      const view = new View(round, context, progress, showControls, new SignText(() => bindings.read()));
      return { controls, view };
    },

    // The generator hands over a level only once the checker has found and replayed a route through it.
    prepare(setup, ready) {
      if (isEndless(setup) && !setup.choices)
        return context.waitFor(PROVING, provenDraft(setup.seed, 1), ({ draft }) =>
          ready({ ...setup, choices: { draft } }),
        );
      if (setup.mode !== GENERATED || setup.level !== undefined || setup.snapshot) return ready(setup);
      context.waitFor(PROVING, dailyLevel(setup.seed, setup.twist), (level) => ready({ ...setup, level }));
    },

    finished({ level, world }, recording) {
      if (world.status !== 'won') return;
      const { mode } = recording.setup;
      const stars = starsOf(level).flatMap(({ id }, place) => (world.stars.includes(id) ? [place] : []));
      const { assisted, bySecret, score, tick } = world;
      const isTimed = !assisted && !bySecret;
      const finish = { score: assisted ? 0 : score, ticks: isTimed ? tick : undefined, stars };
      if (mode !== GENERATED)
        progress.addFinish(mode, bySecret ? { ...finish, secret: true } : finish, level);
      if (isTimed) progress.addRun(level, recording);
    },
  };
}
