import type { Point } from 'floodpath';
import type { MeshNode } from 'floodpath/navmesh';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import { anyAngleLayer } from '../../board/mesh.js';
import type { Layer, Scene } from '../../board/scene.js';
import { type ExercisePlan, letterOf, pickFor } from '../../lesson-kit/exercise.js';
import { centreOf, edgesOf, gapBetween, packPoints } from '../../model/plane.js';
import { isSamePoint, openCells, pointOf } from '../../model/world.js';
import { accountFor } from './explain.js';
import { nextPortal } from './funnel-exercise.js';
import { insideAngle, keyOf } from './geometry.js';
import { drawLabel, fillRings, guideLayer, meshScene } from './drawing.js';
import { momentOf, pointsAmong } from './mesh-recording.js';
import { anchorOf, intervalLayer, labelLayer } from './search-layers.js';
import { corners, evidence } from './study.js';
import { capitalised, cellText, nodeName, placeName, rounded, spaced } from './wording.js';

const MOST_OPTIONS = 4;
/** Lengths closer than this would make a question unfair. */
const CLEAR_MARGIN = 0.05;

/** The right option and some wrong ones, from left to right so that order tells nothing. */
function lineUp<Item>(right: Item, wrong: readonly Item[], placeOf: (item: Item) => Point): Item[] {
  const chosen = [right];
  for (const item of wrong) {
    const isApart = chosen.every((other) => gapBetween(placeOf(item), placeOf(other)) >= 1);
    if (isApart && chosen.length < MOST_OPTIONS) chosen.push(item);
  }
  return chosen.sort((a, b) => placeOf(a).x - placeOf(b).x || placeOf(a).y - placeOf(b).y);
}

function lettersOn(points: readonly Point[], textOf: (index: number) => string = letterOf): Layer {
  return {
    over: (pen): void => {
      const { ink, floor } = pen.palette;
      points.forEach((point, index) => {
        drawLabel(pen, point, textOf(index), { fill: ink, ink: floor, edge: floor });
      });
    },
  };
}

const dent: ExercisePlan = {
  id: 'dent',
  title: () => say('Why not merge', '为什么不合并'),
  ask: (round) => {
    const { polygons } = evidence.value;
    const pairs = polygons.flatMap(({ neighbours }, near) =>
      neighbours.flatMap((far, edge) => (far !== null && far > near ? { near, far, edge } : [])),
    );
    const pair = pickFor(round, pairs);
    if (!pair) return null;
    const [near, far] = [polygons[pair.near].points, polygons[pair.far].points];
    const [from, to] = edgesOf(near)[pair.edge];
    // Each outline from one end of the portal round to just before the other.
    const roundFrom = (ring: readonly Point[], first: Point): Point[] => {
      const at = ring.findIndex((point) => isSamePoint(point, first));
      return [...ring.slice(at), ...ring.slice(0, at)].slice(0, -1);
    };
    const merged = [...roundFrom(near, to), ...roundFrom(far, from)];
    const angles = edgesOf(merged).map(([before, point], at) => ({
      point,
      angle: insideAngle(before, point, merged[(at + 2) % merged.length]),
    }));
    const right = angles.find(({ angle }) => angle > 180);
    if (!right) return null;
    const wrong = angles.filter(({ angle }) => angle <= 180).sort((a, b) => b.angle - a.angle);
    const options = lineUp(right, wrong, ({ point }) => point);
    const letters = lettersOn(options.map(({ point }) => point));
    const shaded = (...rings: (readonly Point[])[]): Layer => ({
      under: (pen): void => {
        fillRings(pen, rings, pen.palette.waiting);
      },
    });
    const outline: Layer = {
      over: (pen): void => {
        pen.through([...merged, merged[0]]);
        pen.stroke(pen.palette.route, 0, 3);
      },
    };
    const [name, angle] = [asXY(right.point), Math.ceil(right.angle - 1e-9)];
    return {
      prompt: say(
        'The two shaded polygons share a portal, but the mesh keeps them apart. At which lettered corner would they have a dent if they were merged?',
        '涂色的两个多边形共用一条公共边，导航网格却没有合并它们。如果合并，标了字母的哪个角会成为凹口？',
      ),
      before: meshScene(shaded(near, far), letters),
      after: meshScene(shaded(near, far), outline, letters),
      answer: options.map((option) => ({ label: asXY(option.point), isRight: option === right })),
      reason: say(
        `At ${name}, an end of the portal, their two angles add up to about ${angle}°. That is more than 180°, so some points of the merged piece could not see each other.`,
        `${name} 是这条公共边的一端，两个内角在这里加起来约为 ${angle}°，超过了平角，所以合并之后，其中有些点会互相看不见。`,
      ),
      explain: cellText,
    };
  },
};

