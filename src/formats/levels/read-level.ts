import type { Source } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import type { LoadedMap } from '../types.js';
import { bigTileNotes } from './big-tiles.js';
import { contentsOf } from './contents.js';
import { planCosts } from './costs.js';
import { cutEdge, openValues, remarksOn, takenAsWalls } from './doubts.js';
import { Frame } from './frame.js';
import { placeMarkers } from './markers.js';
import { findMarks } from './marker-names.js';
import { unique } from './names.js';
import { paint } from './paint.js';
import { Plan } from './plan.js';
import { makeRequest } from './request.js';
import type { Level } from './types.js';
import { unusedSigns } from './unused-signs.js';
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
  const costs = paint(request, plan, frame);
  const world = buildWorld(request, frame, costs);
  const [starts, goals] = marks.map((end) => placeMarkers(source, end, frame, world));
  const bigTiles = bigTileNotes(request, plan);
  const marking = new Set(marks.flatMap(({ things }) => things));
  const others = level.things.filter((thing) => !marking.has(thing));
  const notes = [plan, bigTiles, starts, goals, world].flatMap((part) => part.notes);
  const lost = [starts, goals].find(({ points, problem }) => points.length === 0 && problem);
  return {
    ...world.map,
    starts: starts.points,
    goals: goals.points,
    format: level.format,
    reading: unique([level.title, ...notes, ...remarksOn(request, plan, frame)]).join('; '),
    doubts: [
      ...unusedSigns(request, plan, openValues(request, plan, frame, costs), others),
      ...takenAsWalls(request, plan),
      ...bigTiles.doubts,
      ...cutEdge(request, plan, frame, costs),
    ],
    contents: contentsOf(level),
    ...(lost && { whyNoMarkers: lost.problem }),
  };
}
