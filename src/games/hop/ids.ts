/** The mode of daily and seeded levels. Every other level is a mode of its own. */
export const GENERATED = 'generated';
