/** The user's language as a tag, such as `de-AT`. Windows sets none of the variables, and ICU asks the system there. */
export function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.replace(/[.@].*/, '').replace('_', '-');
}

/** The English name of a language such as `ru`, or the tag itself if it has none. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
