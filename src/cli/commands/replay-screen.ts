import { invitationTo } from '../../arcade/replay/invitation-scene.js';
import type { Replay } from '../../arcade/replay/round-code.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { playGame } from './game.js';

export const showInvitation = (context: Context, replay: Replay, options: ScreenOptions): Promise<void> =>
  playGame(context, replay.info, {
    ...options,
    insteadOfTitle: invitationTo(replay).open,
  });
