const PREFIX = 'practice-';

/** Practice that starts in a land is a mode of its own, so it has its own save and its own table of scores. */
export const practiceMode = (land: string): string => PREFIX + land;

/** The land that a mode practises, not yet checked. */
export const practisedIn = (mode: string): string | undefined =>
  mode.startsWith(PREFIX) ? mode.slice(PREFIX.length) : undefined;
