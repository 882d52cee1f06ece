import type { Rect } from '../../graphics/geometry.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import type { GameHost } from '../game-host.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import { EndCard } from '../scenes/end-card.js';
import { dealText, formatScore } from '../stores/scores.js';
import { challenge, friendName, watch } from './friend.js';
import type { Replay } from './round-code.js';

/** The first screen for a code. It names the player and the score, and offers Watch and Challenge. */
export class InvitationScene extends ArcadeScene {
  private readonly card: EndCard;

  constructor(
    private readonly host: GameHost,
    replay: Replay,
  ) {
    super(host.stage);
    const { info, outcome, recording } = replay;
    new Picture(this, (canvas, area) => host.game.drawCover(canvas, { ...area, cols: this.card.aleft }));
    this.card = new EndCard(this, info.colours, () => ({
      title: `${friendName(replay)} played ${info.title}`,
      score: outcome.score === undefined ? undefined : formatScore(info, outcome.score),
      assisted: outcome.assisted,
      lines: ['Watch, or play the same game.'],
      news: [],
      footnote: dealText(info, recording.setup),
      commands: [
        { label: 'Watch', key: 'w', run: () => watch(host, replay) },
        { label: 'Challenge', key: 'c', run: () => challenge(host, replay) },
        { label: 'Leave', key: 'q', run: () => this.close() },
      ],
    }));
  }

  keys(): KeyRow[] {
    return [
      ...this.focusKeys('choose', '←→'),
      ...this.card.buttons.keys(),
      this.stage.sharedKeys.help,
      { ...this.closeKey(), listed: 'nowhere' },
    ];
  }

  help(): Help {
    const { title, lines } = this.host.help();
    return { title, lines: [...lines, '', 'A challenge leaves your scores, bank and progress as they are.'] };
  }

  protected override layOut(area: Rect): void {
    const cols = Math.max(38, Math.floor(area.cols * 0.45));
    this.card.place({ ...area, col: area.cols - cols, cols });
  }
}
