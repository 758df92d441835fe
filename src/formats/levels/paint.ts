import { WALL } from '../../queries/index.js';
import { reachIn } from './big-tiles.js';
import { CellBudget } from './cells.js';
import type { Frame } from './frame.js';
import type { Plan } from './plan.js';
import type { Request } from './request.js';

const EMPTY = 0;

/** The cost of each cell of the frame. */
export type Costs = (x: number, y: number) => number;

/** Lays the layers on one another. An upper cost replaces a lower, but only floor opens a wall. */
export function paint(request: Request, plan: Plan, frame: Frame): Costs {
  const { source, level } = request;
  const { width, height } = frame;
  // A coarse layer is small in the file, but as much work here as the finest.
  const budget = new CellBudget(source);
  for (const layer of plan.effects.keys()) {
    if (layer === frame.layer || layer.cellSize !== frame.layer.cellSize)
      budget.spend(width, height);
  }
  const spreading = new CellBudget(source);
  const costs = new Float64Array(width * height);
  for (const layer of level.layers) {
    const effects = plan.effects.get(layer);
    if (!effects) continue;
    const lay = (value: number, cell: number): void => {
      const effect = effects.get(value);
      if (!effect) costs[cell] ||= 1;
      else if (effect.opens || costs[cell] !== WALL) costs[cell] = effect.cost;
    };
    const reach = reachIn(request, plan, layer, spreading);
    if (reach) frame.spread(layer, reach, lay);
    else frame.cover(layer, lay);
  }
  return (x, y) => {
    const cost = costs[y * width + x];
    return cost === EMPTY ? plan.emptyCost : cost;
  };
}
