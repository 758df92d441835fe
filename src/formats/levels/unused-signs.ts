// A file may mark walls in several ways. Those that were not followed are named, never guessed at.
import { WALL } from '../../queries/index.js';
import type { Doubt, DoubtFacts, ReadingChoice } from '../doubts.js';
import type { CellValue, ReadMapOptions } from '../options.js';
import { counted, quote } from '../wording.js';
import { isNamedWall, nameOf } from './cells.js';
import { listLayers, listed, meansWall, suggestsWall, unique } from './names.js';
import type { Plan } from './plan.js';
import { HAS_SHAPE, isTrue, propertiesIn, saysWall } from './properties.js';
import type { Request } from './request.js';
import type { Layer, LayerValue, Thing } from './types.js';
import { firstUnknown, isNumeral } from './values.js';

type Sign = DoubtFacts['unused-walls']['sign'];

/** `open` are the values that lie on open cells, and `things` the objects that mark no end. */
export function unusedSigns(
  request: Request,
  plan: Plan,
  open: readonly LayerValue[],
  things: readonly Thing[],
): Doubt[] {
  const unsettled = plan.unnamed(open);
  return [
    ...layerSigns(request, plan, unsettled),
    ...propertySigns(request, plan, unsettled),
    ...nameSigns(request, plan, unsettled),
    ...classDefaults(request, plan, unsettled),
    ...objectSigns(request, things),
  ];
}

function unused(sign: Sign, names: string[], what: string, choices: ReadingChoice[] = []): Doubt[] {
  if (names.length === 0) return [];
  const facts = { sign, names: unique(names) };
  return [{ kind: 'unused-walls', facts, message: `no walls come from ${what}`, choices }];
}

function layerSigns(request: Request, plan: Plan, open: readonly LayerValue[]): Doubt[] {
  const { level, options } = request;
  // Whoever names the layers has seen the others.
  if (options.layers) return [];
  const withCells = unique(open.map(({ layer }) => layer)).filter(
    (layer) => layer.labels.some(suggestsWall) && !plan.effects.has(layer),
  );
  const all = [
    ...withCells,
    ...level.otherLayers.filter(({ labels }) => labels.some(suggestsWall)),
  ];
  const sets = [...withCells.map((layer) => [layer]), ...(withCells.length > 1 ? [withCells] : [])];
  const choices = sets.flatMap((layers) =>
    choiceOf(`${listLayers(layers)} too`, withLayers(request, plan, layers)),
  );
  const names = all.map(({ name }) => name);
  return unused('layer', names, listLayers(all), choices);
}

function propertySigns(request: Request, plan: Plan, open: readonly LayerValue[]): Doubt[] {
  const byLayer = new Map<Layer, Set<number>>();
  for (const { layer, value } of open)
    byLayer.set(layer, (byLayer.get(layer) ?? new Set<number>()).add(value));
  return [...propertiesIn([...byLayer.keys()])].flatMap(([name, settings]) => {
    const tiles = settings.filter(
      ({ layer, value, text }) => byLayer.get(layer)?.has(value) && saysWall(name, text),
    );
    if (tiles.length === 0) return [];
    const test = isTrue(tiles[0]) ? name : `${name}=false`;
    const isTaken = (request.options.wallProperty ?? plan.sign?.property) !== undefined;
    const added = isTaken
      ? withValues(
          request,
          plan,
          tiles.map(({ value }) => value),
        )
      : withOptions(request, plan, { wallProperty: test });
    const what = `tiles with ${name === HAS_SHAPE ? 'collision shapes' : `property ${quote(test)}`}`;
    return unused('property', [test], what, choiceOf(`${what} too`, added));
  });
}

function nameSigns(request: Request, plan: Plan, open: readonly LayerValue[]): Doubt[] {
  const names = unique(open.filter(isNamedWall).map((held) => nameOf(held) ?? held.value));
  const what = `cells of ${listed(names.map((name) => quote(String(name))))}`;
  const added = names.some(isNumeral) ? undefined : withValues(request, plan, names);
  return unused('value', names.map(String), what, choiceOf(`${what} too`, added));
}

