import type { Argument, Command, Option } from 'commander';
import type { Context } from '../context.js';

interface Word {
  word: string;
  about: string;
}

/** A position on the command line, after some command names, with what may be typed there. */
interface Position {
  /** Such as `teabreak timer start`. */
  path: string;
  words: Word[];
  /** Options that take a value, with the values where they are fixed. */
  valued: { flag: string; choices: readonly string[] }[];
  takesFiles: boolean;
}

function positionsOf(command: Command, path: string): Position[] {
  const help = command.createHelp();
  const subcommands = help.visibleCommands(command).filter((sub) => command.commands.includes(sub));
  const options = help
    .visibleOptions(command)
    .filter((option): option is Option & { long: string } => option.long !== undefined);
  const choicesOf = (argument: Argument): Word[] =>
    (argument.argChoices ?? []).map((word) => ({ word, about: argument.description }));
  const position = {
    path,
    words: [
      ...subcommands.map((sub) => ({ word: sub.name(), about: sub.description() })),
      ...command.registeredArguments.flatMap(choicesOf),
      ...options.map((option) => ({ word: option.long, about: option.description })),
    ],
    valued: options
      .filter(({ required }) => required)
      .map((option) => ({ flag: option.long, choices: option.argChoices ?? [] })),
    takesFiles: command.registeredArguments.some((argument) => /^files?$/i.test(argument.name())),
  };
  return [position, ...subcommands.flatMap((sub) => positionsOf(sub, `${path} ${sub.name()}`))];
}

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const pathsOf = (positions: Position[]): string[] => positions.map(({ path }) => quoted(path));

/** The part that bash and zsh share: find the position, then offer a value or a word. */
function dispatch(
  positions: Position[],
  typed: string,
  previous: string,
  offerValues: (values: readonly string[]) => string,
  offerWords: (position: Position) => string,
): string[] {
  return [
    '  local place=teabreak word',
    `  for word in ${typed}; do`,
    `    case "$place $word" in ${pathsOf(positions).join('|')}) place="$place $word" ;; esac`,
    '  done',
    `  case "$place:${previous}" in`,
    ...positions.flatMap(({ path, valued }) =>
      valued.map(({ flag, choices }) => `    ${quoted(`${path}:${flag}`)}) ${offerValues(choices)} ;;`),
    ),
    ...positions.map((position) => `    ${quoted(`${position.path}:`)}*) ${offerWords(position)} ;;`),
    '  esac',
  ];
}

function bash(positions: Position[]): string[] {
  const offer = (words: readonly string[]): string =>
    `COMPREPLY=($(compgen -W ${quoted(words.join(' '))} -- "$2"))`;
  const offerWords = ({ words, takesFiles }: Position): string =>
    offer(words.map(({ word }) => word)) +
    (takesFiles ? '; [[ $2 == -* ]] || { COMPREPLY=(); compopt -o default 2>/dev/null; }' : '');
  return [
    '_teabreak() {',
    ...dispatch(positions, '"${COMP_WORDS[@]:1:COMP_CWORD-1}"', '$3', offer, offerWords),
    '}',
    'complete -F _teabreak teabreak',
  ];
}

function zsh(positions: Position[]): string[] {
  const offerWords = ({ words, takesFiles }: Position): string =>
    `offers=(${words.map(({ word, about }) => quoted(`${word}:${about}`)).join(' ')}); _describe teabreak offers${takesFiles ? '; _files' : ''}`;
  return [
    '#compdef teabreak',
    '_teabreak() {',
    '  local -a offers',
    ...dispatch(
      positions,
      '"${(@)words[2,CURRENT-1]}"',
      '${words[CURRENT-1]}',
      (values) => `compadd -- ${values.join(' ')}`,
      offerWords,
    ),
    '}',
    'if [[ $funcstack[1] == _teabreak ]]; then _teabreak "$@"; else compdef _teabreak teabreak; fi',
  ];
}

function fish(positions: Position[]): string[] {
  const offers = positions.flatMap(({ path, words, valued, takesFiles }) => {
    const complete = `complete -c teabreak -n "__teabreak_at '${path}'"`;
    const lines = words.map(({ word, about }) => {
      const choices = valued.find(({ flag }) => flag === word)?.choices;
      const what = word.startsWith('--') ? `-l ${word.slice(2)}` : `-a ${word}`;
      return `${complete} ${what}${choices ? ` -x -a ${quoted(choices.join(' '))}` : ''} -d ${quoted(about)}`;
    });
    return takesFiles ? [...lines, `${complete} -F`] : lines;
  });
  return [
    'function __teabreak_at',
    '  set -l place teabreak',
    '  for word in (commandline -opc)[2..-1]',
    `    contains -- "$place $word" ${pathsOf(positions).join(' ')}; and set place "$place $word"`,
    '  end',
    '  test "$place" = "$argv[1]"',
    'end',
    'complete -c teabreak -f',
    ...offers,
  ];
}

export function printCompletions(
  { output }: Context,
  program: Command,
  shell: 'bash' | 'zsh' | 'fish',
): void {
  output.lines(...{ bash, zsh, fish }[shell](positionsOf(program, program.name())));
}
