import type { Layer, LayerValue } from './types.js';

export interface Effect {
  cost: number;
  /** Set when the user named this very value, so that no wider rule makes it a wall. */
  isNamed?: boolean;
  /** Set for floor, which opens a wall in a lower layer as a bridge does. */
  opens?: boolean;
}

/** Something in the file that plainly says where the walls are. */
export interface Sign {
  walls: LayerValue[];
  /** The layer, if the sign is a whole layer. */
  layer?: Layer;
  /** As `wallProperty` would have it, if the sign is a property. */
  property?: string;
  note: string;
}

/** What each value of each layer does to its cells. */
export class Plan {
  /** The layers that shape the grid. */
  readonly effects = new Map<Layer, Map<number, Effect>>();
  /** The cost of a cell that all those layers leave empty. */
  emptyCost = 1;
  /** Set if no option said where the walls are. */
  sign: Sign | undefined;
  /** For `reading`. */
  readonly notes: string[] = [];

  include(layer: Layer): Map<number, Effect> {
    const effects = this.effects.get(layer) ?? new Map<number, Effect>();
    this.effects.set(layer, effects);
    return effects;
  }

  get({ layer, value }: LayerValue): Effect | undefined {
    return this.effects.get(layer)?.get(value);
  }

  set(values: readonly LayerValue[], effect: Effect): void {
    for (const { layer, value } of values) this.include(layer).set(value, effect);
  }

  unnamed(values: readonly LayerValue[]): LayerValue[] {
    return values.filter((held) => !this.get(held)?.isNamed);
  }

  hasCost(isWanted: (cost: number) => boolean): boolean {
    const effects = [...this.effects.values()].flatMap((byValue) => [...byValue.values()]);
    return isWanted(this.emptyCost) || effects.some(({ cost }) => isWanted(cost));
  }
}
