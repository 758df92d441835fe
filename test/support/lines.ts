// Straight lines between the centres of cells, by plain geometry.
import { cellsCrossed, isOpen, stepCost } from './oracle.js';

/** Cell by cell along the line, where a pass through a corner may brush one wall. */
export function isClear(world, from, to) {
  const gapOf = ({ x, y }) => Math.abs(x - from.x) + Math.abs(y - from.y);
  const cells = cellsCrossed(world, from, to).sort((a, b) => gapOf(a) - gapOf(b));
  const brushing = { ...world, moves: 8, cutCorners: 'one' };
  return (
    isOpen(world, from) &&
    cells.slice(1).every((cell, index) => stepCost(brushing, cells[index], cell) < Infinity)
  );
}

export function lengthOf(points) {
  return points
    .slice(1)
    .reduce(
      (sum, { x, y }, index) => sum + Math.hypot(x - points[index].x, y - points[index].y),
      0,
    );
}

/**
 * The least distance from a line to a box `{ x, y, halfWidth, halfHeight }` around the point (x, y).
 * A box with no width or no height is a thin wall.
 */
export function gapToBox(from, to, box) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const gapAt = (share) =>
    Math.hypot(
      Math.max(Math.abs(from.x + share * dx - box.x) - box.halfWidth, 0),
      Math.max(Math.abs(from.y + share * dy - box.y) - box.halfHeight, 0),
    );
  // The nearest point is an end of the line, the foot of a corner, or where the line meets a side.
  const shares = [0, 1];
  for (const x of [box.x - box.halfWidth - from.x, box.x + box.halfWidth - from.x]) {
    for (const y of [box.y - box.halfHeight - from.y, box.y + box.halfHeight - from.y])
      shares.push((x * dx + y * dy) / (dx * dx + dy * dy), x / dx, y / dy);
  }
  return Math.min(...shares.filter((share) => share >= 0 && share <= 1).map(gapAt));
}
