import { showNumber } from '../app/wording.js';
import type { SearchState } from '../model/search-state.js';
import { beside } from '../model/seams.js';
import { BLOCKED, FLOOR, NO_CELL, type World, cellOf, pointOf } from '../model/world.js';
import type { Ground } from './ground.js';
import { drawBadges, drawBarriers, drawMarkers, drawUnits } from './overlays.js';
import { heatLevel } from './heat.js';
import type { Pen } from './pen.js';
import { drawClimbs, drawRoutes, drawSmoothed } from './routes.js';
import { type Scene, routeOf } from './scene.js';
import { drawFloorNames, drawSeams } from './shape-marks.js';

/** Past these counts of cells on the screen, details would be slow and too small to read. */
const MOST_DETAILED_CELLS = 9000;
const MOST_NUMBERED_CELLS = 4500;
const SMALLEST_DETAILED_CELL = 7;
const SMALLEST_CELL_FOR_DECIMALS = 22;

export function drawScene(pen: Pen, scene: Scene, ground: Ground): void {
  const { context, view } = pen;
  const { world, frame } = scene;
  const visibleCount = view.patches.reduce(
    (sum, [first, last]) => sum + (last.x - first.x + 1) * (last.y - first.y + 1),
    0,
  );
  const isDetailed = view.scale >= SMALLEST_DETAILED_CELL && visibleCount <= MOST_DETAILED_CELLS;
  const cells = isDetailed ? [...pen.visibleCells()] : [];
  ground.update(scene, pen.palette);
  if (isDetailed && world.hex) ground.drawOutlines(pen, cells);
  else ground.drawRectangles(pen);

  const seen = cells.filter(
    (cell) => world.costs[cell] !== BLOCKED && frame && frame.stateOf(cell) !== 'unseen',
  );
  const route = routeOf(scene);
  context.beginPath();
  if (isDetailed) drawRules(pen, cells);
  drawSeams(pen);
  drawFloorNames(pen);
  drawHatching(pen, world, cells);
  for (const layer of scene.layers ?? []) layer.under?.(pen);
  if (frame) drawWaiting(pen, frame, seen);
  drawRoutes(pen, route, scene.formerRoute ?? []);
  drawBarriers(pen, world);
  if (frame && scene.showsParents) drawParents(pen, frame, seen);
  const isNumbered = !scene.hidesNumbers && isDetailed && cells.length <= MOST_NUMBERED_CELLS;
  if (frame && isNumbered) drawNumbers(pen, scene, frame, seen, route);
  if (scene.smoothed) drawSmoothed(pen, scene.smoothed, route);
  drawUnits(pen, world, scene.unitSize ?? 1);
  if (scene.showsAxes) drawAxes(pen, world);
  drawBadges(pen, scene.badges ?? [], frame && !scene.hidesFocus ? frame.focus : NO_CELL);
  for (const layer of scene.layers ?? []) layer.over?.(pen);
  drawMarkers(pen, world, (cell) => (isNumbered ? labelOf(pen, scene, cell) : null));
  drawClimbs(pen, route);
}

function drawRules(pen: Pen, cells: number[]): void {
  const { map, patches } = pen.view;
  for (const cell of map.hex ? cells : []) pen.outline(cell, 1);
  for (const [first, last] of map.hex ? [] : patches) {
    const [across, down] = [last.x - first.x + 0.5, last.y - first.y + 0.5];
    const origin = cellOf(map, first);
    for (let x = -0.5; x <= across; x++) pen.line(origin, [x, -0.5], [x, down]);
    for (let y = -0.5; y <= down; y++) pen.line(origin, [-0.5, y], [across, y]);
  }
  pen.stroke(pen.palette.rule, 0);
}

/** Dear ground is striped, so that it shows through any colour. */
function drawHatching(pen: Pen, { costs }: World, cells: number[]): void {
  for (const cell of cells.filter((cell) => costs[cell] > FLOOR)) {
    pen.line(cell, [-0.5, 0], [0, -0.5]);
    pen.line(cell, [0, 0.5], [0.5, 0]);
  }
  pen.stroke(pen.palette.hatch, 0.05);
}

/** A waiting cell has a frame, so that it differs from a settled one by more than colour. */
function drawWaiting(pen: Pen, frame: SearchState, seen: number[]): void {
  for (const cell of seen) if (frame.stateOf(cell) === 'waiting') pen.outline(cell, 0.88);
  pen.stroke(pen.palette['waiting-edge'], 0.06);
}

/** An arrowhead on the side of each cell that faces its parent, or inside if that is on another floor. */
function drawParents(pen: Pen, frame: SearchState, seen: number[]): void {
  const { map, sheet } = pen.view;
  for (const cell of seen) {
    const parent = frame.parentOf(cell);
    if (parent === NO_CELL) continue;
    const [from, to] = [pointOf(map, cell), pointOf(map, parent)];
    const rise = (to.z ?? 0) - (from.z ?? 0);
    if (rise !== 0) {
      pen.line(cell, [0.23, 0.08 * rise], [0.33, -0.08 * rise], [0.43, 0.08 * rise]);
      continue;
    }
    const step = sheet.between(from, beside(map, from, to));
    const [x, y] = [step.x, step.y].map((length) => (map.hex ? length : Math.sign(length)));
    const [wingX, wingY] = [-y, x].map((side) => (0.1 * side) / Math.hypot(x, y));
    const [baseX, baseY] = [0.42 * x, 0.42 * y];
    pen.line(
      cell,
      [baseX + wingX, baseY + wingY],
      [0.58 * x, 0.58 * y],
      [baseX - wingX, baseY - wingY],
    );
  }
  pen.fill(pen.palette.ink);
  pen.context.beginPath();
}

function drawNumbers(
  pen: Pen,
  scene: Scene,
  frame: SearchState,
  seen: number[],
  route: ArrayLike<number>,
): void {
  const { palette } = pen;
  const visibleAmong = (cells: ArrayLike<number>): Set<number> => {
    const visible = new Set(seen);
    return new Set(Array.from(cells).filter((cell) => visible.has(cell)));
  };
  const onRoute = visibleAmong(route.length > 1 ? route : []);
  const inUnion = visibleAmong(scene.union ?? []);
  for (const cell of seen) {
    const isWaiting = frame.stateOf(cell) === 'waiting';
    const isOnHeat = scene.isHeatMap && !isWaiting && !inUnion.has(cell);
    const ink = isOnHeat
      ? palette.heat.inks[heatLevel(frame.numberOf(cell), frame.highest)]
      : palette.ink;
    const colour = onRoute.has(cell) ? palette['on-route'] : ink;
    pen.write(cell, labelOf(pen, scene, cell) ?? '', colour, onRoute.has(cell) ? '600' : '400');
  }
}

function labelOf({ view }: Pen, scene: Scene, cell: number): string | null {
  const own = scene.frame?.numberOf(cell) ?? Infinity;
  if (own === Infinity) return null;
  const number = scene.numberOf?.(cell) ?? own + (scene.firstNumber ?? 0);
  const isCramped = number >= 100 || (number >= 10 && view.scale < SMALLEST_CELL_FOR_DECIMALS);
  return isCramped ? String(Math.round(number)) : showNumber(number, 1);
}

function drawAxes(pen: Pen, { width, height, costs }: World): void {
  const rule = (cell: number, index: number): void => {
    if (costs[cell] === BLOCKED)
      pen.write(cell, String(index), pen.palette['on-wall'], '400', pen.view.scale * 0.75);
  };
  for (let x = 1; x < width - 1; x++) rule(x, x);
  for (let y = 1; y < height - 1; y++) rule(y * width, y);
}
