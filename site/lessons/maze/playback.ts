// Where a figure's program stands, and how the maze looks then.
import { type Playable, type Timeline, useTimeline } from '../../figure/timeline.js';
import type { SearchState } from '../../model/search-state.js';
import type { Moment } from '../../program/program-run.js';
import { type QueueOutcome, type QueueVariables, queueState } from './queue-program.js';
import { type StackOutcome, type StackVariables, stackState } from './stack-program.js';
import { workspace } from './study.js';

const STEPS_PER_SECOND = 4;

export interface Playback<Variables> {
  timeline: Timeline;
  moment: Moment<Variables>;
  frame: SearchState;
}

export function useMazeTimeline({ run }: { run: Playable }): Timeline {
  return useTimeline([run], STEPS_PER_SECOND);
}

export function playStack(outcome: StackOutcome, timeline: Timeline): Playback<StackVariables> {
  const moment = outcome.run.at(timeline.time, timeline.lines);
  return { timeline, moment, frame: stackState(workspace.world.value, outcome, moment) };
}

export function playQueue(outcome: QueueOutcome, timeline: Timeline): Playback<QueueVariables> {
  const moment = outcome.run.at(timeline.time, timeline.lines);
  return { timeline, moment, frame: queueState(workspace.world.value, outcome, moment) };
}
