import type { GameScreen, Opening } from '../../../arcade/game.js';

/** The story on the cover. Only a new player's game loads it. */
export function openingStory(screen: GameScreen): Opening {
  let story: Opening | undefined;
  let isSkipped = false;
  async function load(): Promise<void> {
    const { Story } = await import('./story.js');
    if (!isSkipped) story = new Story(screen);
    screen.refresh();
  }
  void load();
  return {
    get isPlaying() {
      return story?.isPlaying ?? false;
    },
    update: (now) => story?.update(now),
    draw: (canvas, clear) => story?.draw(canvas, clear),
    nextFrameIn: () => story?.nextFrameIn(),
    skip() {
      isSkipped = true;
      story?.skip();
    },
  };
}
