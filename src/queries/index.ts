export type { ErrorCode } from '../grid/errors.js';
export { Grid } from '../grid/grid.js';
export { type Axial, fromAxial, hexToPixel, pixelToHex, toAxial } from '../grid/hexagons.js';
export type { Direction } from '../grid/moves.js';
export {
  type Barrier,
  type CornerRule,
  type HexLayout,
  type Movement,
  type Passage,
  type Point,
  type Points,
  type Portal,
  type Rectangle,
  type RoutePoint,
  type Size,
  type UnitSize,
  WALL,
  type Wrap,
} from '../grid/types.js';
export { type GridSnapshot, fromSnapshot, toSnapshot } from '../grid/snapshot.js';
export type { ViewOptions } from '../grid/view.js';
export { type InRangeOptions, cellsInRange } from './cells-in-range.js';
export { findPath } from './find-path.js';
export { type Field, type FloodOptions, flood } from './flood.js';
export { type FlowField, type FlowOptions, flowField } from './flow-field.js';
export { isReachable } from './is-reachable.js';
export { type SightOptions, hasLineOfSight } from './line-of-sight.js';
export type { Algorithm, PathOptions } from './options.js';
export type { PathRequest } from './path-request.js';
export { type PrepareOptions, type PreparedGrid, loadPrepared, prepare } from './prepare.js';
export type { Route, RouteJSON, RouteStatus } from './route.js';
export { type RequestOptions, Scheduler, type SchedulerOptions } from './scheduler.js';
export { type ShortestPaths, shortestPaths } from './shortest-paths.js';
export { type SmoothOptions, smooth } from './smooth.js';
export {
  type CellState,
  type QueueView,
  type ScanEvent,
  type Search,
  type SearchEvent,
  type SearchOptions,
  type SearchStatus,
  startSearch,
} from './start-search.js';
export type { CostFunction, TravelOptions } from './travel.js';
export { wouldBlock } from './would-block.js';
