/** Makes `act(state, action, time)` of a game's rules, which returns all that happened. */
export const actingAt =
  (rules) =>
  (state, action, time = 0) => [...rules.advance(state, time), ...(rules.act(state, action) ?? [])];
