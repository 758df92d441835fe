// The open ground in pieces, merged less than a mesh is, as much, or more.
import type { Point } from 'floodpath';
import { type Line, centreOf } from '../../model/plane.js';
import { openCells, pointOf } from '../../model/world.js';
import { around } from '../reference.js';
import type { MeshEvidence } from './evidence.js';
import { areaOf, distinct, holds } from './geometry.js';

export const MERGINGS = ['none', 'convex', 'all'] as const;
export type Merging = (typeof MERGINGS)[number];

export interface Piece {
  /** The convex shapes that make it up. */
  rings: (readonly Point[])[];
  corners: Point[];
  area: number;
}

/** Pieces in the order that a figure lays them: layer by layer from the start's, then other regions. */
export interface Paving {
  pieces: Piece[];
  stepCount: number;
  layerEnds: Int32Array;
}

interface Shape {
  points: readonly Point[];
  neighbours: readonly (number | null)[];
}

export function pave(evidence: MeshEvidence, merging: Merging): Paving {
  const shapes = merging === 'none' ? squaresOf(evidence) : evidence.polygons;
  const first = shapes.findIndex(({ points }) => holds(points, evidence.start));
  const regions = spreadFrom(first, shapes);
  const waves =
    merging === 'all'
      ? regions.map((region) => [region.flat()])
      : regions.flat().map((wave) => wave.map((shape) => [shape]));
  const pieces = waves.flat().map((members) => {
    const rings = members.map((member) => shapes[member].points);
    const area = rings.reduce((sum, ring) => sum + areaOf(ring), 0);
    return { rings, area, corners: distinct(rings.flat()) };
  });
  let laid = 0;
  const layerEnds = Int32Array.from(waves, (wave) => (laid += wave.length));
  return { pieces, stepCount: pieces.length, layerEnds };
}

function squaresOf({ world }: MeshEvidence): Shape[] {
  const cells = openCells(world);
  const places = new Map(cells.map((cell, place) => [cell, place]));
  return cells.map((cell) => {
    const { x, y } = pointOf(world, cell);
    return {
      points: [
        { x, y },
        { x, y: y + 1 },
        { x: x + 1, y: y + 1 },
        { x: x + 1, y },
      ],
      neighbours: around(world, cell).map((other) => places.get(other) ?? null),
    };
  });
}

/** For each connected region, its shapes by how many portals lie between them and its first. */
function spreadFrom(first: number, shapes: readonly Shape[]): number[][][] {
  const unseen = new Set(shapes.keys());
  const regions: number[][][] = [];
  for (const seed of [first, ...shapes.keys()]) {
    if (!unseen.delete(seed)) continue;
    const waves: number[][] = [];
    for (let wave = [seed]; wave.length > 0;) {
      waves.push(wave);
      wave = wave
        .flatMap((shape) => shapes[shape].neighbours)
        .filter((other): other is number => other !== null && unseen.delete(other));
    }
    regions.push(waves);
  }
  return regions;
}

export interface Outlook {
  piece: Piece;
  /** From the centre of the cell to each corner of its piece. */
  clear: Line[];
  blocked: Line[];
}

/** What a cell sees of its own piece; null for a wall. */
export function outlookFrom(
  { mesh }: MeshEvidence,
  { pieces }: Paving,
  cell: Point,
): Outlook | null {
  const eye = centreOf(cell);
  const piece = pieces.find(({ rings }) => rings.some((ring) => holds(ring, eye)));
  if (!piece) return null;
  const outlook: Outlook = { piece, clear: [], blocked: [] };
  for (const corner of piece.corners) {
    const isStraight = mesh.findPath(eye, corner).waypoints.length === 2;
    outlook[isStraight ? 'clear' : 'blocked'].push([eye, corner]);
  }
  return outlook;
}
