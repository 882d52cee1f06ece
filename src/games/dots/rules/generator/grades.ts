/** What makes a level easy or hard. */
export interface Grade {
  /** How many of weights, ice and fire it has. A fifth colour takes the place of one. */
  obstacles: number;
  /** How many colours are goals. */
  colourGoals: number;
  /** The numbers of colours that may be dealt. */
  colours: readonly number[];
  iceLayers: number;
  /** The goals other than loops are about what the search does in this many moves. */
  length: number;
  /**
   * The loops asked for on a board of usual room. They are what makes a level hard. More ice or weights would
   * mostly add luck, which the limit has to allow for, whereas loops come steadily to whoever sets them up.
   */
  loops: number;
  /** The limit is at least this many times the moves that the search needs on average. */
  margin: number;
  /** The limit is raised until the greedy player wins this share of its deals. */
  greedyShare: number;
}

// prettier-ignore
export const GRADES: readonly Grade[] = [
  { obstacles: 1, colourGoals: 1, colours: [4],       iceLayers: 1, length: 10, loops: 0,  margin: 2.8, greedyShare: 0.9 },
  { obstacles: 1, colourGoals: 2, colours: [4],       iceLayers: 2, length: 12, loops: 0,  margin: 2.2, greedyShare: 0.8 },
  { obstacles: 2, colourGoals: 1, colours: [4],       iceLayers: 2, length: 13, loops: 0,  margin: 1.9, greedyShare: 0.6 },
  { obstacles: 1, colourGoals: 1, colours: [4],       iceLayers: 3, length: 12, loops: 4,  margin: 1.7, greedyShare: 0 },
  { obstacles: 2, colourGoals: 1, colours: [4],       iceLayers: 2, length: 12, loops: 9,  margin: 1.5, greedyShare: 0 },
  { obstacles: 2, colourGoals: 1, colours: [4, 4, 5], iceLayers: 3, length: 12, loops: 15, margin: 1.4, greedyShare: 0 },
];

/** The grade of a level's nth draft, from 0. Drafts get shorter, then easier, and at last have only three colours. */
export function gradeOfDraft(place: number, draft: number): Grade {
  const easier = place - Math.floor(draft / 3);
  const grade = GRADES[Math.max(0, easier)];
  const less = draft % 3;
  return {
    ...grade,
    length: grade.length - 2 * less,
    loops: Math.max(0, grade.loops - less),
    iceLayers: Math.max(1, grade.iceLayers - less),
    colours: easier < -1 ? [3] : grade.colours.slice(0, less > 0 ? 1 : undefined),
  };
}
