// The rules of movement, written again without the library, so that its faults are not ours.
// A setting is { rows, moves, cutCorners?, thinWalls?, portals? }. The last two lead both ways.

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];
const OPEN_SIDES_NEEDED = { never: 2, one: 1, always: 0 };
const [FENCE_RIGHT, FENCE_BELOW] = [1, 2];

export class World {
  #sidesNeeded;
  #fences;

  constructor({ rows, moves, cutCorners = 'never', thinWalls = [], portals = [] }) {
    this.width = rows[0].length;
    this.height = rows.length;
    // A rim of walls saves testing for the edge.
    this.stride = this.width + 2;
    this.costs = new Float64Array(this.stride * (this.height + 2)).fill(Infinity);
    rows.forEach((row, y) => this.costs.set(row, this.cellOf({ x: 0, y })));
    this.offsets = Int32Array.from(STEPS.slice(0, moves), ([dx, dy]) => dx + dy * this.stride);
    this.lengths = Float64Array.from(this.offsets, (_, move) => (move < 4 ? 1 : Math.SQRT2));
    this.#sidesNeeded = OPEN_SIDES_NEEDED[cutCorners];
    this.#fences = new Uint8Array(this.costs.length);
    for (const { from, to } of thinWalls) {
      const first = Math.min(this.cellOf(from), this.cellOf(to));
      this.#fences[first] |= from.y === to.y ? FENCE_RIGHT : FENCE_BELOW;
    }
    this.links = portals.flatMap(({ from, to, cost }) => [
      { from: this.cellOf(from), to: this.cellOf(to), cost },
      { from: this.cellOf(to), to: this.cellOf(from), cost },
    ]);
    /** For each cell, a bit for each legal move. */
    this.exits = new Uint8Array(this.costs.length).map((_, cell) => this.#exitsOf(cell));
  }

  contains(point) {
    const isBelow = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;
    return isBelow(point?.x, this.width) && isBelow(point.y, this.height);
  }

  cellOf({ x, y }) {
    return (y + 1) * this.stride + x + 1;
  }

  pointOf(cell) {
    return { x: (cell % this.stride) - 1, y: Math.floor(cell / this.stride) - 1 };
  }

  /** The result of `work` while `points` have another cost. */
  withCost(points, cost, work) {
    const cells = points.map((point) => this.cellOf(point));
    const costs = cells.map((cell) => this.costs[cell]);
    for (const cell of cells) this.#setCost(cell, cost);
    const result = work();
    cells.forEach((cell, index) => this.#setCost(cell, costs[index]));
    return result;
  }

  /** The cost of a straight line or a jump between two points. Infinity if any step is illegal. */
  legCost(from, to) {
    if (!this.contains(from) || !this.contains(to)) return Infinity;
    const [first, last] = [this.cellOf(from), this.cellOf(to)];
    if (to.jump) {
      const links = this.links.filter((link) => link.from === first && link.to === last);
      return this.costs[last] < Infinity ? Math.min(...links.map(({ cost }) => cost)) : Infinity;
    }
    if (first === last) return 0;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const offset = Math.sign(dx) + Math.sign(dy) * this.stride;
    const move = this.offsets.indexOf(offset);
    if (move < 0 || (move >= 4 && Math.abs(dx) !== Math.abs(dy))) return Infinity;
    let cost = 0;
    for (let cell = first; cell !== last; cell += offset) {
      if ((this.exits[cell] & (1 << move)) === 0) return Infinity;
      cost += this.costs[cell + offset] * this.lengths[move];
    }
    return cost;
  }

  #setCost(cell, cost) {
    this.costs[cell] = cost;
    this.exits[cell] = this.#exitsOf(cell);
    for (const offset of this.offsets) this.exits[cell + offset] = this.#exitsOf(cell + offset);
  }

  #exitsOf(cell) {
    if (!(this.costs[cell] < Infinity)) return 0;
    let exits = 0;
    for (let move = 0; move < this.offsets.length; move++) {
      const to = cell + this.offsets[move];
      if (this.costs[to] === Infinity) continue;
      const isLegal = move < 4 ? !this.#isFenced(cell, to) : this.#canTurn(cell, to, move);
      if (isLegal) exits |= 1 << move;
    }
    return exits;
  }

  /** A diagonal stands for its two ways round, each of two straight steps. */
  #canTurn(from, to, move) {
    const dx = STEPS[move][0];
    let [unfenced, open] = [0, 0];
    for (let way = 0; way < 2; way++) {
      const side = way === 0 ? from + dx : to - dx;
      if (this.#isFenced(from, side) || this.#isFenced(side, to)) continue;
      unfenced++;
      if (this.costs[side] < Infinity) open++;
    }
    return unfenced > 0 && open >= this.#sidesNeeded;
  }

  #isFenced(a, b) {
    const fence = Math.abs(a - b) === 1 ? FENCE_RIGHT : FENCE_BELOW;
    return (this.#fences[Math.min(a, b)] & fence) !== 0;
  }
}

/** The costs that a square unit meets: the dearest under it, or a wall where it does not fit. */
export function seenByUnit(rows, size) {
  const dearest = (costAt) => {
    let most = 0;
    for (let along = 0; along < size; along++) most = Math.max(most, costAt(along) ?? Infinity);
    return most;
  };
  const wide = rows.map((row) => row.map((_, x) => dearest((along) => row[x + along])));
  return wide.map((row, y) => row.map((_, x) => dearest((along) => wide[y + along]?.[x])));
}
