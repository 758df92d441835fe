import { doubled } from './grow.js';
import { MinHeap } from './heap.js';

const RING_SIZE = 2048;
const RING_MASK = RING_SIZE - 1;
const WORD_MASK = RING_MASK >> 5;
/** Pair 0 is never used, so that it can end a list. */
const END = 0;
const FIRST_PAIR = 2;

/**
 * Dial's queue: a ring of buckets, each a last-in, first-out list of integers. A bit for each
 * bucket lets `pop` skip 32 empty ones at a time. Items beyond the ring's reach wait in a heap.
 */
export class BucketQueue {
  size = 0;
  /** The bucket of the item popped last. */
  current = 0;
  /** Where that bucket is in the ring. */
  private place = 0;
  private readonly heads = new Int32Array(RING_SIZE);
  private readonly occupied = new Int32Array(RING_SIZE >> 5);
  private readonly overflow = new MinHeap();
  /** Pairs of an item and the index of the next pair in its list. */
  private pairs = new Int32Array(256);
  private used = FIRST_PAIR;
  /** The list of popped pairs. Reusing them keeps the queue in the cache. */
  private free = END;

  /** Empties the queue and makes `first` the current bucket. */
  reset(first = 0): void {
    this.heads.fill(END);
    this.occupied.fill(0);
    this.size = this.overflow.size = this.place = 0;
    this.current = first;
    this.used = FIRST_PAIR;
    this.free = END;
  }

  /** `bucket` is a whole number. One before the current bucket counts as the current one. */
  push(item: number, bucket: number): void {
    const ahead = bucket - this.current;
    this.size++;
    if (ahead < RING_SIZE) this.insert(item, ahead > 0 ? ahead | 0 : 0);
    else this.overflow.push(item, bucket);
  }

  pop(): number {
    const heads = this.heads;
    if (heads[this.place] === END) this.advance();
    const pairs = this.pairs;
    const place = this.place;
    const pair = heads[place];
    heads[place] = pairs[pair + 1];
    pairs[pair + 1] = this.free;
    this.free = pair;
    this.size--;
    return pairs[pair];
  }

  /** Pops as much of one bucket as fits in `items`, and returns how many. */
  popMany(items: Int32Array): number {
    const heads = this.heads;
    if (heads[this.place] === END) this.advance();
    const pairs = this.pairs;
    const first = heads[this.place];
    let last = first;
    let count = 0;
    for (let pair = first; pair !== END && count < items.length; pair = pairs[pair + 1]) {
      items[count++] = pairs[(last = pair)];
    }
    heads[this.place] = pairs[last + 1];
    pairs[last + 1] = this.free;
    this.free = first;
    this.size -= count;
    return count;
  }

  /** `entries` has, up to `end`, pairs of an item and how many buckets ahead of the current one it goes. */
  pushMany(entries: Float64Array, end: number): void {
    for (let index = 0; index < end; index += 2) {
      const ahead = entries[index + 1];
      if (ahead < RING_SIZE) this.insert(entries[index] | 0, ahead | 0);
      else this.overflow.push(entries[index], this.current + ahead);
    }
    this.size += end >> 1;
  }

  private insert(item: number, ahead: number): void {
    if (this.free === END) this.addPair();
    const heads = this.heads;
    const pairs = this.pairs;
    const pair = this.free;
    const place = (this.place + ahead) & RING_MASK;
    this.free = pairs[pair + 1];
    pairs[pair] = item;
    pairs[pair + 1] = heads[place];
    heads[place] = pair;
    this.occupied[place >> 5] |= 1 << place;
  }

  private addPair(): void {
    if (this.used === this.pairs.length) this.pairs = doubled(this.pairs);
    this.free = this.used;
    this.pairs[this.used + 1] = END;
    this.used += 2;
  }

  private advance(): void {
    const occupied = this.occupied;
    const overflow = this.overflow;
    let place = this.place;
    occupied[place >> 5] &= ~(1 << place);
    if (this.size === overflow.size) {
      this.current = overflow.leastKey;
    } else {
      let bits = occupied[place >> 5] >> place;
      while (bits === 0) {
        place = (place | 31) + 1;
        bits = occupied[(place >> 5) & WORD_MASK];
      }
      place += 31 - Math.clz32(bits & -bits);
      this.current += place - this.place;
      this.place = place & RING_MASK;
    }
    while (overflow.size > 0 && overflow.leastKey - this.current < RING_SIZE) {
      const ahead = overflow.leastKey - this.current;
      this.insert(overflow.pop(), ahead | 0);
    }
  }
}
