import { flood, shortestPaths } from 'floodpath';
import { say } from '../../app/language.js';
import { listed, showNumber } from '../../app/wording.js';
import type { Scene } from '../../board/scene.js';
import { type ExercisePlan, pickFor } from '../../lesson-kit/exercise.js';
import { Frame } from '../../model/frame.js';
import { FLOOR, NO_CELL, type World, cellOf, pointOf } from '../../model/world.js';
import { isLevel } from '../astar/compare.js';
import { cellOptions } from '../moments.js';
import { goalOf, trailTo } from '../reference.js';
import { gridWithDiagonals, priceOfRoute } from './evidence.js';
import { headingOf, isDiagonal, nameOfHeading } from './headings.js';
import { canonicalRoute, forcedTurns, jumpPoints, travelling } from './layers.js';
import { viewAt } from './playback.js';
import { jumpScene } from './search-figure.js';
import { MUD, evidence, nameOf, tiedRoutes, workspace } from './study.js';
import { foundFrom, neighboursIn } from './trace.js';

/** Small enough to count in the head. */
const MOST_WAYS = 15n;
const MOST_COST = 8;
/** Shorter routes leave no room for a choice. */
const FEWEST_CELLS = 6;

function boxed(world: World, cell: number): Scene {
  return { world, frame: null, badges: [{ cell, kind: 'spotlight' }] };
}

const howManyRoutes: ExercisePlan = {
  id: 'count',
  title: () => say('How many paths', '有几条路径'),
  ask: (round) => {
    const { dry, plain } = evidence.value;
    const routes = tiedRoutes.value;
    const isFair = (cell: number): boolean =>
      routes.parentsOf(cell).length > 1 &&
      routes.waysTo(cell) <= MOST_WAYS &&
      plain.numbers[cell] <= MOST_COST;
    const cell = pickFor(round, plain.settled.filter(isFair));
    if (cell === undefined) return null;
    const ties = shortestPaths(gridWithDiagonals(dry), dry.starts, pointOf(dry, cell));
    const parents = routes.parentsOf(cell);
    const [names, sum] = [
      listed(parents.map(nameOf)),
      parents.map((each) => routes.waysTo(each)).join(' + '),
    ];
    return {
      prompt: say(
        `How many shortest paths lead from the start to the boxed cell, ${nameOf(cell)}? Diagonal steps are allowed.`,
        `可以斜走。从起点到方框里的 ${nameOf(cell)}，最短路径有几条？`,
      ),
      before: boxed(dry, cell),
      after: { ...boxed(dry, cell), union: ties.cells().map((point) => cellOf(dry, point)) },
      focus: [plain.settled[0], cell],
      answer: Number(ties.count),
      reason: say(
        `The last step comes from one of ${names}, and the shortest paths to those number ${sum}.`,
        `最后一步来自 ${names} 之一，到这几格的最短路径合起来是 ${sum} 条。`,
      ),
    };
  },
};

const whichIsForced: ExercisePlan = {
  id: 'forced',
  title: () => say('Which is forced', '哪个是强迫邻居'),
  ask: (round) => {
    const { dry, ordered, forced, library } = evidence.value;
    const turn = pickFor(
      round,
      forced.filter(({ from, to }) => !isDiagonal(headingOf(dry, from, to))),
    );
    if (turn === undefined) return null;
    const { from: cell, to: side } = turn;
    const behind = ordered.parents[cell];
    const turns = forced.filter(({ from }) => from === cell);
    const others = neighboursIn(gridWithDiagonals(dry), cell).filter((other) =>
      turns.every(({ to }) => to !== other),
    );
    const heading = nameOfHeading(headingOf(dry, behind, cell));
    const [wall, arrow] = [nameOf(side - cell + behind), travelling({ from: behind, to: cell })];
    return {
      prompt: say(
        `A step ${heading} has just entered ${nameOf(cell)}. Which lettered cell is a forced neighbour?`,
        `搜索向${heading}直走一步，进入了 ${nameOf(cell)}。标了字母的格子里，哪一个是强迫邻居？`,
      ),
      before: { world: dry, frame: null, layers: [arrow] },
      after: { world: dry, frame: null, layers: [arrow, forcedTurns(turns)] },
      focus: [cell],
      answer: cellOptions(new Frame(library), side, others, nameOf),
      reason: say(
        `The wall at ${wall} bars the diagonal from ${nameOf(behind)} to ${nameOf(side)}, so that cell cannot be pruned.`,
        `${wall} 的墙挡住了从 ${nameOf(behind)} 到 ${nameOf(side)} 的那一步斜走，所以这一格不能剪掉。`,
      ),
    };
  },
};

/** Why the jump from `origin` ends at `cell`. */
function whyItLands(origin: number, cell: number): string {
  const { dry, jumps } = evidence.value;
  const name = nameOf(cell);
  if (cell === goalOf(dry))
    return say(
      `${name} is the goal, and nothing stops the line sooner.`,
      `${name} 就是终点，在它之前没有什么能让这条线停下。`,
    );
  if (!isDiagonal(headingOf(dry, origin, cell))) {
    return say(
      `${name} is the first cell on the line at which a wall alongside has just ended, so it has a forced neighbour.`,
      `沿线走到 ${name}，身旁的墙第一次到了头，所以它有强迫邻居。`,
    );
  }
  const found = foundFrom(jumps, origin, cell);
  const heading = nameOfHeading(headingOf(dry, cell, found));
  return found === goalOf(dry)
    ? say(
        `From ${name}, the scan heading ${heading} finds the goal. No scan from an earlier cell of the diagonal finds anything.`,
        `从 ${name} 向${heading}扫描，找到了终点，而从斜线上更早的格子出发，什么也扫描不到。`,
      )
    : say(
        `From ${name}, the scan heading ${heading} finds ${nameOf(found)}, which has a forced neighbour. No scan from an earlier cell of the diagonal finds anything.`,
        `从 ${name} 向${heading}扫描，找到了带强迫邻居的 ${nameOf(found)}，而从斜线上更早的格子出发，什么也扫描不到。`,
      );
}

