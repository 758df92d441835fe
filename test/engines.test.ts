import { subset } from 'semver';
import { expect, test } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };

test('every version of Node that engines allows is one that each locked package allows', () => {
  const ranges = Object.entries(lock.packages).flatMap(([name, { engines }]) =>
    engines?.node ? [[name, engines.node]] : [],
  );
  expect(ranges.length).toBeGreaterThan(1);
  expect(ranges.filter(([, range]) => !subset(manifest.engines.node, range))).toEqual([]);
});
