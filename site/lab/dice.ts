import type { Point } from 'floodpath';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The constants of the 128-bit FNV-1a hash. */
const FNV_BASIS = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x1000000000000000000013bn;

export type Range = readonly [lowest: number, highest: number];

/** Random choices that a text fixes. A seed of 32 bits would give two students one map too often. */
export class Dice {
  private readonly generator;

  constructor(seed: string) {
    const hash = new TextEncoder()
      .encode(seed)
      .reduce((sum, byte) => BigInt.asUintN(128, (sum ^ BigInt(byte)) * FNV_PRIME), FNV_BASIS);
    const state = [0n, 32n, 64n, 96n].map((shift) => Number(BigInt.asIntN(32, hash >> shift)));
    this.generator = xoroshiro128plusFromState(state);
    // Neighbouring student numbers have hashes that are much alike, and this parts them.
    this.generator.jump();
  }

  /** Both limits are included. */
  between(lowest: number, highest: number): number {
    return uniformInt(this.generator, lowest, highest);
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  point(across: Range, down: Range): Point {
    return { x: this.between(...across), y: this.between(...down) };
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? items[this.between(0, items.length - 1)] : undefined;
  }
}
