import { NONE } from '../grid/layout.js';
import { createRule } from '../search/create.js';
import { Heuristic } from '../search/heuristic.js';
import type { Query } from '../search/query.js';
import { GAVE_UP, type Pausing, type RouteSettings, leastStepOf } from './kernel.js';
import { type Outcome, noRoute, outcomeOf } from './outcome.js';
import { Overlay } from './overlay.js';
import { TunedSearch } from './tuned-search.js';
import { unitViewFor } from './unit-views.js';

/** The clock is read after this many steps of the readable search. */
const RULE_SLICE = 64;
/** A goal that is no more steps away makes a short query. */
const SHORT_STEPS = 16;
/** Setting a kernel up is dear if it takes as long as this many steps of the readable search. */
const DEAR_SET_UP = 1024;

/** Finds the route that a query asks for, with a kernel wherever one can serve it. */
export function* searchRoute(query: Query, settings: RouteSettings): Pausing<Outcome> {
  const { sources, goals } = query;
  if (settings.kernels !== null && (sources.length === 0 || goals.length === 0)) return noRoute(0);
  const leastStep = settings.kernels !== null && suitsKernels(query) ? leastStepOf(query) : null;
  const tuned = leastStep === null ? GAVE_UP : yield* searchTuned(query, settings, leastStep);
  return tuned === GAVE_UP ? yield* stepRule(query, settings, Infinity) : tuned;
}

/** A cost function may read the grid, and must not find it patched by an overlay. */
function suitsKernels({ space, nearest }: Query): boolean {
  const { price, avoided, freeStarts, freeGoals, links } = space.rules;
  return (
    price === null ||
    (!nearest && avoided.size + freeStarts.size + freeGoals.size + links.length === 0)
  );
}

/** Where setting a kernel up is dear, the readable search first gets to spend as much. */
function* searchTuned(query: Query, settings: RouteSettings, leastStep: number): Pausing<Outcome> {
  const { space, goals, within } = query;
  const { avoided, unit } = space.rules;
  const view = space.hasBigUnit ? unitViewFor(space) : null;
  const setUp =
    avoided.size * (1 + (unit.width * unit.height) / 8) + (goals.length * within * within) / 4;
  const allowance = Math.max(
    setUp > DEAR_SET_UP ? setUp : 0,
    view?.allowance(new Heuristic(query).fewestSteps() <= SHORT_STEPS) ?? 0,
  );
  if (allowance > 0) {
    const outcome = yield* stepRule(query, settings, allowance);
    view?.spend(outcome === GAVE_UP ? allowance : outcome.settled);
    if (outcome !== GAVE_UP) return outcome;
  }
  const search = new TunedSearch(
    query,
    settings,
    new Overlay(view?.board ?? query.board, space),
    leastStep,
  );
  return yield* query.nearest ? search.toNearest() : search.toGoals(query);
}

/** Gives up if the readable search needs more steps than `allowance`. */
function* stepRule(query: Query, { isTimeUp }: RouteSettings, allowance: number): Pausing<Outcome> {
  const rule = createRule(query);
  const hasSeen = (cell: number): boolean => rule.tree.slotOf(cell) !== NONE;
  rule.begin();
  for (let taken = 1; !rule.isOver; taken++) {
    if (taken > allowance) return GAVE_UP;
    rule.step();
    if (taken % RULE_SLICE === 0 && isTimeUp?.()) yield { board: query.board, reader: { hasSeen } };
  }
  return outcomeOf(rule);
}
