import type { Game, GameContext, GameModule } from '../../arcade/game.js';
import type { Rules, Setup } from '../../arcade/rules/rules.js';
import { chosenAssists } from './assists.js';
import { CAMPAIGN } from './campaign.js';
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
import { TimeTrialView } from './play/time-trial-view.js';
import { HopProgress } from './progress.js';
import { endlessRules, type RunAction } from './rules/endless/rules.js';
import { provenDraft } from './rules/endless/stretch.js';
import type { Level } from './rules/level.js';
import { dailyLevel } from './rules/levels/daily.js';
import { starsOf } from './rules/pickups.js';
import { hopRules, type HopState } from './rules/rules.js';
import type { HopEvent } from './rules/state.js';
import { timeTrialRules } from './rules/time-trial.js';
import { legsOf, type Run, runOf } from './runs.js';
import { showShelf } from './shelf/shelf-scene.js';
import { levelSetup } from './time-trials.js';
import { courseOf, isTimeTrial, trialMode } from './trial-modes.js';
import { hopVersus } from './versus/versus.js';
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

const timedRunOf = ({ mode }: Setup): Run | undefined =>
  isTimeTrial(mode) ? runOf(courseOf(mode)) : undefined;

function rulesOf(setup: Setup, read: (setup: Setup) => Level): Rules<HopState, RunAction, HopEvent> {
  const run = timedRunOf(setup);
  if (run) return timeTrialRules(legsOf(run));
  if (isTimeTrial(setup.mode)) return timeTrialRules([{ level: read(levelSetup(setup)) }]);
  return isEndless(setup) ? endlessRules : hopRules(read(setup));
}

export const sharedRules: GameModule['sharedRules'] = (setup, fingerprint) =>
  rulesOf(setup, (named) => sharedLevel(named, fingerprint));

export const namedLevel: GameModule['namedLevel'] = ({ seed, twist }) =>
  twist === undefined ? undefined : dailyLevel(seed, twist);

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
  const openMap = (): void => context.open((stage) => new MapScene(stage, context, progress, bindings));
  return {
    drawCover,
    versus: hopVersus(context, progress, bindings),
    helpPicture: PICKUP_GUIDE,
    howToPlay: () => howToPlay(bindings, screen.reportsReleases),
    begin: openMap,
    pages: { 'Levels & editor': () => showShelf(context), Controls: showControls.run },
    versionOf: levelVersions(screen.preferences.storage),
    rules: (setup, fingerprint) =>
      rulesOf(setup, (named) => levelOf(named, screen.preferences.storage, fingerprint)),
    portable(setup) {
      if (timedRunOf(setup)) return setup;
      const { mode, level } = portable(levelSetup(setup), screen.preferences.storage);
      if (level === setup.level) return setup;
      return { ...setup, level, mode: isTimeTrial(setup.mode) ? trialMode(mode) : mode };
    },
    continued(setup) {
      const course = courseOf(setup.mode);
      // One of the player's own levels goes by its file's name, and any other file by its path.
      if (timedRunOf(setup) || CAMPAIGN.includes(course) || /^[^/\\]+\.txt$/i.test(course)) openMap();
    },
    present(round) {
      const pad = new KeyMapper(screen, bindings);
      const controls = hopControls(round, pad, () => chosenAssists(screen.preferences.settings));
      const View = isTimeTrial(round.setup.mode)
        ? TimeTrialView
        : isEndless(round.setup)
          ? EndlessView
          : LevelView;
      const view = new View(
        round,
        context,
        progress,
        showControls,
        new SignText(() => bindings.read(), screen),
      );
      return { controls, view };
    },

    // The generator hands over a level only once the checker has found and replayed a route through it.
    prepare(setup, ready) {
      if (isEndless(setup) && !setup.choices)
        return context.waitFor(PROVING, provenDraft(setup.seed, 1), ({ draft }) =>
          ready({ ...setup, choices: { draft } }),
        );
      const { mode, twist } = levelSetup(setup);
      if (mode !== GENERATED || setup.level !== undefined || setup.snapshot) return ready(setup);
      context.waitFor(PROVING, dailyLevel(setup.seed, twist), (level) => ready({ ...setup, level }));
    },

    finished({ level, world }, played) {
      if (world.status !== 'won') return;
      if (timedRunOf(played.setup)) return world.assisted ? undefined : progress.addTimedRun(played);
      // A time trial of one level counts for that level like any other finish.
      const recording = { ...played, setup: levelSetup(played.setup) };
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
