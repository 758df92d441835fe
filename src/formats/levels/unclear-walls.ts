import { WALL } from '../../queries/index.js';
import type { ReadingChoice } from '../doubts.js';
import type { FormatError } from '../format-error.js';
import { quote } from '../wording.js';
import { nameOf, valuesIn } from './cells.js';
import { problemOf } from './external.js';
import { listLayers, meansOpen, suggestsWall, unique } from './names.js';
import {
  emptyAsWallOffers,
  isPartlyFilled,
  layerOffer,
  propertyOffer,
  valueOffer,
  withoutRepeats,
} from './offers.js';
import type { Plan } from './plan.js';
import { isBoolean, isTrue, propertiesIn } from './properties.js';
import type { Request } from './request.js';
import type { Layer } from './types.js';
import { firstUnknown } from './values.js';

/** A map has hundreds of tiles, so only the commonest are offered. `contents` has more. */
const MAX_TILE_OFFERS = 4;
const MAX_SETTING_OFFERS = 4;

/** The error that lists every way in which the file could give walls. */
export function unclearWalls(request: Request, plan: Plan, hasCosts: boolean): FormatError {
  const { source, level, layers } = request;
  const filled = layers.filter(({ counts }) => counts.size > 0);
  const partly = filled.filter(isPartlyFilled);
  const offers = hasCosts
    ? [
        ...impassableOffers(request, partly),
        ...propertyOffers(request),
        ...floorOffers(request, plan),
      ]
    : [
        ...(partly.length > 0 ? partly : layers).map(layerOffer),
        ...propertyOffers(request),
        ...valueOffers(request, plan),
        ...(level.format === 'tiled' ? emptyAsWallOffers(filled.slice(0, 1)) : []),
      ];
  return source.ask({
    kind: 'which-walls',
    facts: { layers: layers.map(({ name }) => name) },
    message: `it is unclear which cells are walls${remarks(request)}`,
    choices: withoutRepeats(offers),
  });
}

/** Beside costs, `layers` would only narrow the search, so a layer's cost makes it a wall. */
function impassableOffers({ options }: Request, layers: readonly Layer[]): ReadingChoice[] {
  return layers.map(({ name }) => ({
    label: `layer ${quote(name)} is the walls`,
    options: { cost: { ...options.cost, [name]: WALL } },
  }));
}

function floorOffers({ level, layers }: Request, plan: Plan): ReadingChoice[] {
  if (level.format !== 'ldtk') return [];
  const floor = unique(plan.unnamed(valuesIn(layers)).map((held) => nameOf(held) ?? held.value));
  return [{ label: 'the other values are floor', options: { floor } }];
}

function propertyOffers({ layers }: Request): ReadingChoice[] {
  const tests = [...propertiesIn(layers)].flatMap(([name, settings]) => {
    if (!settings.every(isBoolean)) {
      // What a whole layer says is on offer already, as that layer.
      const own = settings.filter(({ layer }) => !layer.properties.has(name));
      const texts = unique(own.map(({ text }) => text));
      return texts.slice(0, MAX_SETTING_OFFERS).map((text) => `${name}=${text}`);
    }
    if (meansOpen(name)) return [`${name}=false`];
    return settings.some(isTrue) ? [name] : [];
  });
  return tests.map(propertyOffer);
}

function valueOffers({ level, layers }: Request, plan: Plan): ReadingChoice[] {
  const values = plan.unnamed(valuesIn(layers));
  if (level.format === 'ldtk') {
    const withLayer = layers.filter(({ counts }) => counts.size > 0).length > 1;
    return values
      .filter(({ layer }) => layer.counts.size > 1)
      .map((held) => valueOffer(held, withLayer));
  }
  const classed = values.filter((held) => nameOf(held) !== undefined);
  const offered = classed.length > 0 ? classed : values.slice(0, MAX_TILE_OFFERS);
  return offered.map((held) => valueOffer(held, false));
}

function remarks(request: Request): string {
  const unknown = firstUnknown(request);
  const shapes = request.level.otherLayers.filter(({ labels }) => labels.some(suggestsWall));
  const full = request.layers.filter((layer) => layer.counts.size > 0 && !isPartlyFilled(layer));
  return [
    full.length > 0 ? `; every cell is filled in ${listLayers(full)}` : '',
    shapes.length > 0 ? `; ${listLayers(shapes)} cannot give walls, having no cells` : '',
    unknown ? `; more may be on offer, but ${problemOf(request.source, unknown)}` : '',
  ].join('');
}
