const PAGE_BITS = 10;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** A long table of numbers, which takes memory only near those that are set. It reads like a Map. */
export class PagedTable {
  private readonly pages: (Float64Array | undefined)[];

  constructor(length: number) {
    this.pages = new Array<Float64Array | undefined>((length >> PAGE_BITS) + 1);
  }

  get(index: number): number | undefined {
    const value = this.pages[index >> PAGE_BITS]?.[index & PAGE_MASK];
    return Number.isNaN(value) ? undefined : value;
  }

  set(index: number, value: number): void {
    const page = (this.pages[index >> PAGE_BITS] ??= new Float64Array(PAGE_MASK + 1).fill(NaN));
    page[index & PAGE_MASK] = value;
  }
}
