import { file } from '../collections/lists-by-key.js';
import { perOwner } from '../collections/memo.js';
import type { Board } from './board.js';
import { FloodRace } from './flood-race.js';
import { regionsOf } from './regions.js';

/** A race over more cells would take longer than a search. */
const LONGEST_RACE = { question: 256, edit: 2048 };

/** From its first use on a board, it also keeps that board's regions exact when a way is closed. */
const raceOf = perOwner((board: Board) => {
  const race = new FloodRace(board);
  const regions = regionsOf(board);
  regions.split = (seeds, labels): boolean => {
    const byRegion = new Map<number, number[][]>();
    for (const cell of seeds) file(byRegion, regions.sets.find(labels[cell]), [cell]);
    // Floods from the cells round an edit nearly always meet at their first step.
    return [...byRegion.values()].every((starts) => {
      const enclosed = race.run(starts, starts.length + LONGEST_RACE.edit);
      for (const cells of enclosed ?? []) {
        const label = regions.sets.add();
        for (const cell of cells) labels[cell] = label;
      }
      return enclosed !== null;
    });
  };
  return race;
});

/**
 * Whether any of the open cells `sources` is joined to any of the open cells `goals`, counting every
 * one-way step as two-way. Null if neither the regions nor a short race of two floods can tell.
 */
export function areJoined(board: Board, sources: number[], goals: number[]): boolean | null {
  const race = raceOf(board);
  const regions = regionsOf(board);
  regions.upkeep = 0;
  if (!goals.some(regions.mayReachFrom(sources))) return false;
  if (regions.isExact) return true;
  const enclosed = race.run([sources, goals], LONGEST_RACE.question);
  return enclosed && enclosed.length === 0;
}