const whereItLands: ExercisePlan = {
  id: 'landing',
  title: () => say('Where it lands', '跳到哪里'),
  ask: (round) => {
    const { dry, jumps, library } = evidence.value;
    const grid = gridWithDiagonals(dry);
    const lineThrough = (cell: number): number[] => {
      const origin = jumps.parents[cell];
      const [line, offset] = [[origin], cellOf(dry, headingOf(dry, origin, cell))];
      for (const at of line)
        if (neighboursIn(grid, at).includes(at + offset)) line.push(at + offset);
      return line.slice(1);
    };
    const landings = jumps.queued.filter(
      (cell) => jumps.parents[cell] !== NO_CELL && lineThrough(cell).length > 1,
    );
    const cell = pickFor(round, landings);
    if (cell === undefined) return null;
    const [origin, line] = [jumps.parents[cell], lineThrough(cell)];
    const next = viewAt(dry, jumps, jumps.settled.indexOf(origin) + 1);
    // The options are a run of the line that moves with the round, so their middle tells nothing.
    const first = Math.max(0, Math.min(line.indexOf(cell) - ((round + 2) % 4), line.length - 4));
    const answer = cellOptions(new Frame(library), cell, line.slice(first, first + 4), nameOf);
    const way = headingOf(dry, origin, cell);
    const heading = nameOfHeading(way);
    return {
      prompt: say(
        `${nameOf(origin)} is being expanded, and a jump sets off along the dashed line, heading ${heading}. At which lettered cell does it stop?`,
        `正在扩展 ${nameOf(origin)}，一次跳跃沿虚线向${heading}出发。它会停在哪个标了字母的格子？`,
      ),
      before: {
        world: dry,
        frame: null,
        layers: [jumpPoints([origin]), travelling({ from: origin, to: line[0] }, line.at(-1))],
      },
      after: {
        ...jumpScene({ ...next, scans: next.scans.filter((scan) => scan.origin === origin) }),
        route: [],
      },
      // A diagonal's answer may lie far to its side, so only a straight scan gets a close-up.
      focus: isDiagonal(way) ? [] : [origin, ...answer.map((option) => option.cell)],
      answer,
      reason: whyItLands(origin, cell),
    };
  },
};

const stillCheapest: ExercisePlan = {
  id: 'mud',
  title: () => say('Still the shortest', '还是最短路径吗'),
  ask: (round) => {
    // Mud is dear here whatever the last part's control says.
    const [priced, { ordered }] = [workspace.world.value, evidence.value];
    if (!priced.costs.includes(MUD)) return null;
    const grid = gridWithDiagonals(priced);
    const field = flood(grid, priced.starts);
    const trips = ordered.settled
      .map((cell) => trailTo(cell, (each) => ordered.parents[each]))
      .filter((route) => route.length >= FEWEST_CELLS)
      .map((route) => {
        const [end, cost] = [route[route.length - 1], priceOfRoute(grid, route)];
        const least = field.distanceAt(pointOf(priced, end));
        const isMuddy = route.slice(1).some((cell) => priced.costs[cell] === MUD);
        return { route, end, cost, least, isMuddy, isCheapest: isLevel(cost, least) };
      });
    // A route that wades can still be the cheapest, so the mud alone does not give the answer away.
    const muddy = trips.filter(({ isMuddy }) => isMuddy);
    const wanted = muddy.filter(({ isCheapest }) => isCheapest === (round % 3 === 1));
    const trip = pickFor(round, wanted) ?? pickFor(round, trips);
    if (trip === undefined) return null;
    const { route, end, isCheapest } = trip;
    const [cost, least] = [showNumber(trip.cost), showNumber(trip.least)];
    const before = { ...boxed(priced, end), layers: [canonicalRoute(route)] };
    const better = field.routeTo(pointOf(priced, end)).path.map((point) => cellOf(priced, point));
    return {
      prompt: say(
        `The circled path to ${nameOf(end)} keeps to the canonical order. Open ground costs ${FLOOR}, and striped mud ${MUD}. Is it a shortest path, one of least cost?`,
        `通向 ${nameOf(end)} 的画圈路径符合规范顺序。平地的代价是 ${FLOOR}，带斜纹的泥地是 ${MUD}。它是代价最小的路径吗？`,
      ),
      before,
      after: { ...before, route: isCheapest ? route : better },
      focus: route,
      answer: [
        { label: say('Yes', '是'), isRight: isCheapest },
        { label: say('No', '不是'), isRight: !isCheapest },
      ],
      reason: isCheapest
        ? say(
            `It costs ${cost}, and a search without pruning finds nothing cheaper. The order was lucky here.`,
            `它的代价是 ${cost}，不剪枝的搜索也找不到更便宜的。规范顺序这一次运气不错。`,
          )
        : say(
            `It costs ${cost}, while the path now drawn costs ${least}. The order takes no account of mud.`,
            `它的代价是 ${cost}，而现在画出的路径只要 ${least}。规范顺序完全不考虑泥地。`,
          ),
    };
  },
};

export const JUMP_EXERCISES = [howManyRoutes, whichIsForced, whereItLands, stillCheapest];
