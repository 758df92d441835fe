import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeWork, encodeWork } from '../../site/workspace/link.js';

const SMALL = {
  world: {
    width: 3,
    height: 2,
    costs: Uint8Array.of(1, 0, 1, 1, 4, 1),
    barriers: [],
    starts: [{ x: 0, y: 0 }],
    goals: [{ x: 2, y: 0 }],
  },
  settings: { algorithm: 'astar' },
};

function linkOf(header, body) {
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), Buffer.from(body)]);
  return `1.${deflateSync(plain).toString('base64url')}`;
}

test('a link of version 1 opens', async () => {
  expect(
    await decodeWork(
      '1.eJxFzLEKgCAUBdCEpj7jzg5i2_uVaBASn2AJ-qBC_PdoqfUMp-GMmzBo1mAfAwvIalRxRSpoabhARuMGmb5qhOzS5_b36kXiESqowaWQSxTeQXDvhN4nNSg1qgeGNiFH',
    ),
  ).toEqual(SMALL);
});

test('any world comes back exactly', async () => {
  const cost = fc.oneof(fc.nat(255), fc.double({ min: 0, max: 1e300, noNaN: true }));
  const property = fc.asyncProperty(fc.array(cost, { minLength: 1 }), async (values) => {
    const isBytes = values.every((value) => Number.isInteger(value) && value < 256);
    const costs = (isBytes ? Uint8Array : Float64Array).from(values);
    const work = {
      ...SMALL,
      world: { ...SMALL.world, width: values.length, height: 1, costs, goals: [] },
    };
    expect(await decodeWork(await encodeWork(work))).toEqual(work);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a link cut short or changed anywhere is refused, or still means the same', async () => {
  const link = await encodeWork(SMALL);
  for (let index = 0; index < link.length; index++) {
    await expect(decodeWork(link.slice(0, index))).rejects.toMatchObject({ reason: 'damaged' });
    const changed =
      link.slice(0, index) + (link[index] === 'A' ? 'B' : 'A') + link.slice(index + 1);
    expect([SMALL, 'damaged']).toContainEqual(
      await decodeWork(changed).catch(({ reason }) => reason),
    );
  }
});

const { costs, ...header } = { ...SMALL.world, settings: {} };
test.each(
  [
    ['a later version', '3.abc', 'newer'],
    ['too few cells', linkOf(header, costs.slice(1)), 'damaged'],
    ['a start outside', linkOf({ ...header, starts: [{ x: 3, y: 0 }] }, costs), 'damaged'],
    ['a negative cost', linkOf(header, Float64Array.of(1, 1, -1, 1, 1, 1).buffer), 'damaged'],
    ['mud buried under no wall', linkOf({ ...header, buried: [[0, 4]] }, costs), 'damaged'],
    [
      'buried mud that a byte cannot hold',
      linkOf({ ...header, buried: [[1, 256]] }, costs),
      'damaged',
    ],
    ['too many cells', linkOf({ ...header, width: 5000, height: 5000 }, costs), 'too big'],
    ['too many bytes', linkOf(header, new Uint8Array(2 ** 26)), 'too big'],
  ].map(([name, link, reason]) => ({ name, link, reason })),
)('a link with $name is refused', async ({ link, reason }) => {
  await expect(decodeWork(link)).rejects.toMatchObject({ reason });
});
