// The widgets that we load by path, with the members that we use. @types/blessed knows only the whole index.
// Only elements/blessed-adapter.ts imports them.
declare module 'blessed/lib/widgets/node.js' {
  export default class Node {
    /** blessed keeps these on every node, so a subclass cannot use their names. */
    private readonly type;
    protected readonly options: { scrollable?: boolean };
    private readonly data;
    readonly parent: Node | null;
    readonly children: Node[];
    readonly width: number;
    readonly height: number;
    readonly aleft: number;
    readonly atop: number;
    /** Its place in the order of drawing. The mouse finds the highest. */
    index: number;
    readonly destroyed?: boolean;
    /** `element focus` and its like rise from any descendant, which they name. */
    on(type: string, listener: (element: Node) => void): void;
    render(): void;
    /** Runs for a node and all its descendants as they are destroyed. */
    free(): void;
    destroy(): void;
    private readonly insert;
    private readonly remove;
    private readonly set;
    private readonly get;
  }
}

declare module 'blessed/lib/widgets/screen.js' {
  import Node from 'blessed/lib/widgets/node.js';

  export default class Screen extends Node {
    constructor(options: { program: object });
    protected lines: unknown[];
    readonly focused?: Node;
    readonly hover: Node | null;
    clickable: Node[];
    /** The next `index` to give out. */
    _ci: number;
    protected enter(): void;
    protected leave(): void;
    protected draw(): void;
    protected cleanSides(): boolean;
  }
}

declare module 'blessed/lib/widgets/scrollablebox.js' {
  import type { Widgets } from 'blessed';
  import Node from 'blessed/lib/widgets/node.js';

  export type Position = Pick<Widgets.BoxOptions, 'left' | 'right' | 'top' | 'bottom' | 'width' | 'height'>;

  export default class ScrollableBox extends Node {
    constructor(options: Omit<Widgets.BoxOptions, 'screen' | 'parent'> & { screen: Node; parent: Node });
    readonly parent: Node;
    readonly screen: Node;
    position: Position;
    /** The cells that it showed on at the last render. */
    lpos?: { xi: number; xl: number; yi: number; yl: number };
    hidden: boolean;
    readonly visible: boolean;
    readonly focused: boolean;
    readonly scrollable?: boolean;
    /** The rows that are scrolled out of sight above. */
    protected readonly childBase?: number;
    focus(): void;
    setFront(): void;
    scroll(rows: number): void;
    protected parseContent(): void;
    protected _getCoords(fromLastRender: boolean): this['lpos'];
    protected _scrollBottom(): number;
    protected _recalculateIndex(): void;
    private readonly name;
    private readonly style;
    private readonly content;
    private readonly align;
    private readonly wrap;
    private readonly fixed;
    private readonly shadow;
    private readonly padding;
    private readonly border;
    private readonly left;
    private readonly right;
    private readonly top;
    private readonly bottom;
  }
}
