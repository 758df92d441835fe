import { batch, signal } from '@preact/signals';
import type { World } from '../model/world.js';

const MOST_UNDOS = 200;
const MOST_KEPT_BYTES = 128 * 2 ** 20;

/** All that a history holds. */
export interface Memory {
  world: World;
  past?: readonly World[];
  future?: readonly World[];
}

/** A world with undo and redo. */
export class History {
  readonly world;
  private readonly past = signal<readonly World[]>([]);
  private readonly future = signal<readonly World[]>([]);
  private lastGesture: object | undefined;
  /** What could be redone before the last gesture began. */
  private lostFuture: readonly World[] = [];

  constructor(world: World) {
    this.world = signal(world);
  }

  /** The worlds that undoing would bring back, oldest first. */
  get earlier(): readonly World[] {
    return this.past.value;
  }

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  /** Changes that name the same `gesture`, one after another, are undone together. */
  change(world: World, gesture?: object): void {
    if (world === this.world.value) return;
    batch(() => {
      if (gesture === undefined || gesture !== this.lastGesture) {
        this.past.value = affordable([...this.past.value, this.world.value]);
        this.lostFuture = this.future.value;
      }
      this.lastGesture = gesture;
      this.future.value = [];
      this.world.value = world;
    });
  }

  /** Takes back what `gesture` did, as when its finger turns out to be half of a pinch. */
  abandon(gesture: object): void {
    if (gesture !== this.lastGesture) return;
    this.undo();
    this.future.value = this.lostFuture;
  }

  /** Turns to another piece of work, and returns this one. Undo never leads from one to the other. */
  protected swap({ world, past = [], future = [] }: Memory): Memory {
    const before = { world: this.world.peek(), past: this.past.peek(), future: this.future.peek() };
    this.lastGesture = undefined;
    batch(() => {
      this.world.value = world;
      this.past.value = past;
      this.future.value = future;
    });
    return before;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const world = from.value.at(-1);
    if (!world) return;
    this.lastGesture = undefined;
    batch(() => {
      to.value = [...to.value, this.world.value];
      from.value = from.value.slice(0, -1);
      this.world.value = world;
    });
  }
}

function affordable(past: readonly World[]): World[] {
  let bytes = 0;
  const lastTooOld = past.findLastIndex(
    ({ costs }) => (bytes += costs.byteLength) > MOST_KEPT_BYTES,
  );
  return past.slice(lastTooOld + 1).slice(-MOST_UNDOS);
}
