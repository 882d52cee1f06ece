import type { Settings } from '../../storage/settings-table.js';
import type { UsualOrder } from '../cafe/usual.js';
import { MINUTE_MS, type TimerConfig } from './rules/timer.js';

const ms = (minutes: number): number => Math.round(minutes * MINUTE_MS);

export function timerConfigOf(
  settings: Settings,
  usual: UsualOrder,
  openTask: TimerConfig['openTask'],
): TimerConfig {
  const { focusMinutes, breakMinutes, longBreakMinutes, autoStartBreaks, autoStartFocus } = settings;
  return {
    lengthMs: {
      focus: usual.read()?.lengthMs ?? ms(focusMinutes),
      break: ms(breakMinutes),
      'long-break': ms(longBreakMinutes),
    },
    autoStartBreaks,
    autoStartFocus,
    cycleLength: Math.round(settings.focusesPerCycle),
    overtime: settings.overtime,
    openTask,
  };
}
