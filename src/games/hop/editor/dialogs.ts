import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { Stage } from '../../../ui/stage.js';
import { BACKDROPS, MOVES, type Point } from '../rules/level.js';
import { LONGEST_SIGN } from '../rules/levels/headers.js';
import { paint, signsOf } from './rules/edits.js';
import { headersOf, setHeaders } from './rules/document.js';
import type { EditorModel } from './rules/editor-model.js';

const WORLDS = ['meadow', 'canyon', 'ice', 'works'];
const LONGEST_HEADER = 60;

function ask(
  stage: Stage,
  title: string,
  about: string,
  field: LineEditor,
  use: (text: string) => void,
): void {
  stage.openDialog({
    title,
    lines: [about],
    field,
    actions: [
      { label: 'OK', run: () => use(field.text.trim()) },
      { label: 'Cancel', run() {} },
    ],
  });
}

/** Asks what the sign under the cursor says, if there is one. */
export function askSignWords(stage: Stage, model: EditorModel): void {
  const sign = signsOf(model.doc).find(({ x, y }) => x === model.cursor.x && y === model.cursor.y);
  if (!sign) return;
  const about = "A control in braces, such as {jump} or {dash}, shows the player's key.";
  ask(stage, 'What does the sign say?', about, new LineEditor(sign.words, LONGEST_SIGN), (words) =>
    model.change(paint(model.doc, [{ ...sign, words }])),
  );
}

/** Takes a column, or a column and a row, as the bottom line shows them. */
export function askPlace(stage: Stage, model: EditorModel, jumpTo: (cell: Point) => void): void {
  ask(
    stage,
    'Go to',
    'A column, such as 120, or a column and a row, such as 120,8.',
    new LineEditor('', LONGEST_HEADER),
    (text) => {
      const [, column, row] = /^(\d+)(?:[ ,]+(-?\d+))?$/.exec(text) ?? [];
      if (!column) return stage.toast('A column is a whole number.');
      const wanted = { x: Number(column) - 1, y: row ? Number(row) - 1 : model.cursor.y };
      jumpTo(wanted);
      const { x, y } = model.cursor;
      if (x !== wanted.x || y !== wanted.y)
        stage.toast(`That is too far outside the level, so the cursor stops at ${x + 1},${y + 1}.`);
    },
  );
}

/** The headers, as a list to change them from. */
export function showDetails(stage: Stage, model: EditorModel): void {
  const set = (name: string, value = ''): void =>
    model.change(setHeaders(model.doc, name, value ? [value] : []));
  const typed = (name: string, title: string, about: string): DialogCommand => {
    const value = headersOf(model.doc, name).at(-1) ?? '';
    const field = (): LineEditor => new LineEditor(value, Math.max(value.length, LONGEST_HEADER)).selectAll();
    return {
      label: `${title}: ${value || 'none'}`,
      staysOpen: true,
      run: () => ask(stage, title, about, field(), (text) => set(name, text)),
    };
  };
  const actions = (): DialogCommand[] => {
    const { world, backdrop, moves } = model.draft.level;
    const turned = (label: string, run: () => void): DialogCommand => ({ label, run, staysOpen: true });
    return [
      typed('name', 'Name', 'It shows on the map and above the level.'),
      typed('author', 'Author', 'It shows under the name, here and for anyone whom you send the level to.'),
      turned(`World: ${WORLDS[world - 1]}`, () => set('world', `${(world % WORLDS.length) + 1}`)),
      turned(`Backdrop: ${backdrop ?? 'by its roofs'}`, () =>
        set('backdrop', BACKDROPS[backdrop ? BACKDROPS.indexOf(backdrop) + 1 : 0]),
      ),
      ...MOVES.map((move) =>
        turned(`Move ${move}: ${moves.includes(move) ? 'on' : 'off'}`, () =>
          set('moves', MOVES.filter((other) => moves.includes(other) !== (other === move)).join(' ')),
        ),
      ),
      typed('medals', 'Medals', 'Rising times for gold, silver and bronze, such as 45 1:00 1:30.'),
      { label: 'Done', run() {} },
    ];
  };
  stage.openDialog({ title: 'Details', isList: true, actions, closeKeys: ['h', 'q'] });
}
