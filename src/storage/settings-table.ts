interface Described {
  label: string;
  about: string;
}

export type SettingRule = Described &
  (
    | { kind: 'switch'; initial: boolean }
    | { kind: 'number'; initial: number; min: number; max: number; step: number; zeroMeans?: string }
    | { kind: 'choice'; initial: string; choices: readonly string[] }
    | { kind: 'time'; initial: string }
    | { kind: 'text'; initial: string; maxLength: number }
  );

type Rule<Kind> = Extract<SettingRule, { kind: Kind }>;

const toggle = (label: string, about: string, initial: boolean): Rule<'switch'> => ({
  kind: 'switch',
  label,
  about,
  initial,
});
const text = (label: string, about: string, maxLength = 1000): Rule<'text'> => ({
  kind: 'text',
  label,
  about,
  initial: '',
  maxLength,
});
const minutes = (label: string, about: string, initial: number): Rule<'number'> => ({
  kind: 'number',
  label,
  about,
  initial,
  min: 1,
  max: 720,
  step: 1,
});

/** The file is written with every default in it, so the default must be no length: then any length there was set. */
const breakMinutes = (label: string, about: string): Rule<'number'> => ({
  ...minutes(label, `${about} At 0 (auto) it grows with the focus.`, 0),
  min: 0,
  zeroMeans: 'auto',
});

export const SETTING_GROUPS = {
  timer: 'Timer',
  record: 'Record',
  list: 'List',
  games: 'Games',
  look: 'Look',
  sound: 'Sound',
};
export type SettingGroup = keyof typeof SETTING_GROUPS;

type Grouped<Rules> = { [Key in keyof Rules]: Rules[Key] & { group: SettingGroup } };

const inGroup = <Rules extends Record<string, SettingRule>>(
  group: SettingGroup,
  rules: Rules,
): Grouped<Rules> =>
  Object.assign({}, ...Object.entries(rules).map(([key, rule]) => ({ [key]: { ...rule, group } })));

