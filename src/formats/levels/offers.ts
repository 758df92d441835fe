import type { Doubt, ReadingChoice } from '../doubts.js';
import { quote } from '../wording.js';
import { filledCount, nameOf } from './cells.js';
import { listLayers } from './names.js';
import type { Layer, LayerValue } from './types.js';

export function withoutRepeats(offers: readonly ReadingChoice[]): ReadingChoice[] {
  return [...new Map(offers.map((offer) => [JSON.stringify(offer.options), offer])).values()];
}

/** `kept` are layers chosen already, which a choice's options would otherwise replace. */
export function whichLayer(
  message: string,
  layers: readonly Layer[],
  kept: readonly string[] = [],
): Doubt {
  const choices = layers.map(({ name }) => ({
    label: `read layer ${quote(name)}`,
    options: { layers: [...kept, name] },
  }));
  const facts = { layers: layers.map(({ name }) => name) };
  return { kind: 'which-layer', facts, message, choices: withoutRepeats(choices) };
}

export function layerOffer(layer: Layer): ReadingChoice {
  return { label: `${listLayers([layer])} is the walls`, options: { layers: [layer.name] } };
}

/** For a layer that may as well be the floor, with nothing around it. */
export function emptyAsWallOffers(layers: readonly Layer[]): ReadingChoice[] {
  return layers.filter(isPartlyFilled).map(({ name }) => ({
    label: `layer ${quote(name)} is the floor`,
    options: { layers: [name], wall: [0] },
  }));
}

export function propertyOffer(wallProperty: string): ReadingChoice {
  return { label: `tiles with ${quote(wallProperty)} are walls`, options: { wallProperty } };
}

export function valueOffer(held: LayerValue, withLayer: boolean): ReadingChoice {
  const name = nameOf(held);
  const where = withLayer ? ` in ${listLayers([held.layer])}` : '';
  return {
    label: `${name === undefined ? held.value : quote(name)}${where} is a wall`,
    options: { ...(withLayer && { layers: [held.layer.name] }), wall: [name ?? held.value] },
  };
}

export function isPartlyFilled(layer: Layer): boolean {
  const filled = filledCount(layer);
  return filled > 0 && filled < layer.extent.width * layer.extent.height;
}
