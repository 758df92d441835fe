import { Dice } from './dice.js';
import { identityOf } from './roster.js';
import type { Attempt, Sheet } from './sheet.js';
import { astarSheet } from './sheets/astar.js';
import { floodSheet } from './sheets/flood.js';
import { flowSheet } from './sheets/flow.js';
import { jpsSheet } from './sheets/jps.js';
import { mazeSheet } from './sheets/maze.js';
import { navmeshSheet } from './sheets/navmesh.js';

const ATTEMPTS: Record<string, Attempt> = {
  maze: mazeSheet,
  flood: floodSheet,
  astar: astarSheet,
  jps: jpsSheet,
  flow: flowSheet,
  navmesh: navmeshSheet,
};

/**
 * The lesson and the number alone decide a sheet. A teacher may print the key weeks after the
 * sheets, so the draws, their order and the reasons for passing a map over must not change.
 */
export function sheetFor(lesson: string, studentNumber: string): Sheet {
  const dice = new Dice(`${lesson} ${identityOf(studentNumber)}`);
  for (;;) {
    const sheet = ATTEMPTS[lesson](dice);
    if (sheet) return sheet;
  }
}
