import type { Stack } from './frontiers.js';
import { Rule } from './rule.js';

/**
 * The rule with one explorer. The cell on top of the stack relaxes only one neighbour a step, and is
 * settled when it has no new neighbour left, so the stack is always the way back to the start.
 */
export class DepthFirst extends Rule<Stack> {
  private nextSource = 0;

  override begin(): void {
    this.startNextSource();
  }

  override step(): void {
    const stack = this.frontier;
    this.checkForGoal(stack.top);
    if (this.hasStopped) {
      // At the goal the stack is the route, so it is settled as it stands.
      for (const slot of stack.slots) this.settle(slot);
    } else if (!this.goForward(stack.top)) {
      this.settle(stack.take());
      if (stack.slots.length === 0) this.startNextSource();
    }
  }

  private goForward(slot: number): boolean {
    const { space, order } = this.query;
    const cell = this.tree.cells[slot];
    return (
      order.some((move) => space.allows(cell, move) && this.relax(slot, move)) ||
      space.linksAt(cell).some((link) => this.relaxLink(slot, link))
    );
  }

  private startNextSource(): void {
    const { sources } = this.query;
    while (this.nextSource < sources.length) {
      if (this.addSource(sources[this.nextSource++])) return;
    }
  }
}
