import chalk, { Chalk, type ChalkInstance } from 'chalk';

/** Colour for command output. chalk itself does not look at NO_COLOR. */
export const paint: ChalkInstance = process.env.NO_COLOR ? new Chalk({ level: 0 }) : chalk;
