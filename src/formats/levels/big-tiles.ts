// Tiles that are drawn beyond their own cell. A tall tree may block only its foot, and a boulder
// all that it covers, so only collision shapes or the caller can say which.
import { type Point, WALL } from '../../queries/index.js';
import type { Doubt } from '../doubts.js';
import { type CellBudget, valuesIn } from './cells.js';
import { listed } from './names.js';
import type { Plan } from './plan.js';
import type { Request } from './request.js';
import type { Footprint, Layer, LayerValue } from './types.js';
import { showHeld } from './values.js';

const OWN_CELL = [{ x: 0, y: 0 }];
const KINDS_OF_FLIP = 16;

/** The cells, from its own, that each tile of a layer counts in. Undefined if all keep to their own. */
export function reachIn(
  request: Request,
  plan: Plan,
  layer: Layer,
  budget: CellBudget,
): ((value: number, flips: number) => Point[]) | undefined {
  if (!valuesIn([layer]).some((held) => reachOf(request, plan, held))) return undefined;
  const known = new Map<number, Point[]>();
  return (value, flips) => {
    const key = value * KINDS_OF_FLIP + flips;
    let cells = known.get(key);
    if (!cells) {
      const found = reachOf(request, plan, { layer, value })?.(flips) ?? [];
      known.set(key, (cells = found.length > 0 ? found : OWN_CELL));
    }
    budget.spendCells(cells.length);
    return cells;
  };
}

function reachOf({ options }: Request, plan: Plan, held: LayerValue): Footprint['picture'] {
  const { shapes, picture } = footprintOf(held) ?? {};
  if (shapes && plan.get(held)?.cost === WALL) return shapes;
  return options.wholeTiles ? picture : undefined;
}

export function bigTileNotes(request: Request, plan: Plan): { notes: string[]; doubts: Doubt[] } {
  const big = valuesIn([...plan.effects.keys()]).filter(
    (held) => footprintOf(held) && (plan.get(held)?.cost ?? 1) !== plan.emptyCost,
  );
  const spread = big.filter((held) => reachOf(request, plan, held));
  const kept = big.filter((held) => !reachOf(request, plan, held));
  const show = (values: LayerValue[]): string => listed(values.map(showHeld), 4);
  const notes =
    spread.length > 0 ? [`large or offset tiles (${show(spread)}) cover other cells`] : [];
  if (kept.length === 0) return { notes, doubts: [] };
  const doubt: Doubt = {
    kind: 'big-tiles',
    facts: { tiles: [...new Set(kept.map(({ value }) => value))] },
    message: `large or offset tiles (${show(kept)}) count only in their own cell`,
    choices: kept.some((held) => footprintOf(held)?.picture)
      ? [{ label: 'a tile counts wherever it is drawn', options: { wholeTiles: true } }]
      : [],
  };
  return { notes, doubts: [doubt] };
}

function footprintOf({ layer, value }: LayerValue): Footprint | undefined {
  return layer.meanings.get(value)?.footprint;
}
