import type { Point } from 'floodpath';
import { painted, withMarkerMoved, withMarkerToggled, withWallsRemoved } from './edits.js';
import { lineBetween } from './lines.js';
import { gapBetween } from './plane.js';
import {
  BLOCKED,
  FLOOR,
  type MarkerKind,
  type World,
  cellOf,
  isOpen,
  isSamePoint,
  markerAt,
} from './world.js';

/**
 * What a press on the map does. A number is a cost to paint. A kind of marker adds or removes one,
 * and "move" brings the nearest one to the cell pressed.
 */
export type Tool = 'look' | MarkerKind | `move ${MarkerKind}` | number;

/** Why a stroke did less than was asked. */
export type Refusal = 'marker on wall' | 'marker on marker' | 'wall on marker' | 'last start';

export interface Outcome {
  world: World;
  refusal?: Refusal;
}

export interface Stroke {
  /** Takes the stroke on to its next cell. */
  extend: (world: World, point: Point) => World;
  finish: (world: World) => Outcome;
}

/** Returns null when the press should not edit. */
export function beginStroke(world: World, tool: Tool, origin: Point): Stroke | null {
  if (tool === 'starts' || tool === 'goals') return toggling(tool, origin);
  if (tool === 'move starts') return moving(world, 'starts', origin);
  if (tool === 'move goals') return moving(world, 'goals', origin);
  const brush = tool === 'look' ? null : painting(world, tool, origin);
  const kind = markerAt(world, origin);
  if (!kind) return brush;
  const drag = moving(world, kind, origin);
  return brush ? dragOrClick(drag, brush, origin) : drag;
}

function painting(first: World, cost: number, origin: Point): Stroke {
  // Starting on a cell that already has the tool's cost erases.
  const isErasing = first.costs[cellOf(first, origin)] === cost;
  let last = origin;
  let hasLeft = false;
  let refusal: Refusal | undefined;
  return {
    extend: (world, point): World => {
      // Floors may lie side by side, and a brush that slips off one must not paint the next.
      if (point.z !== origin.z) return world;
      const line = lineBetween(world, last, point);
      last = point;
      hasLeft ||= !isSamePoint(point, origin);
      if (cost === FLOOR) return painted(world, line, FLOOR);
      const ground = line.filter((each) => isOpen(world, each));
      if (cost !== BLOCKED) return painted(world, ground, isErasing ? FLOOR : cost);
      if (isErasing) return withWallsRemoved(world, line);
      if (line.some((each) => markerAt(world, each))) refusal = 'wall on marker';
      return painted(world, line, BLOCKED);
    },
    finish: (world): Outcome => {
      // Mud flows round walls. Only a click on one wall alone turns it to mud.
      const isClickOnWall = cost > FLOOR && !hasLeft && !isOpen(world, origin);
      return { world: isClickOnWall ? painted(world, [origin], cost) : world, refusal };
    },
  };
}

/** The marker nearest to `origin` follows the stroke, and waits behind at a cell that cannot hold it. */
function moving(first: World, kind: MarkerKind, origin: Point): Stroke {
  // Any marker on this floor is nearer than one on another.
  const gaps = first[kind].map(
    (marker) => gapBetween(marker, origin) + (marker.z === origin.z ? 0 : first.costs.length),
  );
  const index = gaps.reduce((nearest, gap, at) => (gap < gaps[nearest] ? at : nearest), 0);
  let last = origin;
  return {
    extend: (world, point) => withMarkerMoved(world, kind, index, (last = point)),
    finish: (world): Outcome => {
      const marker = world[kind].at(index);
      const hasArrived = marker !== undefined && isSamePoint(marker, last);
      return { world, refusal: hasArrived ? undefined : obstacleAt(world, last) };
    },
  };
}

/** A press on a marker drags it, but a click that stays there paints the ground under it. */
function dragOrClick(drag: Stroke, brush: Stroke, origin: Point): Stroke {
  let hasLeft = false;
  return {
    extend: (world, point): World => {
      hasLeft ||= !isSamePoint(point, origin);
      return drag.extend(world, point);
    },
    finish: (world) => (hasLeft ? drag.finish(world) : brush.finish(brush.extend(world, origin))),
  };
}

function toggling(kind: MarkerKind, point: Point): Stroke {
  return {
    extend: (world) => world,
    finish: (world): Outcome => {
      const toggled = withMarkerToggled(world, kind, point);
      if (toggled !== world) return { world: toggled };
      const isOwn = markerAt(world, point) === kind;
      return { world, refusal: isOwn ? 'last start' : obstacleAt(world, point) };
    },
  };
}

function obstacleAt(world: World, point: Point): Refusal {
  return isOpen(world, point) ? 'marker on marker' : 'marker on wall';
}
