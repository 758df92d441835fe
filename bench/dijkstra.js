// The reference search: Dijkstra, with a list of waiting cells for each whole distance. No step
// costs less than 1, so no cell can improve another of its list. It shares no code with the library.

/** The least cost from `source` to each cell of a `World`. */
export function distancesFrom(world, source) {
  return search(world, source, [], false);
}

/** The least cost from each cell to `goal`, which differs where costs are uneven. */
export function distancesTo(world, goal) {
  return search(world, goal, [], true);
}

/** The least cost from `source` to any of `ends`, or Infinity. */
export function leastCost(world, source, ends) {
  const cells = ends.map((end) => world.cellOf(end));
  const distances = search(world, source, cells, false);
  return cells.reduce((least, cell) => Math.min(least, distances[cell]), Infinity);
}

const [END, LINKED, SETTLED] = [1, 2, 4];

function search(world, source, ends, isBackwards) {
  const { costs, exits, offsets, lengths, links } = world;
  const distances = new Float64Array(costs.length).fill(Infinity);
  const marks = new Uint8Array(costs.length);
  for (const end of ends) marks[end] |= END;
  for (const { from } of links) marks[from] |= LINKED;
  const lists = [];
  let whole = 0;
  const offer = (cell, distance) => {
    if (distance >= distances[cell] || costs[cell] === Infinity) return;
    if (distance > 0 && distance < whole + 1) throw new Error('A step costs less than 1.');
    distances[cell] = distance;
    while (lists.length <= distance) lists.push([]);
    lists[Math.floor(distance)].push(cell);
  };

  offer(world.cellOf(source), 0);
  for (; whole < lists.length; whole++) {
    for (const cell of lists[whole]) {
      if (marks[cell] & END) return distances;
      if (marks[cell] & SETTLED) continue;
      marks[cell] |= SETTLED;
      const distance = distances[cell];
      for (let move = 0; move < offsets.length; move++) {
        if ((exits[cell] & (1 << move)) === 0) continue;
        const next = cell + offsets[move];
        const offered = distance + costs[isBackwards ? cell : next] * lengths[move];
        if (offered < distances[next]) offer(next, offered);
      }
      if (marks[cell] & LINKED) {
        for (const link of links) if (link.from === cell) offer(link.to, distance + link.cost);
      }
    }
    lists[whole] = null;
  }
  return distances;
}