/** Every setting. The file's checks, the settings screen and the test of the manual all read this. */
export const SETTINGS = {
  ...inGroup('timer', {
    focusMinutes: minutes('Focus minutes', 'The length of a focus phase, unless you order another.', 25),
    breakMinutes: breakMinutes('Break minutes', 'A short break.'),
    longBreakMinutes: breakMinutes('Long break minutes', 'A cycle ends with it.'),
    focusesPerCycle: {
      kind: 'number',
      label: 'Focuses before a long break',
      about: 'How many finished focuses make a cycle.',
      initial: 4,
      min: 1,
      max: 12,
      step: 1,
    },
    autoStartBreaks: toggle(
      'Start breaks by themselves',
      'A break begins as soon as a focus phase ends.',
      true,
    ),
    autoStartFocus: toggle('Start focus by itself', 'A focus phase begins as soon as a break ends.', false),
    overtime: toggle(
      'Overtime',
      'The clock counts on past the bell while you are here, and that time is kept.',
      false,
    ),
    breakOffer: {
      kind: 'choice',
      label: 'Offer in breaks',
      about: 'Whether a break offers rest, games, both or none.',
      initial: 'both',
      choices: ['both', 'rest', 'games', 'none'],
    },
    notifyCommand: text('Command at phase end', 'A shell command that runs when a phase ends.'),
    hookCommand: text(
      'Command at every change',
      'A shell command that runs when the timer starts, pauses or ends.',
    ),
  }),
  ...inGroup('record', {
    dayStartsAt: {
      kind: 'time',
      label: 'A day starts at',
      about: 'For totals, streaks and Today. With 03:00, work after midnight counts for the day before.',
      initial: '00:00',
    },
    weekStartsOn: {
      kind: 'choice',
      label: 'A week starts on',
      about: 'The first day of a week in the review and in reports.',
      initial: 'monday',
      choices: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'],
    },
    recordFolder: text('Record folder', 'Keeps your time there, such as in a folder that you sync.'),
  }),
  ...inGroup('list', {
    dailyGoal: {
      kind: 'number',
      label: 'Daily goal',
      about: 'The focuses that you mean to finish each day. 0 is no goal.',
      initial: 8,
      min: 0,
      max: 48,
      step: 1,
    },
    weeklyGoal: {
      kind: 'number',
      label: 'Weekly goal',
      about: 'The hours that you mean to focus each week. 0 is no goal.',
      initial: 0,
      min: 0,
      max: 168,
      step: 1,
    },
    projectGoals: text('Project goals', 'Hours a week by project, such as thesis:10 biology:2.5'),
    todoFile: text('Todo file', 'Your todo.txt. TODO_FILE wins over this.'),
  }),
  ...inGroup('games', {
    player: text('Player', 'Who is playing. Enter opens Players, to choose, rename or add one.', 16),
    childLock: toggle(
      'Child lock',
      'For this player: leaving a game, or opening Study or Settings, takes an adult.',
      false,
    ),
    bridgeGuide: toggle('Bridge: practice', 'Shows where the stick would land, and marks the score.', false),
    hopSlowSpeed: toggle('Hop: slower speed', 'An assist. Scores are marked, and set no best time.', false),
    hopEndlessLives: toggle(
      'Hop: endless lives',
      'An assist. Scores are marked, and set no best time.',
      false,
    ),
    levelsFolder: text('Levels folder', 'Your own Hop levels, shown beside the campaign.'),
  }),
  ...inGroup('look', {
    look: {
      kind: 'choice',
      label: 'Look',
      about: 'Pictures, or plain characters. Auto follows the locale and the terminal.',
      initial: 'auto',
      choices: ['auto', 'pictures', 'ascii'],
    },
    graphics: {
      kind: 'choice',
      label: 'Graphics',
      about: 'Auto gives pixels where they were tested or you kept them, else blocks.',
      initial: 'auto',
      choices: ['auto', 'kitty', 'sixel', 'blocks'],
    },
    seasons: {
      kind: 'choice',
      label: 'Seasons',
      about: "Whose seasons Study's window shows. Auto goes by your time zone.",
      initial: 'auto',
      choices: ['auto', 'north', 'south', 'none'],
    },
    colourBlind: toggle(
      'Colour-blind shapes',
      'For this player: gives each colour of dot a shape of its own.',
      false,
    ),
    reducedMotion: toggle('Reduced motion', 'Stops shaking, particles and ambient motion.', false),
  }),
  ...inGroup('sound', {
    mute: toggle('Mute', 'Silences effects, music and speech.', false),
    volume: {
      kind: 'number',
      label: 'Volume',
      about: 'How loud effects and music are, in percent.',
      initial: 80,
      min: 0,
      max: 100,
      step: 10,
    },
    soundInBreaks: toggle(
      'Play during breaks',
      'Your mix of music and ambience goes on through a break.',
      true,
    ),
    minuteWarning: toggle('One-minute warning', 'A soft sound comes a minute before a phase ends.', false),
    speech: toggle('Spoken letters', 'Letters says the letter to find, where the system can speak.', true),
    musicFolder: text('Music folder', 'Your own music, played in place of the built-in tracks.'),
  }),
};

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { [Key in SettingKey]: (typeof SETTINGS)[Key]['initial'] };
/** The settings that each player may have a value of their own for. The file's value holds for the other players. */
export const PLAYER_SETTING_KEYS = ['childLock', 'colourBlind'] as const;
export type PlayerSettings = Partial<Pick<Settings, (typeof PLAYER_SETTING_KEYS)[number]>>;

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export function allowedValues(rule: SettingRule): string {
  switch (rule.kind) {
    case 'switch':
      return 'true or false';
    case 'number':
      return `a number from ${rule.min} to ${rule.max}`;
    case 'choice':
      return `one of ${rule.choices.map((choice) => `"${choice}"`).join(', ')}`;
    case 'time':
      return 'a time of day, such as "03:00"';
    case 'text':
      return `text in quotes, at most ${rule.maxLength} characters`;
  }
}

/** The value as the program uses it, or undefined if the rule does not allow it. */
export function acceptValue(rule: SettingRule, value: unknown): boolean | number | string | undefined {
  switch (rule.kind) {
    case 'switch':
      return typeof value === 'boolean' ? value : undefined;
    case 'number':
      return typeof value === 'number' && value >= rule.min && value <= rule.max ? value : undefined;
    case 'choice':
      return rule.choices.find(
        (choice) => typeof value === 'string' && choice === value.trim().toLowerCase(),
      );
    case 'time':
      return typeof value === 'string' && /^([01]?\d|2[0-3]):[0-5]\d$/.test(value.trim())
        ? value.trim().padStart(5, '0')
        : undefined;
    case 'text':
      return typeof value === 'string' && [...value].length <= rule.maxLength ? value : undefined;
  }
}
