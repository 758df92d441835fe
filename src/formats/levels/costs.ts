import { quote } from '../wording.js';
import { valuesIn } from './cells.js';
import { listLayers, listNames, listed } from './names.js';
import type { Plan } from './plan.js';
import { tileCosts } from './properties.js';
import { type Request, findLayers } from './request.js';
import type { Layer, LayerValue } from './types.js';
import { findValues, meansEmpty, showHeld, unknownValue } from './values.js';

export interface Costed {
  /** The layers that were given a cost as a whole. */
  layers: Layer[];
  /** Whether any cost depends on what a cell holds. */
  isByValue: boolean;
}

/** The narrower rule wins: a value's cost, then its property's, then its layer's. */
export function planCosts(request: Request, plan: Plan): Costed {
  const { level, options } = request;
  const { cost: costs = {}, costProperty } = options;
  const costedLayers: Layer[] = [];
  const byValue: [LayerValue[], number][] = [];
  for (const [wanted, cost] of Object.entries(costs)) {
    const values = findValues(request, wanted);
    if (meansEmpty(wanted)) {
      plan.emptyCost = cost;
      plan.notes.push(`empty cells cost ${cost}`);
    } else if (values.length > 0) {
      byValue.push([values, cost]);
      plan.notes.push(`${listed(values.map(showHeld))} costs ${cost}`);
    } else {
      const layers = findLayers(request, wanted);
      if (layers.length === 0) {
        throw unknownValue(request, 'cost', wanted, `; the layers are ${listNames(level.layers)}`);
      }
      costedLayers.push(...layers);
      plan.set(valuesIn(layers), { cost });
      plan.notes.push(`the cells of ${listLayers(layers)} cost ${cost}`);
    }
  }
  if (costProperty !== undefined) {
    for (const tile of tileCosts(request, costProperty)) plan.set([tile], { cost: tile.cost });
    plan.notes.push(`costs come from property ${quote(costProperty)}`);
  }
  for (const [values, cost] of byValue) plan.set(values, { cost, isNamed: true });
  return { layers: costedLayers, isByValue: byValue.length > 0 || costProperty !== undefined };
}
