import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { isClick, keyPressed, type InputEvent } from '../../../terminal/events.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import type { Alphabet } from '../rules/alphabet.js';
import { StoryAnimation } from './story-animation.js';

/** The story over the whole window. */
export class StoryScene extends ArcadeScene {
  private readonly story: StoryAnimation;

  constructor(
    stage: Stage,
    private readonly alphabet: Alphabet,
  ) {
    super(stage);
    this.story = new StoryAnimation(stage, alphabet);
    new Picture(this, (canvas, area) => this.story.draw(canvas, area));
    this.onClose(() => this.story.skip());
  }

  keys(): KeyRow[] {
    return [{ keys: ['escape'], shown: 'any key', label: 'skip' }];
  }

  help(): Help {
    return { title: 'The story', lines: this.alphabet.story.map((verse) => verse.join(' ')) };
  }

  override onInput(event: InputEvent): boolean {
    if (isClick(event) || keyPressed(event)) this.close();
    return true;
  }

  override update(now: number): void {
    this.story.update(now);
    if (!this.story.isPlaying) this.close();
  }

  override nextFrameIn(): number | undefined {
    return this.story.nextFrameIn();
  }
}
