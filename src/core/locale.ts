/** A locale such as `de_AT.UTF-8` as a language tag, `de-AT`. */
export const tagOf = (locale: string): string => locale.replace(/[.@].*/, '').replace('_', '-');

/** The user's language as a tag, such as `de-AT`. Windows sets none of the variables, and ICU asks the system there. */
export function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return tagOf(LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale);
}

/** The languages that the user reads, best first. As in gettext, the list in LANGUAGE leads, unless the locale is C. */
export function preferredLanguages(): string[] {
  const locale = systemLocale();
  const listed = /^(C|POSIX)$/.test(locale) ? [] : (process.env.LANGUAGE?.split(':') ?? []);
  return [...listed.map(tagOf), locale];
}

/** The English name of a language such as `ru`, or the tag itself if it has none. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
