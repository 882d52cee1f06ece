import { Failure, UsageFailure } from '../../core/failure.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { orderOrJoin } from '../../study/timer/rules/actions.js';
import { replacementText } from '../../study/timer/rules/announcement.js';
import { isUnderWay } from '../../study/timer/rules/timer.js';
import { insideTmux, tmux as runTmux } from '../../study/tmux/client.js';
import { configLines } from '../../study/tmux/config.js';
import { screenFlags } from '../../study/tmux/own-command.js';
import { openPopup, type PopupName } from '../../study/tmux/popups.js';
import { openSession } from '../../study/tmux/session.js';
import { bringPane } from '../../study/tmux/study-pane.js';
import { pushUndoIfPhaseEnded } from '../../study/undo/ended-phases.js';
import type { GraphicsSetting } from '../../terminal/graphics/choice.js';
import type { Context } from '../context.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

interface Options extends ScreenOptions {
  below?: boolean;
  size?: string;
  config?: boolean;
  toggle?: boolean;
  popup?: PopupName;
}

function sizeArgument(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new UsageFailure(`--size takes a number of cells, such as 40, and not "${text}".`);
}

export async function tmux(context: Context, duration: string | undefined, options: Options): Promise<void> {
  const { output, storage } = context;
  if (options.config) return output.lines(...configLines(storage));
  const orderMs = duration === undefined ? undefined : durationArgument(duration);
  const wish = {
    args: screenFlags(options),
    below: options.below ?? false,
    size: sizeArgument(options.size),
  };
  await runTmux('-V');
  const isInside = insideTmux();
  if (options.popup && !isInside) throw new Failure('A popup opens only inside tmux.');
  if (!isInside && !(process.stdin.isTTY && output.stdout.isTTY)) {
    throw new Failure('Starting a tmux session needs a terminal.');
  }
  const { timer } = openStudyData(context);
  // The focus is started here and not by the pane, since the pane may be open already.
  const change = orderMs === undefined ? undefined : timer.act(orderOrJoin(orderMs));
  if (change) pushUndoIfPhaseEnded(storage, change);
  const replacement = change && replacementText(change);
  if (replacement) output.lines(replacement);
  if (options.popup)
    await openPopup(
      storage,
      options.popup,
      wish.args,
      options.graphics ?? (storage.settings.read().graphics as GraphicsSetting),
    );
  else if (!isInside)
    context.exitStatus = await openSession(storage, wish, isUnderWay(timer.read().current), replacement);
  else if (!(await bringPane(storage, wish, options.toggle ?? false)) && !options.toggle) {
    output.lines('The study pane is already open, in this window.');
  }
}
