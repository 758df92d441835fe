// The two things that landmarks are placed in: a grid's cells, and its corners.
import type { Board } from '../grid/board.js';
import { labelRegions } from '../grid/regions.js';
import { BucketQueue } from '../collections/bucket-queue.js';
import { type TunedFlood, tunedFlood } from '../kernels/flood-search.js';
import { plainQuery } from '../search/query.js';
import type { Corners } from './corners.js';
import type { Space } from './landmarks.js';
import type { Lists } from './lists.js';

/**
 * Whether one flood serves both directions. With steps of one length, a route and its reverse enter the same
 * cells but for the ends, so a height measured to the middle of each cell is the same both ways.
 * Otherwise every second landmark is flooded backwards, and a height bounds only the way up.
 */
export function isReversible({ costs, moveSet, barriers, links }: Board): boolean {
  return barriers.count + links.all.length === 0 && (costs.areEqual || !moveSet.hasDiagonals);
}

export function cellSpace(board: Board): Space {
  const { costs, moveSet, links } = board;
  const { labels: regions } = labelRegions(board);
  const isLevel = isReversible(board);
  const { dearest } = costs;
  return {
    regions,
    exactUnit: !moveSet.hasDiagonals && costs.areSmallIntegers && links.all.length === 0 ? 0.5 : 0,
    slack: 1,
    flood(sites, landmark): ReturnType<Space['flood']> {
      const isBackwards = !isLevel && landmark % 2 === 1;
      // A board that no tuned flood serves gets no landmarks.
      const { map } = tunedFlood(
        plainQuery(board, 'dijkstra', sites, []),
        isBackwards,
      ) as TunedFlood;
      const distanceOf = (cell: number): number =>
        map.distanceOf(cell) + (isLevel ? (dearest - costs.of(cell)) / 2 : 0);
      return { distanceOf, isBackwards };
    },
  };
}

/** `gates` has a list for each corner. */
export function cornerSpace(corners: Corners, gates: Lists): Space {
  const { places } = corners;
  const { starts: firstLinks, items: links } = gates;
  const regions = new Int32Array(places.length);
  for (let seed = 0, count = 0; seed < places.length; seed++) {
    if (regions[seed] !== 0) continue;
    regions[seed] = ++count;
    const region = [seed];
    for (const corner of region) {
      for (let link = firstLinks[corner]; link < firstLinks[corner + 1]; link++) {
        if (regions[links[link]] !== 0) continue;
        regions[links[link]] = count;
        region.push(links[link]);
      }
    }
  }
  const lengths = new Float64Array(links.length);
  places.forEach((place, corner) => {
    for (let link = firstLinks[corner]; link < firstLinks[corner + 1]; link++) {
      lengths[link] = corners.lengthBetween(place, places[links[link]]);
    }
  });
  const distances = new Float64Array(places.length);
  return {
    regions,
    exactUnit: corners.board.movement.moves === 4 ? 1 : 0,
    // A goal that is no corner is rounded twice: at its gate, and on the way from there.
    slack: 2,
    flood(sites): ReturnType<Space['flood']> {
      floodCorners(gates, lengths, sites, distances);
      return { distanceOf: (corner) => distances[corner], isBackwards: false };
    },
  };
}

/** No link is shorter than a bucket is wide. A corner that comes early is simply taken again. */
function floodCorners(
  { starts: firstLinks, items: links }: Lists,
  lengths: Float64Array,
  sites: readonly number[],
  distances: Float64Array,
): void {
  const queue = new BucketQueue();
  const isTaken = new Uint8Array(distances.length);
  distances.fill(Infinity);
  for (const site of sites) queue.push(site, (distances[site] = 0));
  while (queue.size > 0) {
    const corner = queue.pop();
    if (isTaken[corner]) continue;
    isTaken[corner] = 1;
    const distance = distances[corner];
    for (let link = firstLinks[corner], end = firstLinks[corner + 1]; link < end; link++) {
      const next = links[link];
      const offer = distance + lengths[link];
      if (offer >= distances[next]) continue;
      distances[next] = offer;
      isTaken[next] = 0;
      queue.push(next, offer | 0);
    }
  }
}
