import { Fifo } from '../collections/fifo.js';
import type { PathRequest } from './path-request.js';

/** The running requests of one priority. One that ends is dropped from a queue when it reaches the front. */
export class RequestLane {
  size = 0;
  /** Those that share out a budget of steps. */
  readonly #admitted = new Set<PathRequest>();
  readonly #arrivals = new Fifo<PathRequest>();
  readonly #unadmitted = new Fifo<PathRequest>();
  readonly #turns = new Fifo<PathRequest>();

  get oldest(): PathRequest | undefined {
    return firstRunning(this.#arrivals);
  }

  add(request: PathRequest): void {
    this.size++;
    this.#arrivals.push(request);
    this.#unadmitted.push(request);
  }

  noteEnded(request: PathRequest): void {
    this.size--;
    this.#admitted.delete(request);
    for (const queue of [this.#arrivals, this.#unadmitted, this.#turns]) firstRunning(queue);
  }

  /** Lets the oldest take turns, up to `most` of them. Returns how many do. */
  admit(most: number): number {
    for (let request; this.#admitted.size < most && (request = firstRunning(this.#unadmitted));) {
      this.#unadmitted.dropFirst();
      this.#admitted.add(request);
      this.#turns.push(request);
    }
    return this.#admitted.size;
  }

  /** The admitted request whose turn it is. It goes to the back. */
  nextTurn(): PathRequest | undefined {
    const request = firstRunning(this.#turns);
    if (request === undefined) return request;
    this.#turns.dropFirst();
    this.#turns.push(request);
    return request;
  }
}

function firstRunning(queue: Fifo<PathRequest>): PathRequest | undefined {
  while (queue.first !== undefined && queue.first.status !== 'running') queue.dropFirst();
  return queue.first;
}
