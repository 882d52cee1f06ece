type Variables = Record<string, string | undefined>;

const ASSIGNMENT = /^\s*(?:export\s+)?(\w+)=((?:"[^"]*"|'[^']*'|\\.|[^\s"'\\;])*)/;
const PIECE = /"([^"]*)"|'([^']*)'|\\(.)|([^"'\\]+)/g;
const EXPANSION = /\$\{(\w+)(?::?[-=]([^}]*))?\}|\$(\w+)|[$`]/g;
/** The usual ways in which a script names its own folder. */
const OWN_FOLDER = /\$\(dirname "?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?\)|`dirname "?\$0"?`/g;
/** Stands for what only running the script could tell. */
const UNKNOWN = '\0';

function expanded(text: string, variables: Variables): string {
  return text.replace(EXPANSION, (_, braced?: string, fallback?: string, bare?: string) => {
    const value = variables[braced ?? bare ?? ''];
    return value || (fallback === undefined ? UNKNOWN : expanded(fallback, variables));
  });
}

/** The variables after the plain assignments of a shell script in `folder`. Nothing is run. */
export function variablesSetBy(script: string, folder: string, environment: Variables): Variables {
  const variables: Variables = { ...environment, OWN_FOLDER: folder };
  for (const line of script.split(/[\r\n]/)) {
    const [, name, word] = ASSIGNMENT.exec(line.replace(OWN_FOLDER, '$${OWN_FOLDER}')) ?? [];
    if (!name) continue;
    const value = word
      .replace(/^~(?=\/|$)/, '$${HOME}')
      .replace(PIECE, (_, doubled?: string, single?: string, escaped?: string, bare?: string) => {
        return single ?? escaped ?? expanded(doubled ?? bare!, variables);
      });
    variables[name] = value.includes(UNKNOWN) ? undefined : value;
  }
  return variables;
}
