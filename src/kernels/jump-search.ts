import { doubled } from '../collections/grow.js';
import { NONE } from '../grid/layout.js';
import type { Link } from '../grid/links.js';
import { MOVE_X, MOVE_Y, NO_MOVE, firstMove, isDiagonal } from '../grid/moves.js';
import { LINKED } from '../grid/roughness.js';
import { leastEstimate } from '../search/heuristic.js';
import { probesOf } from '../search/jump-rules.js';
import { type JumpTable, isSet, jumpTableOf } from './jump-table.js';
import { type Kernel, REAL_GAIN, type RouteTask } from './kernel.js';
import { type Outcome, extend, found, noRoute } from './outcome.js';
import type { Workspace } from './workspace.js';

const BUCKETS_PER_STEP = 4;
/** The rest of a longer sweep waits its turn, which never comes if it leads away from the goal. */
const LONGEST_SWEEP = 32;

// A node is a row of four integers and a row of two doubles. A cell's stamp is its node.
const CELL = 0;
const ROW = 1;
const PARENT = 2;
/** A move; NO_MOVE for a source; and above that, one of the links that the search has taken. */
const ARRIVAL = 3;
const DISTANCE = 0;
const TOTAL = 1;

const FIRST_PROBE = Int8Array.from(MOVE_X, (_, move) => probesOf(move)[0]);
const SECOND_PROBE = Int8Array.from(MOVE_X, (_, move) => probesOf(move)[1]);

/**
 * Jump point search for any board whose goals are marked as rough. It jumps across even ground, by the sweeps and probes of
 * `search/jump-rules.ts`, and stops wherever `detours.ts` may leave more than the natural moves. So a
 * patch of mud slows only what is near it. There are three more savings:
 *
 * - A probe is a scan of the jump table.
 * - A sweep queues the jump points that its probes find, and not its own cells.
 * - Nodes wait in unsorted buckets. One taken out of turn may be improved and taken again, so the
 *   search goes on to the end of the goal's bucket.
 */
export class JumpSearch implements Kernel {
  settled = 0;
  private readonly table: JumpTable;
  private readonly stamps: Int32Array;
  private readonly base: number;
  private readonly scale: number;
  /** The cost of every cell, if they are all equal; otherwise 0. */
  private readonly evenCost: number;
  /** Of each step of a sweep, as routes are ranked. */
  private readonly sweepLength: number;
  private readonly linksTaken: Link[] = [];
  private nodeCount = 0;
  private reached = NONE;
  /** Only a lower total is of any use. */
  private limit: number;

  constructor(
    private readonly task: RouteTask,
    private readonly workspace: Workspace,
  ) {
    const { board, sources, heuristic } = task;
    const { layout, moveSet } = board;
    this.table = jumpTableOf(board);
    this.stamps = workspace.stamps.values;
    this.base = workspace.stamps.base;
    this.scale = BUCKETS_PER_STEP / task.leastStep;
    this.evenCost = board.costs.areEqual ? board.costs.dearest : 0;
    this.sweepLength = moveSet.hasDiagonals ? moveSet.rankedDiagonal : 1;
    this.limit = task.maxCost * (moveSet.rankedDiagonal / moveSet.diagonal);
    workspace.queue.reset(Math.floor(leastEstimate(heuristic, layout, sources) * this.scale));
    for (const cell of sources)
      this.relax(cell, layout.xOf(cell), layout.yOf(cell), 0, NO_MOVE, NONE);
  }

  advance(budget: number): Outcome | null {
    const { workspace } = this;
    const { queue } = workspace;
    const { goals } = this.task;
    for (; budget > 0; budget--) {
      if (queue.size === 0) return this.outcome();
      const node = queue.pop();
      if (queue.current > this.limit * this.scale) return this.outcome();
      const cell = workspace.nodes[(node << 2) + CELL];
      const distance = workspace.nodeCosts[(node << 1) + DISTANCE];
      const total = workspace.nodeCosts[(node << 1) + TOTAL];
      if (this.stamps[cell] !== this.base + node || total > this.limit) continue;
      this.settled++;
      if (total === distance && goals.has(cell)) {
        this.reached = node;
        this.limit = distance * REAL_GAIN;
      } else {
        this.expand(node, cell);
      }
    }
    return null;
  }

