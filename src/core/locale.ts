/** The user's language as a tag, such as `de-AT`. Windows sets none of the variables, and ICU asks the system there. */
export function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.replace(/[.@].*/, '').replace('_', '-');
}
