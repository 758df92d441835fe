import { WALL } from '../../queries/index.js';
import { FormatError } from '../format-error.js';
import type { Source } from '../source.js';
import type { LoadedMap, ReadMapOptions } from '../types.js';
import { contentsOf } from './contents.js';
import { planCosts } from './costs.js';
import { problemOf } from './external.js';
import { Frame } from './frame.js';
import { placeMarkers } from './markers.js';
import { findMarks } from './marks.js';
import { lastPart, listLayers, suggestsWall, unique } from './names.js';
import { paint } from './paint.js';
import { Plan } from './plan.js';
import { type Request, makeRequest } from './request.js';
import type { Level } from './types.js';
import { firstUnknown } from './values.js';
import { planWalls } from './walls.js';
import { buildWorld } from './world.js';

/** Turns a level of either editor into a map. */
export function readLevel(source: Source, options: ReadMapOptions, level: Level): LoadedMap {
  const request = makeRequest(source, options, level);
  const marks = [findMarks(request, 'start'), findMarks(request, 'goal')];
  const plan = new Plan();
  const costed = planCosts(request, plan);
  for (const held of marks.flatMap(({ values }) => values)) {
    if (!request.layers.includes(held.layer)) continue;
    plan.set([held], { cost: plan.get(held)?.cost ?? 1, isNamed: true });
  }
  planWalls(request, plan, costed);
  // A cell is empty only if every layer read leaves it so.
  if (plan.emptyCost !== 1 || plan.effects.size === 0) {
    for (const layer of request.layers) plan.include(layer);
  }

  const frame = new Frame([...plan.effects.keys()], level.stagger);
  const world = buildWorld(request, frame, paint(request, plan, frame));
  const [starts, goals] = marks.map((end) => placeMarkers(source, end, frame, world));
  const notes = [plan, starts, goals, world].flatMap((part) => part.notes);
  const lost = [starts, goals].find(({ points, problem }) => points.length === 0 && problem);
  return {
    ...world.map,
    starts: starts.points,
    goals: goals.points,
    format: level.format,
    reading: unique([level.title, ...notes, ...doubts(request, plan, frame)]).join('; '),
    contents: contentsOf(level),
    ...(lost && { whyNoMarkers: lost.problem }),
  };
}

/** Whatever might make the grid differ from what its author expects. */
function doubts(request: Request, plan: Plan, frame: Frame): string[] {
  const { source, level, options } = request;
  const read = [...plan.effects.keys()];
  const unread = [
    ...level.layers.filter((layer) => !plan.effects.has(layer)),
    ...level.otherLayers,
  ];
  const leftOut = unread.filter(({ name }) => !options.layers && suggestsWall(lastPart(name)));
  const hidden = read.filter((layer) => layer.hidden);
  const moved = read.filter((layer) => !frame.fits(layer));
  const missing = [
    firstUnknown(request),
    level.things.map(({ place }) => place).find((place) => place instanceof FormatError),
  ];
  return [
    !plan.hasCost((cost) => cost === WALL) && 'there are no walls',
    leftOut.length > 0 && `no walls come from ${listLayers(leftOut)}`,
    hidden.length > 0 && `read hidden ${listLayers(hidden)}`,
    moved.length > 0 && `fitted ${listLayers(moved)} to the cells of ${listLayers([frame.layer])}`,
    ...missing.map((error) => error && problemOf(source, error)),
  ].filter((note) => typeof note === 'string');
}
