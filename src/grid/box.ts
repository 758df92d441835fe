/** A rectangle of cells on one floor, with all four of these rows and columns in it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function areaOf(boxes: readonly Box[]): number {
  let area = 0;
  for (const { left, top, right, bottom } of boxes) area += (right - left + 1) * (bottom - top + 1);
  return area;
}
