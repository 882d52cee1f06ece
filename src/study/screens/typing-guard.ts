import { isClick, keyPressed, type InputEvent } from '../../terminal/events.js';

/** Keys further apart than this are not one word. */
const WORD_GAP_MS = 2000;
/** Someone who is known to be typing may stop to think for longer. */
const LINE_GAP_MS = 10_000;
/** Common commands that are spelled wholly in shortcuts, or whose first letters open a field. */
const SPELLED_IN_SHORTCUTS =
  /^(\(cat|\(cd|ag|alias|apt(-\w+)?|awk|aws|echo|emacs|env|eval|exec|exit|export|fd|java|la|last|less|ll|ls|lvs|make|man|pacman|passwd|patch|perl|ps|pvs|tmux|xargs|xxd)$/;
const PART_OF_TYPING = ['enter', 'tab', 'backspace'];
const ENDS_TYPING = ['enter', 'escape', 'up', 'down'];

/** Where a key arrives. */
interface Focus {
  isInField: boolean;
  isInDialog: boolean;
  /** Whether a key means anything there. */
  isShortcut(key: string): boolean;
}

/**
 * Notices a line that was meant for the shell in the next pane. A character that is no shortcut gives
 * it away: the rest of the line is then ignored, and what its first letters did is taken back.
 */
export class TypingGuard {
  /** One stray character may be a slip of the finger. What follows it decides. */
  private state: 'shortcuts' | 'slip' | 'typing' = 'shortcuts';
  private line = '';
  private lastAt = -Infinity;
  private wasLetterInDialog = false;
  private takeBacks: (() => void)[] = [];

  constructor(private readonly say: (message: string) => void) {}

  /** Says how to take back what the last key did, should it prove to be the start of a command. */
  ifStray(takeBack: () => void): void {
    if (this.line !== '') this.takeBacks.push(takeBack);
  }

  /** Whether the screen must ignore the event. */
  ignores(event: InputEvent, now: number, { isInField, isInDialog, isShortcut }: Focus): boolean {
    const key = keyPressed(event);
    if (isClick(event) || event.type === 'paste') this.forget();
    if (key === undefined || event.type !== 'key') return false;
    if (now - this.lastAt > (this.state === 'typing' ? LINE_GAP_MS : WORD_GAP_MS)) this.forget();
    // If Space answered a question, or followed the letter that did, the rest of `mv a b` would run as keys.
    const isAsking = isInDialog || (this.wasLetterInDialog && now - this.lastAt < WORD_GAP_MS);
    const isUsed = isInField || (isShortcut(key) && !(isAsking && key === 'space'));
    this.lastAt = now;
    this.wasLetterInDialog = isInDialog && key.length === 1;
    // Only a word that began as shortcuts can be a command; a task may well begin with "make".
    if (isInField && this.state === 'shortcuts' && this.line === '') return false;

    const endsCommand = (key === 'enter' || key === 'space') && SPELLED_IN_SHORTCUTS.test(this.line);
    if (this.state === 'shortcuts' && event.text !== '' && !endsCommand) {
      this.line += event.text.toLowerCase();
      if (!isUsed) this.state = 'slip';
      return this.state === 'slip';
    }
    const isTyping =
      this.state === 'typing' ||
      (this.state === 'slip' && (event.text !== '' || PART_OF_TYPING.includes(key))) ||
      endsCommand;
    const { takeBacks } = this;
    this.forget();
    if (!isTyping) return false;
    if (!ENDS_TYPING.includes(key)) this.state = 'typing';
    for (const takeBack of takeBacks.reverse()) takeBack();
    this.say(this.state === 'typing' ? 'Ignoring typing until Enter or Esc.' : 'Ignored that typing.');
    return true;
  }

  private forget(): void {
    this.state = 'shortcuts';
    this.line = '';
    this.takeBacks = [];
  }
}
