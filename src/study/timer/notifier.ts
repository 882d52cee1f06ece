import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../audio/find-program.js';
import { POWERSHELL_FLAGS, powershellText } from '../../audio/players.js';

/** PowerShell can take seconds to start. A notifier that is still there after this has hung. */
const TIMEOUT_MS = 15_000;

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

const NOTIFIER_ARGS: Record<string, (title: string, body: string) => string[]> = {
  'notify-send': (title, body) => ['--app-name=teabreak', title, body],
  'terminal-notifier': (title, body) => ['-title', title, '-message', body],
  osascript: (title, body) => [...APPLE_SCRIPT.flatMap((line) => ['-e', line]), title, body],
  powershell: (title, body) => [...POWERSHELL_FLAGS, toastScript(title, body)],
};

export function installedNotifiers(): string[] {
  return Object.keys(NOTIFIER_ARGS).filter((name) => findProgram([name]));
}

/** Tries each notifier until one shows the message, and gives its name. Many fail where there is no desktop. */
export async function notifyDesktop(
  title: string,
  body: string,
  timeoutMs = TIMEOUT_MS,
): Promise<string | undefined> {
  for (const name of installedNotifiers()) {
    const child = spawn(name, NOTIFIER_ARGS[name](title, body), {
      // It outlives a pane that closes at this moment, but on Windows a detached PowerShell does nothing.
      detached: process.platform !== 'win32',
      stdio: 'ignore',
      timeout: timeoutMs,
      killSignal: 'SIGKILL',
      windowsHide: true,
    });
    const [status] = await once(child, 'exit').catch(() => []);
    if (status === 0) return name;
  }
  return undefined;
}
