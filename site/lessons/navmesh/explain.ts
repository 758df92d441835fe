// What pointing at a cell says during the mesh search.
import type { Point } from 'floodpath';
import type { MeshNode } from 'floodpath/navmesh';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import { centreOf, gapBetween } from '../../model/plane.js';
import { isOpen, isSamePoint } from '../../model/world.js';
import { holds } from './geometry.js';
import { litBy, litByStart } from './light.js';
import { type MeshMoment, pointsAmong } from './mesh-recording.js';
import { evidence } from './study.js';
import { capitalised, placeName, rounded, spaced, wallText } from './wording.js';

interface Account {
  text: string;
  /** The straight line that the text speaks of. */
  line?: Point[];
}

/** A cell is not a node, so it speaks for a corner that it touches, or for its centre. */
export function accountFor(moment: MeshMoment, cell: Point): Account {
  const { world, start, goal } = evidence.value;
  const centre = centreOf(cell);
  if (isSamePoint(centre, start)) {
    return { text: say('The start has g = 0.', '起点的 g = 0。') };
  }
  const numbered = pointsAmong([...moment.settled, ...moment.waiting]);
  const node = numbered.findLast(({ root }) =>
    isSamePoint(centre, goal) ? isSamePoint(root, goal) : gapBetween(root, centre) < 1,
  );
  if (node) return accountOfNode(node, moment.settled.includes(node));
  if (!isOpen(world, cell)) return { text: wallText(cell) };

  const isLit = (rings: readonly (readonly Point[])[]): boolean =>
    rings.some((ring) => holds(ring, centre));
  const ways = [
    ...(isLit(litByStart(evidence.value)) ? [{ root: start, distance: 0 }] : []),
    ...moment.settled.filter((settled) => isLit(litBy(evidence.value, settled))),
  ];
  const best = ways
    .map(({ root, distance }) => ({ root, distance, gap: gapBetween(root, centre) }))
    .sort((a, b) => a.distance + a.gap - b.distance - b.gap)
    .at(0);
  const here = asXY(cell);
  if (!best) {
    return { text: say(`The search has not seen ${here}.`, `搜索还没有看到 ${here}。`) };
  }
  const [root, sum] = [placeName(best.root), `${rounded(best.distance)} + ${rounded(best.gap)}`];
  return {
    text: say(
      `${here} is not a node. A straight line reaches it from ${root}, and the path so made is ${sum} long.`,
      spaced(`${here} 不是结点。从${root}可以直线到达它，这样走的总长度是 ${sum}。`),
    ),
    line: [best.root, centre],
  };
}

function accountOfNode({ root, parent, distance }: MeshNode, isSettled: boolean): Account {
  const from = parent ?? root;
  const gap = gapBetween(from, root);
  const [mine, theirs, leg] = [distance, distance - gap, gap].map(rounded);
  return {
    text: say(
      `${capitalised(placeName(root))}: g = ${theirs} + ${leg} = ${mine}, in a straight line from ${placeName(from)}. ${isSettled ? 'Expanded' : 'In the open list'}.`,
      spaced(
        `${placeName(root)}：g = ${theirs} + ${leg} = ${mine}，从${placeName(from)}直线到达。${isSettled ? '已扩展' : '在开放列表中'}。`,
      ),
    ),
    line: [from, root],
  };
}
