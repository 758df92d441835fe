import { DisjointSets } from '../collections/disjoint-sets.js';
import { Stamps } from '../collections/stamps.js';
import type { Board } from './board.js';
import { forEachJoined } from './regions.js';

/**
 * Finds out whether some cells are joined, at the price of the smaller side. Floods take turns, and
 * those that meet become one team. The race ends when no more than one team is still spreading.
 */
export class FloodRace {
  /** A cell's stamp is the flood that reached it. */
  private stamps: Stamps | null = null;

  constructor(private readonly board: Board) {}

  /**
   * Starts a flood from each list of cells, and gives the cells of each team that ran dry. Null if the
   * race is not over within `allowance` cells.
   */
  run(starts: number[][], allowance: number): number[][] | null {
    const stamps = (this.stamps ??= new Stamps(this.board.layout.size));
    const { values, base } = stamps;
    const teams = new DisjointSets();
    const floods = starts.map(() => ({ id: teams.add(), cells: [] as number[], front: 0 }));
    /** By team: its floods, and how many of them are still spreading. */
    const members = floods.map((flood) => [flood]);
    const spreading = floods.map(() => 1);
    let teamCount = floods.length;
    const claim = (id: number, cell: number): void => {
      const owner = values[cell] - base;
      if (owner < 0) {
        values[cell] = base + id;
        floods[id].cells.push(cell);
        return;
      }
      const [ours, theirs] = [teams.find(id), teams.find(owner)];
      if (ours === theirs) return;
      teams.union(ours, theirs);
      const [kept, merged] = ours < theirs ? [ours, theirs] : [theirs, ours];
      for (const flood of members[merged]) members[kept].push(flood);
      spreading[kept] += spreading[merged];
      teamCount--;
    };
    for (const [id, cells] of starts.entries()) for (const cell of cells) claim(id, cell);

    const enclosed: number[][] = [];
    let flooded = 0;
    for (let running = floods; teamCount > 1 && flooded <= allowance;) {
      running = running.filter((flood) => {
        if (teamCount <= 1) return false;
        const { id, cells } = flood;
        flooded++;
        forEachJoined(this.board, cells[flood.front++], (other) => {
          claim(id, other);
        });
        if (flood.front < cells.length) return true;
        const team = teams.find(id);
        if (--spreading[team] === 0 && teamCount-- > 1) {
          enclosed.push(members[team].flatMap((member) => member.cells));
        }
        return false;
      });
    }
    stamps.retire(floods.length);
    return teamCount > 1 ? null : enclosed;
  }
}
