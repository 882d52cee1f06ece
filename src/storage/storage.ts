import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Folder, Format } from './format.js';
import { machineOf, type Machine } from './machine.js';
import type { Notices } from './notices.js';
import { SETTINGS_FORMAT, SettingsFile } from './settings.js';
import { Store } from './store.js';

/** Where one run of teabreak keeps its files, and whom it tells of trouble with them. */
export class Storage {
  readonly settings: SettingsFile;
  private readonly folders: Record<Folder, string>;
  private knownMachine?: Machine;

  constructor(
    readonly env: NodeJS.ProcessEnv,
    readonly notices: Notices,
  ) {
    const home = env.TEABREAK_HOME && resolve(env.TEABREAK_HOME);
    this.folders = home
      ? { config: home, data: home, cache: join(home, 'cache') }
      : envPaths('teabreak', { suffix: '' });
    this.settings = new SettingsFile(this.open(SETTINGS_FORMAT), notices);
  }

  get machine(): Machine {
    return (this.knownMachine ??= machineOf(this.folders.data, this.env));
  }

  folder(folder: Folder): string {
    return this.folders[folder];
  }

  path(folder: Folder, name: string): string {
    return join(this.folder(folder), name);
  }

  /** A path from the settings file: `~` is the home folder, and a relative one starts beside that file. */
  settingPath(path: string): string {
    return resolve(this.folder('config'), path.replace(/^~(?=$|[/\\])/, homedir));
  }

  open<T extends object>(format: Format<T>): Store<T> {
    return new Store(format, this.path(format.folder, format.name), this.notices);
  }
}
