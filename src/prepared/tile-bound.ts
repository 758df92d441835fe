import type { Board } from '../grid/board.js';
import type { Landmarks } from './landmarks.js';

const TILE_BITS = 3;
const LAST_STAMP = 2 ** 30;

// A tile is a row of integers: its two landmarks, and the goal's height by each.
const STAMP = 0;
const FIRST = 1;
const FIRST_GOAL = 2;
const SECOND = 3;
const SECOND_GOAL = 4;
const TILE_SIZE = 5;

/**
 * The bound for a search that visits every cell in its way, with 4 moves and small whole costs. The
 * best landmark changes slowly across a map, so each 8×8 tile picks its best two when first reached.
 * That prunes nearly as well as consulting them all, at the price of two.
 */
export class TileBound {
  private readonly heights: Uint16Array;
  private readonly count: number;
  private readonly doubledUnit: number;
  private readonly slack: number;
  private readonly costs: Uint8Array;
  private readonly stride: number;
  private readonly tilesAcross: number;
  private readonly tiles: Int32Array;
  private stamp = 0;
  private goalRow = 0;
  private goalCost = 0;

  constructor(board: Board, landmarks: Landmarks) {
    const { stride, size } = board.layout;
    this.heights = landmarks.heights;
    this.count = landmarks.count;
    this.doubledUnit = 2 * landmarks.unit;
    this.slack = landmarks.slack;
    this.costs = board.costs.bytes;
    this.stride = stride;
    this.tilesAcross = (stride >> TILE_BITS) + 1;
    this.tiles = new Int32Array(
      TILE_SIZE * this.tilesAcross * (((size / stride) >> TILE_BITS) + 1),
    );
  }

  aim(goal: number): this {
    if (this.stamp === LAST_STAMP) this.tiles.fill((this.stamp = 0));
    this.stamp++;
    this.goalRow = goal * this.count;
    this.goalCost = this.costs[goal];
    return this;
  }

  at(cell: number): number {
    const { heights, tiles, stride } = this;
    const y = (cell / stride) | 0;
    const x = cell - Math.imul(y, stride);
    const tile = Math.imul(
      Math.imul(y >> TILE_BITS, this.tilesAcross) + (x >> TILE_BITS),
      TILE_SIZE,
    );
    const row = Math.imul(cell, this.count);
    if (tiles[tile + STAMP] !== this.stamp) this.choose(tile, row);
    const steepest = Math.max(
      Math.abs(tiles[tile + FIRST_GOAL] - heights[row + tiles[tile + FIRST]]),
      Math.abs(tiles[tile + SECOND_GOAL] - heights[row + tiles[tile + SECOND]]),
    );
    return ((steepest - this.slack) * this.doubledUnit + this.goalCost - this.costs[cell]) >> 1;
  }

  private choose(tile: number, row: number): void {
    const { heights, tiles, goalRow } = this;
    let first = 0;
    let second = 0;
    let firstWorth = -1;
    let secondWorth = -1;
    for (let landmark = 0; landmark < this.count; landmark++) {
      const worth = Math.abs(heights[goalRow + landmark] - heights[row + landmark]);
      if (worth <= secondWorth) continue;
      second = worth > firstWorth ? first : landmark;
      secondWorth = Math.min(worth, firstWorth);
      if (worth > firstWorth) first = landmark;
      firstWorth = Math.max(worth, firstWorth);
    }
    tiles[tile + STAMP] = this.stamp;
    tiles[tile + FIRST] = first;
    tiles[tile + FIRST_GOAL] = heights[goalRow + first];
    tiles[tile + SECOND] = second;
    tiles[tile + SECOND_GOAL] = heights[goalRow + second];
  }
}
