import type { Rect } from '../../graphics/geometry.js';
import type { InputEvent } from '../../terminal/events.js';
import type { Command } from '../../ui/elements/button.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import type { GameHost, OpenableCode } from '../game-host.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import { CalendarScene } from '../scenes/calendar-scene.js';
import { EndCard } from '../scenes/end-card.js';
import { isSameRival, tallyText } from '../stores/rivals.js';
import { dealText, formatScore, markedScore } from '../stores/scores.js';
import {
  challenge,
  ownDailyToPlay,
  resultsContext,
  savedChallenge,
  sharedDaily,
  verdict,
  watch,
} from './friend.js';
import { knownRound, noteOpened, rivalName, senderOf, type Finish } from './results.js';
import type { Replay } from './round-code.js';

/** The first screen for a code. It names the player and the score, and offers Watch and Challenge. */
class InvitationScene extends ArcadeScene {
  private readonly card: EndCard;
  private senderName = '';
  private lines: string[] = [];
  private news: string[] = [];
  private isBegun = false;

  constructor(
    private readonly host: GameHost,
    private readonly replay: Replay,
  ) {
    super(host.stage, { toastsAtTop: true });
    const { info, outcome, recording, daily, isPractice } = replay;
    const table = (): void => this.stage.push(new CalendarScene(host, daily));
    const commands = (): Command[] => [
      { label: 'Watch', key: 'w', run: () => watch(host, replay) },
      { label: this.isBegun ? 'Continue' : 'Challenge', key: 'c', run: () => challenge(host, replay) },
      ...(daily && daily <= host.today ? [{ label: 'Table', key: 't', run: table }] : []),
      { label: 'Leave', key: 'q', run: () => this.close() },
    ];
    new Picture(this, (canvas, area) => host.game.drawCover(canvas, { ...area, cols: this.card.aleft }));
    this.card = new EndCard(this, info.colours, () => ({
      title: `${this.senderName} ${daily && isPractice ? 'practised' : 'played'} ${info.title}`,
      score: outcome.score === undefined ? undefined : formatScore(info, outcome.score),
      assisted: outcome.assisted,
      lines: this.lines,
      news: this.news,
      footnote: dealText(info, recording.setup),
      commands: commands(),
    }));
    this.read();
    // Watching marks the challenge that follows, so Enter must not lead there unasked.
    this.card.buttons.all[1].focus();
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
    const rule =
      'Your first finished try counts in your tally with this friend. If you watch first, your score gets a *, and can only tie with a clean one.';
    return { title, lines: [...lines, '', rule] };
  }

  override onInput(event: InputEvent): boolean {
    if (event.type === 'paste') this.host.openCode(event.text);
    return event.type === 'paste';
  }

  override setActive(active: boolean): void {
    if (active) this.read();
  }

  protected override layOut(area: Rect): void {
    const cols = Math.max(this.card.buttons.labels.length > 3 ? 42 : 38, Math.floor(area.cols * 0.45));
    this.card.place({ ...area, col: area.cols - cols, cols });
  }

  /** What the player made of the same game before the code came: their daily game, or the round that it answers. */
  private ownOutcome(): Finish | undefined {
    const { host, replay } = this;
    const { player, played } = host.gameData;
    const daily = sharedDaily(host, replay);
    if (daily && !replay.isPractice) return played.day(replay.info.id, daily)?.result;
    const sent = replay.answers === undefined ? undefined : knownRound(resultsContext(host), replay.answers);
    return sent && isSameRival(sent.by, player) ? sent : undefined;
  }

  private read(): void {
    const { host, replay } = this;
    const { gameData } = host;
    const sender = noteOpened(resultsContext(host), replay);
    const isOwn = isSameRival(sender, gameData.player);
    this.senderName = isOwn ? 'You' : rivalName(gameData, sender);
    this.isBegun = savedChallenge(host, replay) !== undefined;
    if (isOwn) return void (this.lines = ['This is your own round.']);
    const { rivals, player } = gameData;
    const hasTally = rivals.results(player, sender).length > 0;
    this.news = hasTally ? [`Your tally: ${tallyText(rivals.tally(player, sender))}`] : [];
    const own = this.ownOutcome();
    if (own) {
      const { title, reason } = verdict(replay, this.senderName, own);
      const made =
        own.score === undefined ? 'no score' : markedScore(replay.info, { ...own, score: own.score });
      this.lines = [`You made ${made}`, title, ...reason];
    } else if (rivals.result(replay.id, player, sender))
      this.lines = ['You have taken this challenge.', 'More tries are practice.'];
    else if (this.isBegun) this.lines = ['Your try is saved.', 'If you watch first, you get a *'];
    else
      this.lines = [
        ownDailyToPlay(host, replay) ? 'This will be your daily game.' : 'Play the same game, or watch.',
        'If you watch first, you get a *',
      ];
  }
}

export const invitationTo = (replay: Replay): OpenableCode => {
  const { info, outcome } = replay;
  const score =
    outcome.score === undefined ? '' : `: ${markedScore(info, { ...outcome, score: outcome.score })}`;
  return {
    info,
    label: (gameData) =>
      `${rivalName(gameData, senderOf({ info, gameData }, replay))} played ${info.title}${score}`,
    remember: (gameData, at) => void noteOpened({ info, gameData, at }, replay),
    open: (host) => host.stage.push(new InvitationScene(host, replay)),
  };
};
