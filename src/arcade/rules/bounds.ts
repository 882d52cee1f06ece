import * as v from 'valibot';

/** Stored numbers are bounded, so that no file can make the rules or a view count for ever. */
export const numberFrom = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const wholeNumber = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(numberFrom(min, max), v.integer());

export const Count = wholeNumber(0, 2 ** 32);
/** A time within a round, in ticks. */
export const Time = numberFrom(0, 2 ** 40);
