import type { Stage } from '../ui/stage.js';
import type { Game, GameInfo, PlayOptions, Round, Setup, Table } from './game.js';
import { PlayScene } from './play-scene.js';
import { clearSave, readSave } from './saves.js';
import { scoresOf } from './scores.js';
import { freshSeed } from './seeds.js';

/** Starts, restarts and resumes the rounds of one game. */
export class GameTable implements Table {
  constructor(
    readonly stage: Stage,
    readonly info: GameInfo,
    readonly game: Game,
    /** Given on the command line: every new round is then the same game. */
    readonly fixedSeed?: string,
  ) {}

  best(mode: string): number | undefined {
    return scoresOf(this.info, mode)[0]?.score;
  }

  newSetup(mode: string): Setup {
    return { mode, seed: this.fixedSeed ?? freshSeed() };
  }

  play(setup: Setup, options: PlayOptions = {}): void {
    // The round on top goes first, so that closing it cannot stop the new one's music.
    this.leaveRound();
    this.show(setup, options.create?.() ?? this.game.start(setup, this), 0, options);
  }

  /** Continues the saved round, paused or not. Returns false if there is none that can be used. */
  resume(): boolean {
    const save = readSave(this.info.id);
    const round = save && this.game.resume(structuredClone(save.state), save.rulesVersion, save.setup, this);
    if (save && round) this.show(save.setup, round, save.time, {});
    else if (save)
      this.stage.toast(
        'That saved game does not fit this version of the rules. It is kept until you save another.',
      );
    return round !== undefined;
  }

  private leaveRound(): void {
    if (this.stage.top instanceof PlayScene) this.stage.drop();
  }

  private show(setup: Setup, round: Round, time: number, options: PlayOptions): void {
    const isRecorded = !options.unrecorded;
    const again = (): void => {
      this.leaveRound();
      if (isRecorded) clearSave(this.info.id, setup);
      this.play(setup.daily || options.create ? setup : this.newSetup(setup.mode), options);
    };
    this.stage.push(
      new PlayScene({ info: this.info, game: this.game, table: this, setup, round, time, isRecorded, again }),
    );
  }
}
