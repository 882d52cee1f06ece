import type { Rgb } from '../../graphics/colour.js';
import { CONFETTI_MS, drawConfetti } from '../../graphics/particles.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import type { Ending, View } from '../round.js';
import type { Pair, Seat } from '../rules/contest.js';
import { drawFaceOff } from './contestants.js';
import type { Contestant } from './versus.js';

interface WinnerCardParts {
  players: Pair<Contestant>;
  /** Of the score. */
  colour: Rgb;
  /** These two are asked once the contest is over, and its result is in the tally. */
  winner(): Seat | undefined;
  standing(): string;
}

function winnerCard({ score = 'VS', lines, footnote }: Ending, parts: WinnerCardParts): Ending {
  const { players, colour } = parts;
  const winner = parts.winner();
  return {
    title: winner === undefined ? 'A tie!' : `${players[winner].name} wins!`,
    score,
    lines,
    emblem: (canvas, area) => drawFaceOff(canvas, area, { players, score, winner, colour }),
    isEmblemLarge: true,
    footnote: [parts.standing(), footnote].filter(Boolean).join(' · '),
    again: 'Rematch',
  };
}

/** A game's view of a contest, ending on the winner's name and picture, with confetti in their colour. */
export function withWinnerCard(view: View, { clock, sound }: Stage, parts: WinnerCardParts): View {
  let end: { at: number; card: Ending } | undefined;
  const sinceEnd = (): number => (end ? clock.elapsed() - end.at : Infinity);
  return {
    hidesWhenPaused: view.hidesWhenPaused,
    isPixelArt: view.isPixelArt,
    advance: () => view.advance?.(),
    show: (happened) => view.show(happened),
    pauseCommands: () => view.pauseCommands?.() ?? [],
    close: () => view.close?.(),
    draw(canvas) {
      view.draw(canvas);
      const winner = end && parts.winner();
      if (winner !== undefined) drawConfetti(canvas, sinceEnd(), [parts.players[winner].colour, THEME.ink]);
    },
    nextFrameIn: () => (sinceEnd() < CONFETTI_MS ? 0 : view.nextFrameIn()),
    ending() {
      const own = end ? undefined : view.ending();
      if (own) {
        end = { at: clock.elapsed(), card: winnerCard(own, parts) };
        sound.play('fanfare');
      }
      return end?.card;
    },
  };
}
