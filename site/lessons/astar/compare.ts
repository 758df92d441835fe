// Sums with fractions in them depend, in their last digits, on the order of adding.
const ROUNDING = 1e-9;

export function isBelow(a: number, b: number): boolean {
  return a < b - ROUNDING;
}

export function isLevel(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= ROUNDING;
}

export function difference(a: number, b: number): number {
  return isLevel(a, b) ? 0 : a - b;
}

/** The cells whose h, once scaled, is above the true cost from there to the goal. */
export function overestimated(
  h: readonly number[],
  toGoal: readonly number[],
  scale = 1,
): number[] {
  return [...toGoal.keys()].filter((cell) => isBelow(toGoal[cell], scale * h[cell]));
}

/** The cells that a search closed with a g above their true distance. */
export function closedTooSoon(
  { settled, numbers }: { settled: readonly number[]; numbers: readonly number[] },
  fromStart: readonly number[],
): number[] {
  return settled.filter((cell) => isBelow(fromStart[cell], numbers[cell]));
}
