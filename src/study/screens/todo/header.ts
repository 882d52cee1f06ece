import { sumBy } from '../../../core/sum.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Element } from '../../../ui/elements/element.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { TABS, type Tab } from '../../todo/rules/view.js';
import { CAFE_COLOURS } from '../style.js';
import type { StudyModel } from '../study-model.js';
import { AS_LINKS, inkOf, inLine } from './links.js';

export const TAB_NAMES: Record<Tab, string> = { all: 'To do', today: 'Today', upcoming: 'Upcoming' };

const widthOf = (labels: string[]): number => sumBy(labels, ({ length }) => length + 2);

/** The tabs of the views, with their counts of open tasks, and some links at the right. */
export class ListHeader extends Element {
  private readonly tabs: ButtonGroup;
  private readonly links: ButtonGroup;
  private labels: string[] = [];

  constructor(
    parent: Element,
    private readonly model: StudyModel,
    links: () => Command[],
  ) {
    super(parent);
    const tabs = (): Command[] =>
      this.labels.map((label, index) => ({ label, run: () => model.changeView({ tab: TABS[index] }) }));
    this.tabs = new ButtonGroup(this, tabs, {
      takesFocus: false,
      arrange: inLine(2, 0),
      face(canvas, area, button) {
        const { col, row } = area;
        const isShown = button === button.parent.children[TABS.indexOf(model.list.view.tab)];
        const lit = { fg: CAFE_COLOURS.darkWood, bold: true, marked: true };
        const { label } = button.command;
        if (!isShown)
          return void canvas.text(col + 1, row, label, button.isLit ? inkOf(button) : { fg: THEME.muted });
        drawHighlight(canvas, area, CAFE_COLOURS.cream, true);
        if (canvas.plain) canvas.text(col, row, `[${label}]`, lit);
        else canvas.text(col + 1, row, label, lit);
      },
    });
    this.links = new ButtonGroup(this, links, AS_LINKS);
  }

  /** The links would like a row of their own if they do not fit beside the whole tabs. */
  rowsAt(cols: number): number {
    return widthOf(this.wordings()[0]) + this.linkCols <= cols ? 1 : 2;
  }

  protected override layOut(area: Rect): void {
    const beside = area.rows === 1 ? 1 : 0;
    const wordings = this.wordings();
    const fits = (labels: string[]): boolean => widthOf(labels) + beside * this.linkCols <= area.cols;
    this.labels = wordings.find(fits) ?? wordings[wordings.length - 1];
    const tabCols = Math.min(area.cols, widthOf(this.labels));
    const cols = Math.max(0, Math.min(this.linkCols, area.cols - beside * tabCols));
    this.tabs.place({ ...lineOf(area, 0), cols: tabCols });
    this.links.place({ ...lineOf(area, area.rows - 1), col: area.col + area.cols - cols, cols });
  }

  private get linkCols(): number {
    return widthOf(this.links.labels) - 1;
  }

  /** The tabs' labels, from the longest form to the shortest. */
  private wordings(): string[][] {
    const { openCount, todays } = this.model.list;
    const { all, today, upcoming } = TAB_NAMES;
    const withCount = (name: string, count: number): string => (count > 0 ? `${name} ${count}` : name);
    const [allCounted, todayCounted] = [withCount(all, openCount), withCount(today, todays.length)];
    return [
      [allCounted, todayCounted, upcoming],
      [all, todayCounted, upcoming],
      [all, todayCounted, 'Soon'],
      [all, today, 'Soon'],
    ];
  }
}
