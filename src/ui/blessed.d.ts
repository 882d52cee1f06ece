// The two widgets that we load on their own, with the internals that @types/blessed leaves out.
declare module 'blessed/lib/widgets/screen.js' {
  import type { Widgets } from 'blessed';

  export default class Screen {
    static _bound: boolean;
    constructor(options: { program: object });
    readonly dattr: number;
    readonly children: Widgets.BoxElement[];
    readonly lines: ([attribute: number, character: string][] & { dirty: boolean })[];
    alloc(): void;
    render(): void;
  }
}

declare module 'blessed/lib/widgets/box.js' {
  import type { Widgets } from 'blessed';

  const Box: new (
    options: Omit<Widgets.BoxOptions, 'screen' | 'parent'> & { screen: object; parent: object },
  ) => Widgets.BoxElement;
  export default Box;
}
