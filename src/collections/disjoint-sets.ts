/** Union-find on the integers from 0. */
export class DisjointSets {
  private readonly parents: number[] = [];

  get size(): number {
    return this.parents.length;
  }

  /** Returns a new member, in a set of its own. */
  add(): number {
    return this.parents.push(this.size) - 1;
  }

  /** The member that stands for the set. */
  find(member: number): number {
    const parents = this.parents;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  /** The lower of the two sets' names stands for both, so old and large sets stay shallow. */
  union(a: number, b: number): void {
    const [first, second] = [this.find(a), this.find(b)];
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }
}
