import type { Settings } from '../../storage/settings-table.js';
import { STOPWATCH_DRINK } from '../cafe/drinks.js';
import type { UsualOrderStore } from '../cafe/usual.js';
import { MINUTE_MS, type TimerConfig } from './rules/timer.js';

const ms = (minutes: number): number => Math.round(minutes * MINUTE_MS);

export function timerConfigOf(
  settings: Settings,
  usual: UsualOrderStore,
  openTask: TimerConfig['openTask'],
): TimerConfig {
  const { breakMinutes, longBreakMinutes, autoStartBreaks, autoStartFocus } = settings;
  return {
    lengthMs: {
      focus: usual.lengthMs(),
      break: ms(breakMinutes) || undefined,
      'long-break': ms(longBreakMinutes) || undefined,
    },
    isUsuallyOpen: usual.read()?.drink === STOPWATCH_DRINK.id,
    autoStartBreaks,
    autoStartFocus,
    cycleLength: Math.round(settings.focusesPerCycle),
    overtime: settings.overtime,
    openTask,
  };
}
