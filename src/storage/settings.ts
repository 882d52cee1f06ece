import * as v from 'valibot';
import { Failure, orElse } from '../core/failure.js';
import type { Format } from './format.js';
import type { Notices } from './notices.js';
import {
  acceptValue,
  allowedValues,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
} from './settings-table.js';
import type { Store } from './store.js';

type Written = Record<string, unknown>;

const defaultSettings = (): Settings =>
  Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTINGS[key].initial])) as Settings;

const keyNamed = (name: string): SettingKey | undefined =>
  SETTING_KEYS.find((key) => key.toLowerCase() === name.trim().toLowerCase());

function check(written: Written, path: string, notices: Notices): Settings {
  const settings: Written = defaultSettings();
  for (const [name, value] of Object.entries(written)) {
    const key = keyNamed(name);
    if (!key) {
      notices.report(`${path}: "${name}" is not a setting. The settings are ${SETTING_KEYS.join(', ')}.`);
      continue;
    }
    const accepted = acceptValue(SETTINGS[key], value);
    if (accepted !== undefined) settings[key] = accepted;
    else {
      const rule = SETTINGS[key];
      const quotes = typeof value === 'string' && typeof rule.initial !== 'string' ? ', without quotes' : '';
      const mistake = `${path}: "${name}" must be ${allowedValues(rule)}${quotes}.`;
      // With the default in its place, text would name another file, command or player, and the record's
      // settings would move time to another day or week of a bill.
      if (rule.kind === 'text' || rule.group === 'record') throw new Failure(mistake);
      notices.report(`${mistake} The default applies for now.`);
    }
  }
  return settings as Settings;
}

// Keys are checked one by one, so a slip in one costs no other, and stays in the file to be mended.
export const SETTINGS_FORMAT: Format<Written> = {
  folder: 'config',
  name: 'settings.json',
  version: 1,
  schema: v.record(v.string(), v.unknown()),
  empty: defaultSettings,
  handEdited: true,
};

export class SettingsFile {
  private settings?: Settings;
  private stamp?: string;

  constructor(
    private readonly store: Store<Written>,
    private readonly notices: Notices,
  ) {}

  get path(): string {
    return this.store.path;
  }

  /**
   * The settings as they stand now: the same object, for one `stat`, while the file is unchanged.
   * The defaults cannot stand in for a file that is unreadable, since they may name another list or player.
   * So that is a Failure, unless it has been read before: then those settings stay in force.
   */
  read(): Settings {
    const stamp = this.store.stamp();
    if (this.settings && stamp === this.stamp) return this.settings;
    const load = (): Settings => check(this.store.readOrFail(), this.path, this.notices);
    this.settings = this.settings ? (this.notices.attempt(load) ?? this.settings) : load();
    this.stamp = stamp;
    return this.settings;
  }

  /** For doctor, which must go on: the defaults stand in while the file cannot be read. */
  assumeDefaults(): void {
    this.settings = defaultSettings();
    this.stamp = this.store.stamp();
  }

  /** Where the file cannot be written, the change lasts until the program ends. */
  change(changes: Partial<Settings>): void {
    const withChanges = (written: Written): Written => ({
      ...Object.fromEntries(Object.entries(written).map(([name, value]) => [keyNamed(name) ?? name, value])),
      ...changes,
    });
    orElse(
      () => this.store.update(withChanges),
      ({ message }) => {
        this.notices.report(`${message} Changes last only until you quit.`);
        this.settings = { ...this.read(), ...changes };
      },
    );
  }
}
