import { looksLikeCode, MOST_CODE_CHARACTERS } from '../../core/code.js';
import { Failure } from '../../core/failure.js';
import type { InputEvent } from '../../terminal/events.js';
import { LineEditor } from '../../ui/line-editor.js';
import type { Stage } from '../../ui/stage.js';
import type { GameData } from '../stores/game-data.js';

/** A code that has been read and checked. */
export interface ReadCode {
  /** Tells it from the others in one paste. */
  label(gameData: GameData): string;
  /** Stores what it says of a friend, as opening it would. */
  remember?(gameData: GameData, at: string): void;
}

/** What a text held: the codes that could be read, and what was wrong with the first one that could not. */
export interface CodesRead<Code> {
  codes: readonly Code[];
  problem?: string;
}

export interface CodeOpener<Code> {
  gameData: GameData;
  /** Fails with a Failure if there is no code that can be opened. */
  read(text: string): Promise<CodesRead<Code>>;
  show(code: Code): void;
}

/** A field that does not wait for Enter after a paste with a code in it. */
class CodeField extends LineEditor {
  constructor(private readonly open: (text: string) => void) {
    super('', MOST_CODE_CHARACTERS);
  }

  override handle(event: InputEvent): boolean {
    if (event.type !== 'paste' || !looksLikeCode(event.text)) return super.handle(event);
    this.open(event.text);
    return true;
  }
}

/** Shows the only code at once, and asks which one of several. All are remembered, so a chat fills a daily table. */
export function showCodes<Code extends ReadCode>(
  stage: Stage,
  { gameData, show }: CodeOpener<Code>,
  { codes, problem }: CodesRead<Code>,
): void {
  for (const code of codes) code.remember?.(gameData, new Date(stage.clock.now()).toISOString());
  if (codes.length === 1) show(codes[0]);
  else
    stage.openDialog({
      title: 'Which code?',
      isList: true,
      actions: codes.map((code) => ({ label: code.label(gameData), run: () => show(code) })),
    });
  if (problem) stage.toast(`Another code was left out. ${problem}`);
}

/**
 * The dialog stays open after a failure, with its text. A terminal that does not mark a paste types it, so a
 * wrapped code presses Enter at the end of each line, and is whole only after the last.
 */
function askForCode<Code extends ReadCode>(stage: Stage, opener: CodeOpener<Code>): void {
  let problem = '';
  const refuse = (error: unknown): undefined => {
    if (!(error instanceof Failure)) throw error;
    problem = error.message;
  };
  const open = (text: string): void =>
    stage.whenLoaded(opener.read(text).catch(refuse), (found) => {
      if (!found || stage.layer !== dialog) return;
      close();
      showCodes(stage, opener, found);
    });
  const field = new CodeField(open);
  const close = stage.openDialog({
    title: 'Open a code',
    lines: () => [
      "Paste a friend's round, level or pack of levels.",
      'Other words around it do no harm.',
      ...(problem ? ['', problem] : []),
    ],
    field,
    actions: [
      { label: 'Open', staysOpen: true, run: () => open(field.text) },
      { label: 'Cancel', run() {} },
    ],
  });
  const dialog = stage.layer;
}

/** Opens the codes in a pasted text. Without a text, it asks for one. */
export function openCode<Code extends ReadCode>(stage: Stage, opener: CodeOpener<Code>, text?: string): void {
  if (text === undefined) askForCode(stage, opener);
  else stage.whenLoaded(opener.read(text), (found) => showCodes(stage, opener, found));
}