const expandedNext: ExercisePlan = {
  id: 'next',
  title: () => say('Which node is next', '下一个扩展谁'),
  ask: (round) => {
    const { search } = evidence.value;
    const fair = search.waiting.slice(0, -1).flatMap(([next, ...rest], time) => {
      if (rest.some(({ total }) => total < next.total - 1e-9)) return [];
      const wrong = rest.filter(({ total }) => total > next.total + CLEAR_MARGIN);
      const options = lineUp(next, wrong, anchorOf);
      return options.length > 1 ? { time, next, options } : [];
    });
    const chosen = pickFor(round, fair);
    if (!chosen) return null;
    const { time, next, options } = chosen;
    const now = momentOf(search, time);
    const hOf = ({ total, distance }: MeshNode): number => rounded(total - distance);
    const places = options.map(anchorOf);
    const totals = lettersOn(places, (at) => `${letterOf(at)} ${rounded(options[at].total)}`);
    const second = Math.min(...options.filter((node) => node !== next).map(({ total }) => total));
    const sum = `${rounded(next.distance)} + ${hOf(next)}`;
    return {
      prompt: say(
        'Each letter marks an interval or a point in Polyanya’s open list, and one of them is expanded next. Which?',
        '每个字母标出 Polyanya 开放列表中的一个区间或点，下一个扩展的就在其中。是哪一个？',
      ),
      before: meshScene(intervalLayer(now, false), lettersOn(places)),
      after: meshScene(intervalLayer(now), totals),
      answer: options.map((node) => ({
        label: say(
          `g = ${rounded(node.distance)}, h = ${hOf(node)}`,
          `g = ${rounded(node.distance)}，h = ${hOf(node)}`,
        ),
        isRight: node === next,
      })),
      reason: say(
        `${capitalised(nodeName(next))} has the least f: ${sum}, or ${rounded(next.total)}. Among the other letters, the least f is ${rounded(second)}.`,
        spaced(
          `${nodeName(next)}的 f 最小：${sum}，即 ${rounded(next.total)}。其他字母里，最小的 f 也有 ${rounded(second)}。`,
        ),
      ),
      explain: (cell) => accountFor(now, cell).text,
    };
  },
};

/** The prompt rounds the root's g, and a reader who works from that must still be right. */
function survivesRounding({ root, distance }: MeshNode, parent: Point): boolean {
  const gap = gapBetween(parent, root);
  const worked = rounded(distance - gap) + gap;
  return [1, 2].every((decimals) => worked.toFixed(decimals) === distance.toFixed(decimals));
}

