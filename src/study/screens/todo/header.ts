import type { Rect } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Element } from '../../../ui/elements/element.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS } from '../style.js';
import type { StudyModel } from '../study-model.js';
import { AS_LINKS, inkOf, inLine } from './links.js';

/** The tabs of the two views, each with its count of open tasks, and some links at the right. */
export class ListHeader extends Element {
  private readonly tabs: ButtonGroup;
  private readonly links: ButtonGroup;

  constructor(parent: Element, model: StudyModel, links: () => Command[]) {
    super(parent);
    const tab = (name: string, count: number, isToday: boolean): Command => ({
      label: count > 0 && this.width >= 24 ? `${name} ${count}` : name,
      run: () => model.changeView({ isToday }),
    });
    const tabs = (): Command[] => {
      const { openCount, todays } = model.list;
      return [tab('To do', openCount, false), tab('Today', todays.length, true)];
    };
    this.tabs = new ButtonGroup(this, tabs, {
      takesFocus: false,
      arrange: inLine(2, 0),
      face(canvas, area, button) {
        const { col, row } = area;
        const isShown = button === button.parent.children[Number(model.list.view.isToday)];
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

  protected override layOut(area: Rect): void {
    const widthOf = (labels: string[]): number => labels.reduce((sum, { length }) => sum + length + 2, 0);
    const tabCols = Math.min(area.cols, widthOf(this.tabs.labels));
    const cols = Math.max(0, Math.min(widthOf(this.links.labels) - 1, area.cols - tabCols));
    this.tabs.place({ ...area, cols: tabCols });
    this.links.place({ ...area, col: area.col + area.cols - cols, cols });
  }
}
