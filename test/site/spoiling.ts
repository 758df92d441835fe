// A self-check that cannot fail shows nothing, so each is handed a wrong result here.
import { readFileSync } from 'node:fs';
import { readMap } from 'floodpath/formats';
import { expect, test } from 'vitest';
import { worldOf } from '../../site/model/convert.js';
import { wholesFrom } from '../support/worlds.js';

/** `spoilers` has, for each check, ways to falsify the evidence. Random maps are made of `costs`. */
export function testChecks(name, { checks, gather, spoilers, costs }) {
  const world = worldOf(readMap(readFileSync(`examples/maps/${name}.txt`)));

  test.each(checks)('$id holds, and fails on a wrong result', ({ id, holds }) => {
    expect(holds(gather(world))).toBe(true);
    for (const spoil of spoilers[id]) {
      const evidence = gather(world);
      spoil(evidence);
      expect(holds(evidence), String(spoil)).toBe(false);
    }
  });

  test('no check fails on random maps', () => {
    const below = wholesFrom(3);
    const outcomes = new Set();
    for (let round = 0; round < 60; round++) {
      const random = { ...world, costs: world.costs.map(() => costs[below(costs.length)]) };
      for (const { x, y } of [...world.starts, ...world.goals])
        random.costs[y * world.width + x] = 1;
      const evidence = gather(random);
      for (const { holds } of checks) outcomes.add(holds(evidence));
    }
    expect(outcomes).toEqual(new Set([true, null]));
  });
}