const itsDistance: ExercisePlan = {
  id: 'number',
  title: () => say('A corner’s g', '墙角的 g'),
  ask: (round) => {
    const { search, goal } = evidence.value;
    const numbered = new Set<string>();
    const firstReached = search.waiting.flatMap((nodes, time) =>
      pointsAmong(nodes).flatMap((node) => {
        const isFirst = !numbered.has(keyOf(node.root));
        numbered.add(keyOf(node.root));
        const isAsked = isFirst && time > 0 && !isSamePoint(node.root, goal);
        const { parent } = node;
        return isAsked && parent && survivesRounding(node, parent) ? { ...node, parent, time } : [];
      }),
    );
    const reached = pickFor(round, firstReached);
    if (!reached) return null;
    const { root, parent, distance, time } = reached;
    const [now, then] = [momentOf(search, time - 1), momentOf(search, time)];
    const [across, down] = [Math.abs(root.x - parent.x), Math.abs(root.y - parent.y)];
    const gap = gapBetween(parent, root);
    const [from, to, rootG] = [placeName(parent), placeName(root), rounded(distance - gap)];
    const sight = guideLayer([parent, root]);
    return {
      prompt: say(
        `The next step finds ${to} in plain sight of ${from}, whose g is ${rootG}. They lie ${across} apart in x, and ${down} in y. What g does the new corner get? Round to two decimal places.`,
        spaced(
          `下一步会发现，从${from}能直接看到${to}。前者的 g 是 ${rootG}，两点横向相距 ${across}，纵向相距 ${down}。后者的 g 是多少？四舍五入，保留两位小数。`,
        ),
      ),
      before: meshScene(
        intervalLayer(now),
        sight,
        labelLayer(now),
        lettersOn([root], () => '?'),
      ),
      after: meshScene(intervalLayer(then, false), sight, labelLayer(then)),
      answer: distance,
      reason: say(
        `The straight distance is √(${across}² + ${down}²), or ${rounded(gap)}, and it is added to the root’s ${rootG}. Cells and portals along the way add nothing.`,
        `直线距离是 √(${across}² + ${down}²)，即 ${rounded(gap)}，再加上根点的 ${rootG}。沿途经过多少格子、多少条公共边，都不影响结果。`,
      ),
      explain: cellText,
    };
  },
};

const firstBend: ExercisePlan = {
  id: 'bend',
  title: () => say('The first turn', '先在哪里转弯'),
  ask: (round) => {
    const { world, mesh, start } = evidence.value;
    const cells = openCells(world).map((cell) => pointOf(world, cell));
    const first = pickFor(round, [...cells.keys()]) ?? 0;
    const goal = [...cells.slice(first), ...cells.slice(0, first)].find(
      (cell) => mesh.findPath(start, centreOf(cell)).waypoints.length > 2,
    );
    if (!goal) return null;
    const { cost, waypoints } = mesh.findPath(start, centreOf(goal));
    const right = { point: waypoints[1], length: cost };
    const wrong = corners.value
      .filter(({ jutsOut }) => jutsOut)
      .map(({ point }) => ({
        point,
        length: mesh.findPath(start, point).cost + mesh.findPath(point, centreOf(goal)).cost,
      }))
      .filter(({ length }) => length > cost + CLEAR_MARGIN && length < Infinity)
      .sort((a, b) => a.length - b.length);
    const options = lineUp(right, wrong, ({ point }) => point);
    if (options.length < 2) return null;
    const letters = lettersOn(options.map(({ point }) => point));
    const sceneWith = (...layers: Layer[]): Scene => ({
      ...meshScene(...layers),
      world: { ...world, goals: [goal] },
    });
    const second = Math.min(
      ...options.filter((each) => each !== right).map(({ length }) => length),
    );
    return {
      prompt: say(
        `Suppose that the goal stood on ${asXY(goal)}, as it does here. At which lettered corner does the shortest path from the start first turn?`,
        `假如终点像图中这样放在 ${asXY(goal)}，从起点出发的最短路径，会先在哪个标了字母的墙角转弯？`,
      ),
      before: sceneWith(letters),
      after: sceneWith(anyAngleLayer(packPoints(waypoints), say('Path', '路径')), letters),
      answer: options.map((option) => ({ label: asXY(option.point), isRight: option === right })),
      reason: say(
        `The shortest path turns first at ${asXY(right.point)}, and is ${rounded(cost)} long. The best path that touches any other letter is ${rounded(second)}.`,
        `最短路径先在 ${asXY(right.point)} 转弯，全长 ${rounded(cost)}。经过其他任何一个字母的路径，最短也有 ${rounded(second)}。`,
      ),
      explain: cellText,
    };
  },
};

export const MESH_EXERCISES = [dent, expandedNext, itsDistance, nextPortal, firstBend];
