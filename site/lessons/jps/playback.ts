import { say } from '../../app/language.js';
import { NOT_YET, type Readout } from '../../board/readouts.js';
import { type Timeline, useTimeline } from '../../figure/timeline.js';
import type { SearchState } from '../../model/search-state.js';
import type { World } from '../../model/world.js';
import type { Moment } from '../../program/program-run.js';
import { stateAt } from '../astar/tables.js';
import type { JumpVariables } from './program.js';
import { type Scan, type Trace, filledIn } from './trace.js';

export interface View {
  moment: Moment<JumpVariables>;
  frame: SearchState;
  /** The scans made so far, and the cell whose expansion made the latest of them. */
  scans: Scan[];
  origin: number | undefined;
}

export function viewAt(world: World, trace: Trace, step: number, lines = 0): View {
  const moment = trace.run.at(step, lines);
  const state = stateAt(world, moment);
  const { scanned } = moment.variables;
  const expanded = new Set(trace.settled.slice(0, step));
  return {
    moment,
    frame: { ...state, route: filledIn(world, state.route) },
    scans: trace.scans.filter(({ origin }, index) =>
      scanned ? index < scanned.length : expanded.has(origin),
    ),
    origin: moment.isOver ? undefined : trace.settled[state.settledCount - 1],
  };
}

export function usePlayback(
  world: World,
  trace: Trace,
  stepsPerSecond: number,
): View & { timeline: Timeline } {
  const timeline = useTimeline([trace.run], stepsPerSecond);
  return { ...viewAt(world, trace, timeline.time, timeline.lines), timeline };
}

export function queuedReadout({ settledCount, waitingCount }: SearchState): Readout {
  return {
    id: 'queued',
    label: say('Cells queued', '入队的格子'),
    value: settledCount + waitingCount,
  };
}

export function costReadout({ isOver }: SearchState, { cost }: Trace): Readout {
  return { id: 'cost', label: say('Cost of the path', '路径代价'), value: isOver ? cost : NOT_YET };
}
