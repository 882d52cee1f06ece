import { installedNotifiers, notifyDesktop } from '../../study/timer/notifier.js';
import { finding, type Finding } from './finding.js';

/** osascript exits with 0 even when macOS hides what it sent. */
const OSASCRIPT_NOTE =
  'If no test notification appeared, allow Script Editor in System Settings > Notifications.';

/** Only sending a notification shows whether a notifier has a desktop to talk to. */
export async function checkNotifier(): Promise<Finding> {
  const [first] = installedNotifiers();
  if (!first) return finding('notifier', false, 'none', 'For desktop notifications, install notify-send.');
  const working = await notifyDesktop('teabreak doctor', 'Notifications work.');
  const advice = 'It could not show a notification. It needs a desktop; without one, set notifyCommand.';
  const result = finding('notifier', working !== undefined, working ?? first, advice);
  return working === 'osascript' ? { ...result, note: OSASCRIPT_NOTE } : result;
}
