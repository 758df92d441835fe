/** A first-in, first-out queue. `Array.shift` would move every item of a long one. */
export class Fifo<Item> {
  private items: Item[] = [];
  private front = 0;

  get first(): Item | undefined {
    return this.items.at(this.front);
  }

  push(item: Item): void {
    this.items.push(item);
  }

  dropFirst(): void {
    if (2 * ++this.front < this.items.length) return;
    this.items = this.items.slice(this.front);
    this.front = 0;
  }
}
