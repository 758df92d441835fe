import type { Point } from 'floodpath';
import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../app/language.js';
import type { Scene } from '../../board/scene.js';
import { explainRole } from '../../figure/explain.js';
import { type Readout, routeSteps } from '../../figure/readouts.js';
import { stateNames } from '../../figure/state-names.js';
import { type Timeline, useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import type { SearchState } from '../../model/search-state.js';
import { NO_CELL, cellOf, isOpen } from '../../model/world.js';
import type { Moment } from '../../program/program-run.js';
import { Choice, Select } from '../../ui/inputs.js';
import { ORDERS, orderName } from './directions.js';
import { type QueueOutcome, type QueueVariables, queueState } from './queue-program.js';
import { type StackVariables, stackState } from './stack-program.js';
import { evidence, nameOf, order, workspace } from './study.js';

const STEPS_PER_SECOND = 4;

/** Where a program stands, and how the maze looks then. */
export interface Playback<Variables> {
  timeline: Timeline;
  moment: Moment<Variables>;
  frame: SearchState;
}

export function useMazeTimeline(): Timeline {
  return useTimeline([], STEPS_PER_SECOND);
}
