import * as v from 'valibot';
import { reportNotice } from './notices.js';
import {
  acceptValue,
  allowedValues,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
} from './settings-table.js';
import { Store } from './store.js';

type Written = Record<string, unknown>;

const defaults = (): Settings =>
  Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTINGS[key].initial])) as Settings;

const keyNamed = (name: string): SettingKey | undefined =>
  SETTING_KEYS.find((key) => key.toLowerCase() === name.trim().toLowerCase());

function check(written: Written, path: string): Settings {
  const settings: Written = defaults();
  for (const [name, value] of Object.entries(written)) {
    const key = keyNamed(name);
    if (!key) {
      reportNotice(`${path}: "${name}" is not a setting. The settings are ${SETTING_KEYS.join(', ')}.`);
      continue;
    }
    const accepted = acceptValue(SETTINGS[key], value);
    if (accepted !== undefined) settings[key] = accepted;
    else {
      const rule = SETTINGS[key];
      const quotes = typeof value === 'string' && typeof rule.initial !== 'string' ? ', without quotes' : '';
      reportNotice(
        `${path}: "${name}" must be ${allowedValues(rule)}${quotes}. The default applies for now.`,
      );
    }
  }
  return settings as Settings;
}

/** settings.json. `cli/` builds one and passes it to whatever needs it. */
export class SettingsFile {
  // Keys are checked one by one, so a slip in one costs no other, and stays in the file to be mended.
  private readonly store = new Store<Written>({
    folder: 'config',
    name: 'settings.json',
    version: 1,
    schema: v.record(v.string(), v.unknown()),
    empty: defaults,
    handEdited: true,
  });
  private checked?: { written: Written; settings: Settings };

  get path(): string {
    return this.store.path;
  }

  /** The settings as they stand now: the same object, for one `stat`, while the file is unchanged. */
  read(): Settings {
    const written = this.store.read();
    if (this.checked?.written !== written) this.checked = { written, settings: check(written, this.path) };
    return this.checked.settings;
  }

  change(changes: Partial<Settings>): void {
    this.store.updateOrRemember((written) => ({
      ...Object.fromEntries(Object.entries(written).map(([name, value]) => [keyNamed(name) ?? name, value])),
      ...changes,
    }));
  }
}
