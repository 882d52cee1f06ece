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

// Keys are checked one by one, so a slip in one costs no other, and stays in the file to be mended.
const store = new Store<Written>({
  folder: 'config',
  name: 'settings.json',
  version: 1,
  schema: v.record(v.string(), v.unknown()),
  empty: defaults,
  handEdited: true,
});

const checked = new WeakMap<Written, Settings>();

const keyNamed = (name: string): SettingKey | undefined =>
  SETTING_KEYS.find((key) => key.toLowerCase() === name.trim().toLowerCase());

function check(written: Written): Settings {
  const settings: Written = defaults();
  for (const [name, value] of Object.entries(written)) {
    const key = keyNamed(name);
    if (!key) {
      reportNotice(`${store.path}: "${name}" is not a setting. The settings are ${SETTING_KEYS.join(', ')}.`);
      continue;
    }
    const accepted = acceptValue(SETTINGS[key], value);
    if (accepted !== undefined) settings[key] = accepted;
    else {
      const rule = SETTINGS[key];
      const quotes = typeof value === 'string' && typeof rule.initial !== 'string' ? ', without quotes' : '';
      reportNotice(
        `${store.path}: "${name}" must be ${allowedValues(rule)}${quotes}. The default applies for now.`,
      );
    }
  }
  return settings as Settings;
}

export function settingsPath(): string {
  return store.path;
}

/** The settings as they stand now. Costs one `stat` while the file is unchanged. */
export function readSettings(): Settings {
  const written = store.read();
  const settings = checked.get(written) ?? check(written);
  checked.set(written, settings);
  return settings;
}

export function changeSettings(changes: Partial<Settings>): void {
  store.updateOrRemember((written) => ({
    ...Object.fromEntries(Object.entries(written).map(([name, value]) => [keyNamed(name) ?? name, value])),
    ...changes,
  }));
}
