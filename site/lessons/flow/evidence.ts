// What the lesson's programs find on the reader's map, and what the library says of it.
import { type FlowField, WALL, flowField } from 'floodpath';
import { gridOf } from '../../model/convert.js';
import { BLOCKED, NO_CELL, type World, cellOf, everyCell, pointOf } from '../../model/world.js';
import { type Field, destinationsIn, differing } from './field.js';
import { type FlowRun, cellsOf, fieldOf, runArrows, runFlood } from './program.js';
import { fieldWith } from './reference.js';
import { type RepairRun, type RepairState, repairAt, runRepair } from './repair-program.js';
import { totalOf } from './tally.js';
import { type Walker, walkersOn } from './walkers.js';

/** What repair.js makes of one edit of walls and mud. */
export interface Repair {
  /** The map before the edit, with the same goals. */
  former: World;
  edited: number[];
  run: RepairRun;
  before: Field;
  after: RepairState;
}

export interface FlowEvidence {
  world: World;
  /** The flood as it should be, the flood with its steps priced the wrong way round, and the arrows. */
  programRuns: Record<'toGoal' | 'fromGoal' | 'arrows', FlowRun>;
  field: Field;
  /** In the order of closing. */
  closed: number[];
  /** The path of the program's own walker, and the program's last line. */
  path: number[];
  lastLine: string;
  /** The distances that the wrong pricing gives. */
  fromGoal: number[];
  destinations: number[];
  /** The cells that a flood from each goal alone closes, added up. */
  closedApart: number;
  walkers: Walker[];
  repair: Repair;
  /** The library's field, and the cells that its `update()` reports for the same edit. */
  library: { field: Field; updated: number[] };
}

export function gatherEvidence(world: World, former: World, walkerCount: number): FlowEvidence {
  const programRuns = {
    toGoal: runFlood(world),
    fromGoal: runFlood(world, false),
    arrows: runArrows(world),
  };
  const { variables, printed } = programRuns.toGoal.end;
  const field = fieldOf(world, variables);
  const runsApart =
    world.goals.length > 1
      ? world.goals.map((goal) => runFlood({ ...world, goals: [goal] }))
      : [programRuns.toGoal];
  const grid = gridOf(world);
  return {
    world,
    programRuns,
    field,
    closed: cellsOf(world, variables.closed),
    path: cellsOf(world, variables.path ?? []),
    lastLine: printed[printed.length - 1],
    fromGoal: programRuns.fromGoal.end.variables.g.flat(),
    destinations: destinationsIn(field),
    closedApart: totalOf(runsApart.map(({ end }) => end.variables.closed.length)),
    walkers: walkersOn(world, grid, field, walkerCount),
    repair: repairOf(former, world),
    library: { field: listsOf(flowField(grid, world.goals)), updated: updatedBy(former, world) },
  };
}

export function repairOf(former: World, world: World): Repair {
  const run = runRepair(former, world);
  const before = fieldWith(former, run.at(0).variables.g.flat());
  const edited = differing(former.costs, world.costs);
  return { former, edited, run, before, after: repairAt(world, before, run.end) };
}

export function listsOf(flow: FlowField): Field {
  const steps = everyCell(flow).map((cell) => flow.next(pointOf(flow, cell)));
  return {
    distances: [...flow.distances()],
    arrows: steps.map((to) => (to ? cellOf(flow, to) : NO_CELL)),
  };
}

function updatedBy(former: World, world: World): number[] {
  const grid = gridOf(former);
  const flow = flowField(grid, world.goals);
  for (const cell of differing(former.costs, world.costs)) {
    grid.setCost(pointOf(world, cell), world.costs[cell] === BLOCKED ? WALL : world.costs[cell]);
  }
  return flow.update().map((point) => cellOf(world, point));
}
