import { NONE } from '../grid/layout.js';
import type { Point } from '../grid/types.js';
import { Agenda, type Item } from './agenda.js';
import { Dominance } from './dominance.js';
import { Goals } from './goals.js';
import type { Place } from './locator.js';
import type { Mesh } from './mesh.js';
import { type Coordinates, distance, pointIn } from './plane.js';
import type { Shortcuts } from './shortcuts.js';
import { NO_TURN, Sight } from './sight.js';
import { type Ray, Views } from './views.js';

/** An offer must beat this share of a number, so that rounding alone never settles a corner again. */
const CLEARLY_LESS = 1 - 1e-13;

/**
 * Polyanya (Cui, Harabor and Grastien, 2017): A* over views, each standing for all the straight lines
 * from one root through one stretch of a door. A route bends only at corners that jut out, so the
 * numbers are written there. A corner looks into its shadow only once it is settled.
 */
export class Polyanya {
  /** The mesh's corners, then the aim, the starts and the goals. */
  readonly xy: Coordinates;
  /** For each point: the length of the best route to it so far, and that route's last bend. */
  readonly numbers: Float64Array;
  readonly parents: Int32Array;
  readonly views: Views;
  settled = 0;
  isOver = true;
  reachedGoal = NONE;
  goals = new Goals([], 0);

  private readonly agenda: Agenda = new Agenda(this);
  private readonly sight: Sight;
  private readonly dominance: Dominance;
  /** For a waiting corner, the way that a route may bend round it. */
  private readonly turns: Int8Array;
  private readonly numbered: number[] = [];
  private ends: readonly Place[] = [];
  /** The point that estimates measure to: the goal, or the middle of several. */
  private readonly aim: number;

  /** `room` is how many starts and goals a search may have. */
  constructor(
    readonly mesh: Mesh,
    private readonly shortcuts: Shortcuts,
    readonly room: number,
  ) {
    this.aim = mesh.cornerCount;
    const size = this.aim + 1 + room;
    this.xy = new Float64Array(2 * size);
    this.xy.set(mesh.xy);
    this.numbers = new Float64Array(size).fill(Infinity);
    this.parents = new Int32Array(size);
    this.turns = new Int8Array(size);
    this.views = new Views(mesh, this.xy);
    this.sight = new Sight(mesh, this.xy, this.views, this);
    this.dominance = new Dominance(mesh, this.xy, this.numbers);
  }

  /** Forgets the last search and begins another. Each start must be joined to some goal. */
  begin(starts: readonly Place[], goals: readonly Place[]): void {
    const { xy, aim } = this;
    for (const point of this.numbered) this.numbers[point] = Infinity;
    this.numbered.length = this.settled = 0;
    this.agenda.clear();
    this.views.clear();
    this.reachedGoal = NONE;
    this.isOver = starts.length === 0;
    if (this.isOver) return;
    this.ends = [...starts, ...goals];
    this.goals = new Goals(goals, aim + 1 + starts.length);
    [this.goals.middle, ...this.ends.map(({ point }) => point)].forEach(({ x, y }, index) => {
      xy[2 * (aim + index)] = x;
      xy[2 * (aim + index) + 1] = y;
    });
    starts.forEach(({ polygons }, index) => {
      const start = aim + 1 + index;
      this.numbers[start] = 0;
      this.parents[start] = NONE;
      this.numbered.push(start);
      this.sight.lookAbout(start, polygons);
    });
  }

  /** Settles the waiting view or corner with the lowest total. */
  step(): void {
    const item = this.agenda.take();
    const point = ~item;
    this.settled++;
    if (item >= 0) {
      this.sight.lookThrough(item);
    } else if (this.goals.has(point)) {
      this.reachedGoal = point;
      this.isOver = true;
    } else {
      this.sight.lookRound(point, this.parents[point], this.turns[point]);
      this.turns[point] = NO_TURN;
    }
  }

  /** The waiting items, next first. */
  waiting(): Item[] {
    return this.isOver ? [] : this.agenda.list();
  }

  /** The start, the corners passed and the goal; none if there is no route. */
  trail(): Point[] {
    const { xy, aim, ends, parents } = this;
    const points = [];
    for (let point = this.reachedGoal; point !== NONE; point = parents[point]) {
      points.push(point > aim ? { ...ends[point - aim - 1].given } : pointIn(xy, point));
    }
    return points.reverse();
  }

  /** A length that no route by way of this item can beat. */
  totalOf(item: Item): number {
    const { numbers, views, goals, aim } = this;
    if (item >= 0) return numbers[views.roots[item]] + views.estimate(item, aim) - goals.reach;
    if (goals.has(~item)) return numbers[~item];
    return numbers[~item] + distance(this.xy, ~item, aim) - goals.reach;
  }

  /** False for a corner that is settled, or whose best route no longer bends round it. */
  isLive(item: Item): boolean {
    return item >= 0 || this.goals.has(~item) || this.turns[~item] !== NO_TURN;
  }

  /** Offers a point in plain sight the root's number plus the distance between them. */
  offer(root: number, point: number): void {
    const isGoal = this.goals.has(point);
    if (!isGoal && !this.mesh.jutsOut[point]) return;
    const number = this.numbers[root] + distance(this.xy, root, point);
    if (number >= this.numbers[point] * CLEARLY_LESS) return;
    if (this.numbers[point] === Infinity) this.numbered.push(point);
    this.numbers[point] = number;
    this.parents[point] = root;
    this.turns[point] = isGoal ? NO_TURN : this.sight.turnAt(root, point);
    if (isGoal || this.turns[point] !== NO_TURN) this.agenda.add(~point);
  }

  addView(root: number, door: number, right: Ray, left: Ray): void {
    const { polygons, twins } = this.mesh;
    if (twins[door] === NONE) return;
    if (this.shortcuts.leadsNowhere(polygons[door], polygons[twins[door]], this.goals.polygons))
      return;
    if (this.dominance.isDominated(root, door, right, left)) return;
    this.agenda.addView(this.views.add(root, door, right, left));
  }
}
