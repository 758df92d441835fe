import { WALL } from '../../queries/index.js';
import { quote } from '../wording.js';
import { valuesIn } from './cells.js';
import type { Costed } from './costs.js';
import { listLayers, listed } from './names.js';
import { isPartlyFilled } from './offers.js';
import { planPlainWalls } from './plain-walls.js';
import type { Plan } from './plan.js';
import { tilesWith } from './properties.js';
import type { Request } from './request.js';
import { meansEmpty, pickValues, showHeld } from './values.js';

/** Adds walls to a plan that has its costs. */
export function planWalls(request: Request, plan: Plan, costed: Costed): void {
  const { wall = [], floor = [], wallProperty, layers = [] } = request.options;
  if (wall.length > 0 || floor.length > 0 || wallProperty !== undefined) {
    planChosenWalls(request, plan);
  } else if (layers.length > 0 && !costed.isByValue) {
    const wallLayers = request.layers.filter((layer) => !costed.layers.includes(layer));
    for (const layer of wallLayers) plan.include(layer);
    plan.set(plan.unnamed(valuesIn(wallLayers)), { cost: WALL });
    if (wallLayers.length > 0) plan.notes.push(`the cells of ${listLayers(wallLayers)} are walls`);
  } else if (!plan.hasCost((cost) => cost === WALL)) {
    const free = request.layers.filter((layer) => !costed.layers.includes(layer));
    planPlainWalls({ ...request, layers: free }, plan);
  }
}

function planChosenWalls(request: Request, plan: Plan): void {
  const { source, options, layers } = request;
  const { wall = [], floor = [], wallProperty } = options;
  const floors = pickValues(request, 'floor', floor);
  const walls = pickValues(request, 'wall', wall);
  for (const held of floors) {
    plan.set([held], { cost: plan.get(held)?.cost ?? 1, isNamed: true, opens: true });
  }
  if (floors.length > 0) plan.notes.push(`floor is ${listed(floors.map(showHeld))}`);

  const clash = walls.find((held) => plan.get(held)?.isNamed);
  if (clash || (wall.some(meansEmpty) && (floor.some(meansEmpty) || plan.emptyCost !== 1))) {
    throw source.error(`${clash ? showHeld(clash) : 0} is given as a wall and as something else`);
  }
  plan.set(walls, { cost: WALL });
  if (walls.length > 0) plan.notes.push(`walls are ${listed(walls.map(showHeld))}`);
  if (wall.some(meansEmpty)) {
    plan.emptyCost = WALL;
    plan.notes.push('empty cells are walls');
  }

  if (wallProperty !== undefined) {
    plan.set(plan.unnamed(tilesWith(request, wallProperty)), { cost: WALL });
    plan.notes.push(`tiles with property ${quote(wallProperty)} are walls`);
  } else if (floor.length > 0 && walls.length === 0) {
    const others = valuesIn(layers).filter((held) => !plan.get(held));
    plan.set(others, { cost: WALL });
    plan.notes.push('every other value is a wall');
    checkEmptyCells(request, plan);
  }
}

/** Whoever names every tile as floor probably means the cells around them to be walls. */
function checkEmptyCells({ source, options, layers }: Request, plan: Plan): void {
  const { floor = [] } = options;
  if (floor.some(meansEmpty) || plan.hasCost((cost) => cost !== 1)) return;
  if (!layers.filter(({ counts }) => counts.size > 0).every(isPartlyFilled)) return;
  throw source.ask({
    kind: 'empty-cells',
    facts: { floor: [...floor] },
    message: 'every value is floor, so it is unclear what empty cells are',
    choices: [
      { label: 'empty cells are walls', options: { wall: [0] } },
      { label: 'empty cells are floor', options: { floor: [...floor, 0] } },
    ],
  });
}
