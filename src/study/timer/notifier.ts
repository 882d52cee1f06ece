import { findProgram } from '../../audio/find-program.js';
import { POWERSHELL_FLAGS, powershellText } from '../../audio/players.js';

const APPLE_SCRIPT = [
  'on run argv',
  'display notification (item 2 of argv) with title (item 1 of argv)',
  'end run',
];

/** Windows shows a toast only from an app that it knows, so ours goes under PowerShell's name. */
const POWERSHELL_APP = String.raw`{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe`;

function toastScript(title: string, body: string): string {
  return [
    '$toasts = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]',
    "$xml = $toasts::GetTemplateContent('ToastText02')",
    ...[title, body].map(
      (text, line) => `$xml.GetElementsByTagName('text').Item(${line}).InnerText = ${powershellText(text)}`,
    ),
    `$toasts::CreateToastNotifier('${POWERSHELL_APP}').Show([Windows.UI.Notifications.ToastNotification]::new($xml))`,
  ].join('; ');
}

export const NOTIFIER_ARGS: Record<string, (title: string, body: string) => string[]> = {
  'notify-send': (title, body) => ['--app-name=teabreak', title, body],
  'terminal-notifier': (title, body) => ['-title', title, '-message', body],
  osascript: (title, body) => [...APPLE_SCRIPT.flatMap((line) => ['-e', line]), title, body],
  powershell: (title, body) => [...POWERSHELL_FLAGS, toastScript(title, body)],
};

/** The program that shows desktop notifications here, if there is one. */
export function findNotifier(): string | undefined {
  return findProgram(Object.keys(NOTIFIER_ARGS));
}
