/** The boss who has no arena. He flies through walls, and runs out of steam only at the flag. */
export const CHASER = {
  kind: 'kettle',
  character: '4',
  name: 'Captain Whistle',
  meaning: 'boss: Captain Whistle the kettle wakes when passed, and gives chase to the flag',
  width: 4,
  height: 4,
  health: 100,
  /** He wakes when the hero is this far past him, and runs out of steam this far before the flag. */
  headStart: 6,
  lastStretch: 8,
  /** When he is more than `heel` cells behind, he flies at `hurry`, which keeps him in the smallest window. */
  heel: 7,
  hurry: 13,
  windupTicks: 45,
  /** He sits still and harmless for this long on waking, and after he has caught the hero. */
  restTicks: 100,
  /** Each lasts for an equal share of the way. He closes in at `creep`, and throws a cog every `throwTicks`. */
  phases: [
    { creep: 1.3, throwTicks: Infinity },
    { creep: 1.6, throwTicks: 240 },
    { creep: 2, throwTicks: 160 },
  ],
};
