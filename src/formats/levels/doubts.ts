// Whatever might make the grid differ from what its author expects.
import { WALL } from '../../queries/index.js';
import type { Doubt } from '../doubts.js';
import { FormatError } from '../format-error.js';
import { quote } from '../wording.js';
import { isNamedWall, nameOf, valuesIn } from './cells.js';
import { problemOf } from './external.js';
import type { Frame } from './frame.js';
import { listLayers, listed, unique } from './names.js';
import type { Costs } from './paint.js';
import type { Plan } from './plan.js';
import { saysWall } from './properties.js';
import type { Request } from './request.js';
import type { LayerValue } from './types.js';
import { firstUnknown } from './values.js';

export function remarksOn(request: Request, plan: Plan, frame: Frame): string[] {
  const { source, level } = request;
  const read = [...plan.effects.keys()];
  const hidden = read.filter((layer) => layer.hidden);
  const moved = read.filter((layer) => !frame.fits(layer));
  const missing = [
    firstUnknown(request),
    level.things.map(({ place }) => place).find((place) => place instanceof FormatError),
  ];
  return [
    !plan.hasCost((cost) => cost === WALL) && 'there are no walls',
    hidden.length > 0 && `read hidden ${listLayers(hidden)}`,
    moved.length > 0 && `fitted ${listLayers(moved)} to the cells of ${listLayers([frame.layer])}`,
    ...missing.map((error) => error && problemOf(source, error)),
  ].filter((note) => typeof note === 'string');
}

/** The values of every layer that are not walls, and lie on at least one open cell. */
export function openValues(
  { level }: Request,
  plan: Plan,
  frame: Frame,
  costs: Costs,
): LayerValue[] {
  const { width } = frame;
  return level.layers.flatMap((layer) => {
    const values = new Set<number>();
    frame.cover(layer, (value, cell) => {
      if (costs(cell % width, Math.floor(cell / width)) !== WALL) values.add(value);
    });
    return [...values]
      .map((value) => ({ layer, value }))
      .filter((held) => plan.get(held)?.cost !== WALL);
  });
}

/** A layer of walls often holds water or a door too, which some units cross. */
export function takenAsWalls({ options }: Request, { sign }: Plan): Doubt[] {
  if (!sign?.layer) return [];
  const { layer } = sign;
  const isDoubtful = (held: LayerValue): boolean =>
    !isNamedWall(held) &&
    ![...(layer.meanings.get(held.value)?.properties ?? [])].some(([name, text]) =>
      saysWall(name, text),
    );
  const names = unique(sign.walls.filter(isDoubtful).flatMap((held) => nameOf(held) ?? []));
  // A layer of one kind of thing is that thing's walls, whatever it is called.
  if (names.length === 0 || unique(valuesIn([layer]).map(nameOf)).length === 1) return [];
  const hasCosts = options.cost !== undefined || options.costProperty !== undefined;
  const choices = names.map((name) => ({
    label: `${quote(name)} is floor`,
    // With a cost, the value is spared and the layer is still found by its name.
    options: hasCosts
      ? { cost: { ...options.cost, [name]: 1 } }
      : { layers: [layer.name], floor: [name] },
  }));
  const message = `${listed(names.map(quote))} ${names.length > 1 ? 'were' : 'was'} taken as wall`;
  return [{ kind: 'taken-as-wall', facts: { names }, message, choices }];
}

/** An infinite map goes on beyond its tiles, which matters if a route can reach their edge. */
export function cutEdge({ level }: Request, plan: Plan, frame: Frame, costs: Costs): Doubt[] {
  if (!level.isInfinite || plan.emptyCost === WALL) return [];
  const { width, height } = frame;
  const isOpen = (x: number, y: number): boolean => costs(x, y) !== WALL;
  let reachesEdge = false;
  for (let x = 0; x < width; x++) reachesEdge ||= isOpen(x, 0) || isOpen(x, height - 1);
  for (let y = 0; y < height; y++) reachesEdge ||= isOpen(0, y) || isOpen(width - 1, y);
  if (!reachesEdge) return [];
  const message = `the map was cut to the ${width}×${height} cells around its tiles, so no route goes round the outside`;
  return [{ kind: 'cut-to-tiles', facts: { width, height }, message, choices: [] }];
}
