import { WALL } from '../../queries/index.js';
import { quote } from '../wording.js';
import { isNamedWall, namesOf, valuesIn } from './cells.js';
import { lastPart, listLayers, listed, meansOpen, meansWall, suggestsFloor } from './names.js';
import type { Plan, Sign } from './plan.js';
import { isBoolean, isFalse, isTrue, propertiesIn } from './properties.js';
import type { Request } from './request.js';
import type { Layer, LayerValue } from './types.js';
import { unclearWalls } from './unclear-walls.js';
import { requireMeanings, showHeld } from './values.js';

/** Finds the walls when no option says where they are. */
export function planPlainWalls(request: Request, plan: Plan): void {
  const { cost = {}, costProperty } = request.options;
  const hasCosts = Object.keys(cost).length > 0 || costProperty !== undefined;
  const named = [...layerSigns(request, plan), ...propertySigns(request, plan)];
  const signs = named.length > 0 ? named : intGridSigns(request, plan, hasCosts);
  const sign = signs.at(0);
  if (!sign) {
    // Most tiles are scenery, but every IntGrid value is there for a reason.
    const isSettled =
      request.level.format === 'tiled' || plan.unnamed(valuesIn(request.layers)).length === 0;
    if (hasCosts && isSettled) return;
    throw unclearWalls(request, plan, hasCosts);
  }
  const holdsFloor =
    sign.layer &&
    sign.walls.some((held) => !isNamedWall(held) && namesOf(held).some(suggestsFloor));
  const isDoubtful = holdsFloor && request.level.format === 'ldtk';
  if (isDoubtful || signs.some((other) => !agree(sign, other)))
    throw unclearWalls(request, plan, hasCosts);
  if (sign.layer) plan.include(sign.layer);
  else requireMeanings(request);
  plan.set(sign.walls, { cost: WALL });
  plan.sign = sign;
  plan.notes.push(sign.note);
}

function layerSigns({ layers }: Request, plan: Plan): Sign[] {
  const named = layers.filter(({ name }) => meansWall(lastPart(name)));
  const filled = named.filter(({ counts }) => counts.size > 0);
  return (filled.length > 0 ? filled : named).map((layer) =>
    wholeLayer(layer, plan, 'going by its name'),
  );
}

function propertySigns({ layers }: Request, plan: Plan): Sign[] {
  return [...propertiesIn(layers)].flatMap(([name, settings]) => {
    if (!(meansWall(name) || meansOpen(name)) || !settings.every(isBoolean)) return [];
    const walls = plan.unnamed(settings.filter(meansWall(name) ? isTrue : isFalse));
    const property = meansWall(name) ? name : `${name}=false`;
    const note = `tiles with property ${quote(property)} are walls, going by its name`;
    return walls.length > 0 ? [{ walls, property, note }] : [];
  });
}

function intGridSigns({ level, layers }: Request, plan: Plan, hasCosts: boolean): Sign[] {
  const filled = layers.length === 1 ? layers : layers.filter(({ counts }) => counts.size > 0);
  if (level.format !== 'ldtk' || filled.length !== 1) return [];
  const values = plan.unnamed(valuesIn(filled));
  const walls = values.filter(isNamedWall);
  if (walls.length === 0) {
    return hasCosts ? [] : [wholeLayer(filled[0], plan, 'as no other IntGrid layer has any')];
  }
  const others = values.filter((held) => !walls.includes(held));
  const floor = others.length > 0 ? `; floor is ${listed(others.map(showHeld))}` : '';
  const where = `${listed(walls.map(showHeld))} of ${listLayers(filled)}`;
  return [{ walls, note: `walls are ${where}, going by the name${floor}` }];
}

function wholeLayer(layer: Layer, plan: Plan, why: string): Sign {
  const walls = plan.unnamed(valuesIn([layer]));
  return { walls, layer, note: `the cells of ${listLayers([layer])} are walls, ${why}` };
}

function agree(first: Sign, second: Sign): boolean {
  const sameAt = ({ layer, value }: LayerValue, index: number): boolean =>
    layer === second.walls[index].layer && value === second.walls[index].value;
  return first.walls.length === second.walls.length && first.walls.every(sameAt);
}
