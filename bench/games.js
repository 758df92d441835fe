// What a game's queries cost, each over a plainer call between the same cells.
import { coursesOf } from './course.js';
import { GAME_TABLES } from './game-rows.js';
import { figure, geometricMean, printTable, verdict } from './measure.js';
import { takeTurn, timeTrials } from './trials.js';

/** The compiler needs this long for a row's code, and cold code on either side bends the ratio. */
const COMPILE_MS = 200;

export const GAME_ROWS = Object.values(GAME_TABLES).flatMap((rows) => rows.map(({ name }) => name));

export function runGames(maps, { rows: chosen = GAME_ROWS, queryCount = 30 }) {
  const courses = maps.map((map) => coursesOf(map, queryCount));
  const header = ['Row', 'Work', ...maps.map(({ name }) => name), 'Geometric mean', 'At most', ''];
  const lineOf = ({ name, title, limit, sides }) => {
    const times = maps.map((map, at) => {
      const [where, lists] = [`${name} on ${map.name}`, sides(courses[at])];
      if (at === 0) for (const trials of lists) takeTurn(where, trials, COMPILE_MS);
      return timeTrials(where, ...lists);
    });
    const cells = times.map(([ms, plainMs]) => `${figure(ms / plainMs)}× (${figure(ms)})`);
    const ratio = geometricMean(times.map(([ms, plainMs]) => ms / plainMs));
    const most = limit === null ? '' : `${limit}×`;
    return [name, title, ...cells, `${figure(ratio)}×`, most, verdict(ratio, limit)];
  };
  for (const [title, rows] of Object.entries(GAME_TABLES)) {
    const lines = rows.filter(({ name }) => chosen.includes(name)).map(lineOf);
    if (lines.length > 0) printTable(`${title} (ms in brackets)`, header, lines);
  }
}
