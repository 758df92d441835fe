/** A rectangle of cells, with all four of these rows and columns in it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxAt(x: number, y: number): Box {
  return { left: x, top: y, right: x, bottom: y };
}

export function enclose(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left + 1) * (bottom - top + 1);
}