/** Tiled leaves out of a map whatever a tile takes from its class. */
function classDefaults(request: Request, plan: Plan, open: readonly LayerValue[]): Doubt[] {
  const { wallProperty = plan.sign?.property, costProperty } = request.options;
  return [wallProperty?.split('=')[0], costProperty].flatMap((property): Doubt[] => {
    if (property === undefined) return [];
    const classes = unique(
      open.flatMap(({ layer, value }) => {
        const { name, properties = new Map<string, string>() } = layer.meanings.get(value) ?? {};
        const isSet = [...properties.keys(), ...layer.properties.keys()].some(
          (key) => key.toLowerCase() === property.toLowerCase(),
        );
        return name === undefined || isSet ? [] : [name];
      }),
    );
    if (classes.length === 0) return [];
    const message =
      `tiles of class ${listed(classes.map(quote))} may take ${quote(property)} from ` +
      'the Tiled project, which is not read';
    const choices = (property === costProperty ? [] : classes).flatMap((name) =>
      choiceOf(`${quote(name)} too`, withValues(request, plan, [name])),
    );
    return [{ kind: 'class-defaults', facts: { property, classes }, message, choices }];
  });
}

function objectSigns({ level }: Request, things: readonly Thing[]): Doubt[] {
  const walls = things.filter(
    ({ names, properties = [] }) =>
      names.some(meansWall) || [...properties].some(([name, text]) => saysWall(name, text)),
  );
  if (walls.length === 0) return [];
  const names = walls.map((thing) => thing.names.at(-1) ?? '');
  const known = names.filter(Boolean).map(quote);
  const count = level.format === 'ldtk' ? 'the entities' : counted(walls.length, 'solid object');
  return unused('object', names, count + (known.length > 0 ? ` (${listed(known, 4)})` : ''));
}

function choiceOf(what: string, options: ReadMapOptions | undefined): ReadingChoice[] {
  return options ? [{ label: `take walls from ${what}`, options }] : [];
}

function withLayers(request: Request, plan: Plan, added: Layer[]): ReadMapOptions | undefined {
  const { cost, costProperty } = request.options;
  if (plan.sign?.layer && cost === undefined && costProperty === undefined) {
    return { layers: [plan.sign.layer, ...added].map(({ name }) => name) };
  }
  return withOptions(request, plan, {}, added);
}

function withValues(request: Request, plan: Plan, added: CellValue[]): ReadMapOptions | undefined {
  return withOptions(request, plan, { wall: unique([...(request.options.wall ?? []), ...added]) });
}

/**
 * Options for the walls that there are and some more, if options can say that. Naming any wall
 * turns the plain signs off, so the one that was followed is spelt out.
 */
function withOptions(
  request: Request,
  { sign }: Plan,
  added: ReadMapOptions,
  addedLayers: readonly Layer[] = [],
): ReadMapOptions | undefined {
  const { level, options } = request;
  if (options.layers || firstUnknown(request)) return undefined;
  if (sign && !sign.layer && sign.property === undefined) return undefined;
  const names = [...(sign?.layer ? [sign.layer] : []), ...addedLayers].map(({ name }) => name);
  // A cost goes to a value of that name before it goes to a layer.
  const values = level.layers.flatMap(({ meanings }) => [...meanings.values()]);
  const taken = new Set(
    values.flatMap(({ name, group }) => [name, group]).map((name) => name?.toLowerCase()),
  );
  if (names.some((name) => isNumeral(name) || taken.has(name.toLowerCase()))) return undefined;
  const cost = { ...options.cost, ...Object.fromEntries(names.map((name) => [name, WALL])) };
  return {
    ...(names.length > 0 && { cost }),
    ...(sign?.property !== undefined && { wallProperty: sign.property }),
    ...added,
  };
}
