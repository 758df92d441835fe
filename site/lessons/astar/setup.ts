// The ways in which the lesson runs A*.
export const MOVE_COUNTS = [4, 8] as const;
export type Moves = (typeof MOVE_COUNTS)[number];

/** Which g goes first among cells of equal f. */
export const TIE_RULES = ['highest', 'lowest'] as const;
export type TieRule = (typeof TIE_RULES)[number];

const STOPS_PER_UNIT = 20;
export const SCALE_STEP = 1 / STOPS_PER_UNIT;
export const TOP_SCALE = 4;
/** Dividing gives the very number that the slider's text reads as, and multiplying would not. */
export const SCALES = Array.from(
  { length: TOP_SCALE * STOPS_PER_UNIT + 1 },
  (_, index) => index / STOPS_PER_UNIT,
);

export interface Setup {
  moves: Moves;
  scale: number;
  ties: TieRule;
  isGreedy: boolean;
  relaxes: boolean;
}

/** A* with no switch touched. */
export const PLAIN: Setup = { moves: 4, scale: 1, ties: 'highest', isGreedy: false, relaxes: true };
