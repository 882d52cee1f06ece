import type { Stage } from '../ui/stage.js';

export const TRIAL_LABEL = 'Try sharper pictures';

/** Few runs open the trial, so the menu does not wait for its code. */
export function openTrial(stage: Stage): void {
  stage.whenLoaded(import('./trial-scene.js'), ({ TrialScene }) => stage.push(new TrialScene(stage)));
}
