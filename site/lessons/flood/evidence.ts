// What the lesson's program finds on the reader's map, and what the library says of it.
import { flood } from 'floodpath';
import { gridOf } from '../../model/convert.js';
import { FLOOR, type World, cellOf } from '../../model/world.js';
import { type Run, runOfProgram } from '../run.js';
import { type DijkstraRun, runDijkstra, stateAt } from './program.js';

export interface FloodEvidence {
  /** The map with no mud, and with mud at its price. */
  dry: World;
  priced: World;
  /** A whole flood of the dry map, one of the priced map, and one that stops at the goal. */
  unit: Run;
  whole: Run;
  early: Run;
  programRuns: Record<'unit' | 'whole' | 'early', DijkstraRun>;
  /** The numbers from the library's `flood()`, and its way down from the goal. */
  tuned: number[];
  downhill: number[];
}

export function gatherEvidence(world: World, mudCost: number): FloodEvidence {
  const [dry, priced] = [withMudAt(world, FLOOR), withMudAt(world, mudCost)];
  const programRuns = {
    unit: runDijkstra(world, FLOOR, false),
    whole: runDijkstra(world, mudCost, false),
    early: runDijkstra(world, mudCost, true),
  };
  const resultOf = (run: DijkstraRun): Run =>
    runOfProgram(
      world,
      run.end.printed,
      stateAt(world, run.end),
      run.everyStep(({ open }) => open.length),
    );
  const field = flood(gridOf(priced), world.starts);
  const { path } = field.routeTo(world.goals[0]);
  return {
    dry,
    priced,
    unit: resultOf(programRuns.unit),
    whole: resultOf(programRuns.whole),
    early: resultOf(programRuns.early),
    programRuns,
    tuned: [...field.distances()],
    downhill: path.map((point) => cellOf(world, point)).reverse(),
  };
}

function withMudAt(world: World, mudCost: number): World {
  return { ...world, costs: world.costs.map((cost) => (cost > FLOOR ? mudCost : cost)) };
}
