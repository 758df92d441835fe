import type { Source } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import { quote } from '../wording.js';
import { findNamed, lastPart, listNames, unique } from './names.js';
import { whichLayer } from './offers.js';
import type { Layer, Level } from './types.js';

/** A level, and what is asked of it. */
export interface Request {
  source: Source;
  options: ReadMapOptions;
  level: Level;
  /** The layers in which values and properties are looked for, from the bottom up. */
  layers: Layer[];
}

type Asked = Omit<Request, 'layers'>;

export function makeRequest(source: Source, options: ReadMapOptions, level: Level): Request {
  if (level.layers.length === 0) {
    const kind = level.format === 'ldtk' ? 'IntGrid' : 'tile';
    throw source.error(`there is no ${kind} layer to take walls from`);
  }
  const chosen = new Set(
    options.layers?.flatMap((name) => pickLayers({ source, options, level }, name)),
  );
  const layers = level.layers.filter((layer) => chosen.size === 0 || chosen.has(layer));
  return { source, options, level, layers };
}

/** By full name, else by the name without its groups, else every layer of the group so named. */
export function findLayers({ source, options, level }: Asked, wanted: string): Layer[] {
  const { layers } = level;
  const byFullName = findNamed(layers, wanted, ({ name }) => [name]);
  if (byFullName.length > 0) return byFullName;
  const byOwnName = findNamed(layers, wanted, ({ name }) => [lastPart(name)]);
  if (unique(byOwnName.map(({ name }) => name)).length > 1) {
    const problem = `several layers are named ${quote(wanted)}`;
    if (!options.layers?.includes(wanted))
      throw source.error(`${problem}: ${listNames(byOwnName)}`);
    const others = options.layers.filter((name) => name !== wanted);
    throw source.ask(whichLayer(problem, byOwnName, others));
  }
  if (byOwnName.length > 0) return byOwnName;
  return findNamed(layers, `${wanted}/`, ({ name }) => [name.slice(0, wanted.length + 1)]);
}

function pickLayers(asked: Asked, wanted: string): Layer[] {
  const { source, level } = asked;
  const found = findLayers(asked, wanted);
  if (found.length > 0) return found;
  const other = findNamed(level.otherLayers, wanted, ({ name }) => [name, lastPart(name)]).at(0);
  const problem = other
    ? `${quote(wanted)} is ${other.kind}, which cannot give walls`
    : `there is no layer ${quote(wanted)}`;
  throw source.error(`${problem}; \`layers\` takes ${listNames(level.layers)}`);
}
