import { UsageFailure } from '../../core/failure.js';
import { readDuration } from './rules/duration.js';

/** A duration from the command line, in milliseconds. */
export function durationArgument(text: string): number {
  const reading = readDuration(text);
  if ('problem' in reading) throw new UsageFailure(reading.problem);
  return reading.ms;
}
