import type { Box } from './box.js';

const EDITS_KEPT = 4096;

/** Where a board was edited, and what the edit did there. */
export interface Edit {
  box: Box;
  /** Whether any step became possible or cheaper. */
  eases: boolean;
  /** Whether any step became possible. */
  opens: boolean;
  /** Whether any step became impossible. */
  closes: boolean;
  /** For an end of a portal that was added or removed, the other end. */
  farEnd: number | null;
}

/** Counts edits and remembers the latest, so that what depends on them can catch up. */
export class Journal {
  count = 0;
  private readonly edits: Edit[] = [];

  add(edit: Edit): void {
    this.edits[this.count++ % EDITS_KEPT] = edit;
  }

  /** The edits since the count was `count`, or null if there are too many. */
  since(count: number): Edit[] | null {
    if (this.count - count > EDITS_KEPT) return null;
    const edits: Edit[] = [];
    for (let edit = count; edit < this.count; edit++) edits.push(this.edits[edit % EDITS_KEPT]);
    return edits;
  }
}