  close(): void {
    this.workspace.stamps.retire(this.nodeCount);
  }

  private expand(node: number, cell: number): void {
    const { board } = this.task;
    const { nodes } = this.workspace;
    const table = this.table;
    const y = nodes[(node << 2) + ROW];
    const x = (cell - Math.imul(y + 1, board.layout.stride) - 1) | 0;
    const moves = this.onwardMoves(cell, nodes[(node << 2) + ARRIVAL]);
    for (let sweeps = moves & table.detours.sweeps; sweeps !== 0; sweeps &= sweeps - 1) {
      this.sweep(node, cell, x, y, firstMove(sweeps));
    }
    for (let probes = moves & ~table.detours.sweeps; probes !== 0; probes &= probes - 1) {
      const move = firstMove(probes);
      const place = table.placeOf(x, y, move);
      const reach = isSet(table.quiet, place) ? 0 : table.probe(place, cell, move);
      if (reach > 0) this.jump(node, x, y, 0, 0, move, reach);
    }
    if ((board.roughness.bytes[cell] & LINKED) !== 0) this.followLinks(node, cell);
  }

  private onwardMoves(cell: number, arrival: number): number {
    const { board } = this.task;
    const { legalMoves } = board;
    const { detours } = this.table;
    if (arrival >= NO_MOVE) return legalMoves[cell];
    if (board.roughness.bytes[cell] !== 0) return detours.onwardOnRoughGround(board, cell, arrival);
    const before = legalMoves[cell - board.layout.offsets[arrival]];
    return legalMoves[cell] & (detours.natural[arrival] | detours.forced[(arrival << 8) | before]);
  }

  private sweep(node: number, cell: number, x: number, y: number, move: number): void {
    const table = this.table;
    const { quiet, xStrides, yStrides } = table;
    const { forced } = table.detours;
    const { legalMoves, roughness, layout } = this.task.board;
    const rough = roughness.bytes;
    const offset = layout.offsets[move];
    const first = FIRST_PROBE[move];
    const second = SECOND_PROBE[move];
    const firstStride =
      (Math.imul(MOVE_X[move], xStrides[first]) + Math.imul(MOVE_Y[move], yStrides[first])) | 0;
    const secondStride =
      (Math.imul(MOVE_X[move], xStrides[second]) + Math.imul(MOVE_Y[move], yStrides[second])) | 0;
    // Most of a full sweep would be wasted on a short route, so it pauses after half of the total.
    const halfTotal = this.workspace.queue.current / (2 * BUCKETS_PER_STEP);
    const longest = Math.min(halfTotal + 2, LONGEST_SWEEP) | 0;
    let firstPlace = table.placeOf(x, y, first);
    let secondPlace = table.placeOf(x, y, second);
    for (let length = 1, moves = legalMoves[cell]; moves & (1 << move); length++) {
      const turns = forced[(move << 8) | moves];
      cell = (cell + offset) | 0;
      firstPlace = (firstPlace + firstStride) | 0;
      secondPlace = (secondPlace + secondStride) | 0;
      moves = legalMoves[cell];
      const isQuiet = isSet(quiet, firstPlace);
      if (length === longest || (moves & turns) !== 0 || (!isQuiet && rough[cell] !== 0)) {
        this.jump(node, x, y, move, length, move, 0);
        return;
      }
      const firstReach = isQuiet ? 0 : table.probe(firstPlace, cell, first);
      if (firstReach > 0) this.jump(node, x, y, move, length, first, firstReach);
      const secondReach = isSet(quiet, secondPlace) ? 0 : table.probe(secondPlace, cell, second);
      if (secondReach > 0) this.jump(node, x, y, move, length, second, secondReach);
    }
  }

