// The dearest repair of a flow field, over a fresh one.
import { WALL, findPath, flowField } from '../dist/queries/index.js';
import { flowJudge } from './answers.js';
import { Course } from './course.js';
import { KINDS, evenly } from './maps.js';
import { figure, median, printTable, timed, verdict } from './measure.js';
import { drawing, pointsIn, squareAround } from './scenery.js';
import { completed } from './trials.js';

const LIMIT = 2;
/** An edit counts with its median, so that one pause of the collector decides nothing. */
const REPEATS = 5;

export function runWorstRepair(maps) {
  const lines = maps.flatMap((map) =>
    KINDS.map(({ name, moves, price }) => {
      const course = new Course({ rows: price(map.rows), moves }, evenly(map.queries, 1));
      const { repairs, freshMs } = timeRepairs(course, `${map.name}, ${name}`);
      const worst = repairs.reduce((a, b) => (a.ms >= b.ms ? a : b));
      const ratio = worst.ms / freshMs;
      const figures = [figure(worst.ms), figure(freshMs), `${figure(ratio)}×`];
      return [map.name, name, worst.title, ...figures, verdict(ratio, LIMIT)];
    }),
  );
  const header = ['Map', 'Grid', 'Worst edit', 'Repair ms', 'Afresh ms', 'Ratio', ''];
  printTable(`The worst repair of a flow field, at most ${LIMIT}× a fresh one`, header, lines);
}

function timeRepairs(course, where) {
  const { grid, world, setting, queries } = course;
  const [{ from, to: goal }] = queries;
  const flow = flowField(grid, goal);
  // The edit is the grid's work, and a fresh field would come after it too.
  const timeRead = (edit) => (edit(), timed(() => flow.next(from)).ms);
  const check = (accepts, title) => {
    if (!accepts(flow)) throw new Error(`A repair went wrong: ${where}, ${title}.`);
  };
  const acceptsUnedited = flowJudge(world, goal);
  const fresh = [];

  const repairs = editsOn(course).flatMap(({ title, area, cost }) => {
    const points = pointsIn(setting.rows, area);
    const isOneCell = points.length === 1;
    const edit = () => (isOneCell ? grid.setCost(points[0], cost) : grid.fill(area, cost));
    const undo = () => points.forEach((at) => grid.setCost(at, setting.rows[at.y][at.x]));
    const [made, undone] = [[], []];
    for (let repeat = 1; repeat <= REPEATS; repeat++) {
      made.push(timeRead(edit));
      if (repeat === REPEATS) {
        world.withCost(points, cost, () => check(flowJudge(world, goal), title));
      }
      undone.push(timeRead(undo));
    }
    check(acceptsUnedited, `${title}, undone`);
    // Fresh fields are timed among the edits, so that a slow spell of the machine hits both.
    fresh.push(timed(() => completed(flowField(grid, goal), from)).ms);
    const repair = { title, ms: median(made) };
    // Undoing a fill is many edits, so it does not count.
    return isOneCell ? [repair, { title: `${title}, undone`, ms: median(undone) }] : [repair];
  });
  return { repairs, freshMs: median(fresh) };
}

/** The nearer to the goal an edit is, the more of the field it changes. */
function editsOn(course) {
  const { grid, queries } = course;
  const [{ from, to: goal }] = queries;
  const way = findPath(grid, goal, from).path;
  const cell = (title, point, cost) => ({ title, area: squareAround(point, 0), cost });
  const fill = (title, centre, side, cost) => {
    const [width, height] = [Math.min(side, grid.width), Math.min(side, grid.height)];
    const x = Math.min(Math.max(centre.x - (side >> 1), 0), grid.width - width);
    const y = Math.min(Math.max(centre.y - (side >> 1), 0), grid.height - height);
    return { title: `${side}×${side} of ${title}`, area: { x, y, width, height }, cost };
  };
  return [
    cell('A wall on the goal', goal, WALL),
    cell('A dearer goal', goal, grid.costAt(goal) + 3),
    ...[1, 2, 4, 16, 64]
      .filter((steps) => steps < way.length)
      .map((steps) => cell(`A wall ${steps} from the goal`, way[steps], WALL)),
    ...drawing(course.region(), 17)(3).map((point) => cell('A wall at random', point, WALL)),
    fill('wall near the goal', way[Math.min(12, way.length - 1)], 8, WALL),
    fill('mud round the goal', goal, 32, 4),
    fill('open ground round the goal', goal, 128, 1),
    fill('wall round the start', from, 128, WALL),
  ];
}
