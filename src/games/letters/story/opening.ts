import type { GameScreen, Opening } from '../../../arcade/game.js';

/** The story on the cover. It is loaded only once the title has been shown. */
export function openingStory(screen: GameScreen): Opening {
  let story: Opening | undefined;
  let loading: Promise<void> | undefined;
  let isSkipped = false;
  async function load(): Promise<void> {
    const { Story } = await import('./story.js');
    if (!isSkipped) story = new Story(screen);
    screen.refresh();
  }
  return {
    get isPlaying() {
      return story?.isPlaying ?? false;
    },
    update(now) {
      if (!isSkipped) loading ??= load();
      story?.update(now);
    },
    draw: (canvas, clear) => story?.draw(canvas, clear),
    nextFrameIn: () => story?.nextFrameIn(),
    skip() {
      isSkipped = true;
      story?.skip();
    },
  };
}