  /**
   * Relaxes the way from the node at (x, y), by a sweep of `length` and then a probe of `reach`. Every
   * cell that it enters costs the same, since all but the last are even ground.
   */
  private jump(
    node: number,
    x: number,
    y: number,
    sweep: number,
    length: number,
    probe: number,
    reach: number,
  ): void {
    const { layout, costs } = this.task.board;
    x = (x + Math.imul(length, MOVE_X[sweep]) + Math.imul(reach, MOVE_X[probe])) | 0;
    y = (y + Math.imul(length, MOVE_Y[sweep]) + Math.imul(reach, MOVE_Y[probe])) | 0;
    const cell = (Math.imul(y + 1, layout.stride) + x + 1) | 0;
    const paid = (length * this.sweepLength + reach) * (this.evenCost || costs.of(cell));
    this.relax(cell, x, y, this.workspace.nodeCosts[(node << 1) + DISTANCE] + paid, probe, node);
  }

  private followLinks(node: number, cell: number): void {
    const { board, goals } = this.task;
    const distance = this.workspace.nodeCosts[(node << 1) + DISTANCE];
    for (const link of board.linksAt(cell)) {
      if (!board.isOpen(link.to) && !goals.has(link.to)) continue;
      const { left, top } = board.layout.boxOf(link.to);
      this.relax(
        link.to,
        left,
        top,
        distance + link.cost,
        NO_MOVE + this.linksTaken.push(link),
        node,
      );
    }
  }

  private relax(
    cell: number,
    x: number,
    y: number,
    distance: number,
    arrival: number,
    parent: number,
  ): void {
    const { workspace } = this;
    const rival = (this.stamps[cell] - this.base) | 0;
    if (rival >= 0 && distance >= workspace.nodeCosts[(rival << 1) + DISTANCE] * REAL_GAIN) return;
    const total = distance + this.task.heuristic.at(x, y);
    const node = this.nodeCount++;
    if (node << 2 === workspace.nodes.length) {
      workspace.nodes = doubled(workspace.nodes);
      workspace.nodeCosts = doubled(workspace.nodeCosts);
    }
    const { nodes, nodeCosts } = workspace;
    nodes[(node << 2) + CELL] = cell;
    nodes[(node << 2) + ROW] = y;
    nodes[(node << 2) + PARENT] = parent;
    nodes[(node << 2) + ARRIVAL] = arrival;
    nodeCosts[(node << 1) + DISTANCE] = distance;
    nodeCosts[(node << 1) + TOTAL] = total;
    this.stamps[cell] = this.base + node;
    workspace.queue.push(node, Math.floor(total * this.scale));
  }

  /**
   * The trail has each node's cell and, where a sweep and then a probe led to it, the corner between
   * them. Straight and diagonal costs are summed apart, so that equal routes come out equal.
   */
  private outcome(): Outcome {
    const { settled } = this;
    if (this.reached === NONE) return noRoute(settled);
    const { nodes } = this.workspace;
    const { layout, costs, moveSet } = this.task.board;
    const trail = [nodes[(this.reached << 2) + CELL]];
    let straight = 0;
    let diagonal = 0;
    for (
      let row = this.reached << 2;
      nodes[row + PARENT] !== NONE;
      row = nodes[row + PARENT] << 2
    ) {
      const cell = nodes[row + CELL];
      const arrival = nodes[row + ARRIVAL];
      const parentRow = nodes[row + PARENT] << 2;
      const parentCell = nodes[parentRow + CELL];
      if (arrival > NO_MOVE) {
        const { cost, isStep } = this.linksTaken[arrival - NO_MOVE - 1];
        straight += cost;
        extend(layout, trail, parentCell, !isStep);
      } else {
        const dy = nodes[row + ROW] - nodes[parentRow + ROW];
        const across = Math.abs(cell - parentCell - dy * layout.stride);
        const down = Math.abs(dy);
        const slanted = moveSet.count === 8 ? Math.min(across, down) : 0;
        straight += (across + down - 2 * slanted) * costs.of(cell);
        diagonal += slanted * costs.of(cell);
        const probed = isDiagonal(arrival) ? 0 : (MOVE_X[arrival] === 0 ? down : across) - slanted;
        const corner = cell - probed * layout.offsets[arrival];
        if (corner !== cell && corner !== parentCell) trail.push(corner);
        trail.push(parentCell);
      }
    }
    return found(trail.reverse(), straight + diagonal * moveSet.diagonal, settled);
  }
}
