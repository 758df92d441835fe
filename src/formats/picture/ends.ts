import { counted } from '../wording.js';
import { centreOf, nearest } from './blobs.js';
import type { Spot } from './coloured-spots.js';
import type { OuterWall } from './outer-wall.js';
import { contains } from './raster.js';

export interface Ends {
  starts: Spot[];
  goals: Spot[];
  whyNoMarkers?: string;
}

/** Whether the maze is what lies within the wall, so that a route must not go round it. */
export function staysWithin(wall: OuterWall, { starts, goals }: Ends, width: number): boolean {
  if (wall.openings.length === 0) return false;
  const marks = [...starts, ...goals];
  if (starts.length === 0 || goals.length === 0) return true;
  if (marks.some((mark) => partWithin(mark, wall, width).length > 0)) return true;
  // Marks that are all outside one door are on a map with a building in it, not on a maze.
  return new Set(marks.map(openingFinder(wall, width))).size > 1;
}

export function areAllWithin(wall: OuterWall, { starts, goals }: Ends, width: number): boolean {
  return [...starts, ...goals].every((mark) => partWithin(mark, wall, width).length > 0);
}

/** A mark outside the wall, such as an arrow, stands for the opening nearest to it. */
export function bringWithin(wall: OuterWall, marks: Ends, width: number, notes: string[]): Ends {
  const openingNear = openingFinder(wall, width);
  const bring = (spots: Spot[], colour: string): Spot[] => {
    const parts = spots.map((spot) => partWithin(spot, wall, width));
    if (parts.some((part) => part.length === 0)) {
      notes.push(`${colour} outside the maze stands for the nearest opening`);
    }
    return [
      ...new Set(parts.map((part, index) => (part.length > 0 ? part : openingNear(spots[index])))),
    ];
  };
  return { starts: bring(marks.starts, 'green'), goals: bring(marks.goals, 'red') };
}

/** Marks come first. Openings supply what they leave out, but only when there is no choice. */
export function chooseEnds(marks: Ends, wall: OuterWall | undefined, notes: string[]): Ends {
  const { starts, goals } = marks;
  if (starts.length > 0) notes.push(`start: ${counted(starts.length, 'green mark')}`);
  if (goals.length > 0) notes.push(`goal: ${counted(goals.length, 'red mark')}`);
  if (starts.length > 0 && goals.length > 0) return marks;

  const marked = new Set([...starts, ...goals].flat());
  const openings = wall?.openings.filter((spot) => !spot.some((pixel) => marked.has(pixel))) ?? [];
  if (marked.size === 0 && openings.length === 2) {
    notes.push('start and goal: the two openings, in reading order');
    return { starts: [openings[0]], goals: [openings[1]] };
  }
  if (marked.size > 0 && openings.length === 1) {
    notes.push(`${starts.length > 0 ? 'goal' : 'start'}: the unmarked opening`);
    return starts.length > 0 ? { starts, goals: openings } : { starts: openings, goals };
  }
  const lack = [starts.length === 0 && 'green start', goals.length === 0 && 'red goal'];
  const found = wall
    ? `its outer wall has ${counted(openings.length, marked.size > 0 ? 'unmarked opening' : 'opening')}`
    : 'no rectangular outer wall in which to find openings';
  const whyNoMarkers = `the picture has no ${lack.filter(Boolean).join(' or ')}, and ${found}`;
  return { starts, goals, whyNoMarkers };
}

function partWithin(spot: Spot, { box }: OuterWall, width: number): Spot {
  return spot.filter((pixel) => contains(box, pixel % width, Math.floor(pixel / width)));
}

function openingFinder({ openings }: OuterWall, width: number): (mark: Spot) => Spot {
  const places = openings.map((spot) => ({ spot, centre: centreOf(spot, width) }));
  return (mark) => nearest(places, ({ centre }) => centre, centreOf(mark, width)).spot;
}
