import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import type { Layer } from '../../board/scene.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { centreOf, gapBetween, lengthOf } from '../../model/plane.js';
import { isOpen, isSamePoint } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import type { Corner } from './corners.js';
import { drawDot, guideLayer, onScreen } from './drawing.js';
import { FunnelFigure } from './funnel-figure.js';
import { middleOf } from './geometry.js';
import { jutsOut, wallCorners } from './reference.js';
import { corners, evidence, workspace } from './study.js';
import { shortestRow, wallText } from './wording.js';

/** Polygons are convex, so this path meets no wall. */
function throughMidpoints(): Point[] {
  const { start, goal, funnels } = evidence.value;
  const { corridor } = funnels.polyanya;
  return corridor ? [start, ...corridor.portals.map(middleOf), goal] : [];
}

function bends(): Point[] {
  return evidence.value.funnels.polyanya.path.slice(1, -1);
}

function jutting(): Corner[] {
  return corners.value.filter((corner) => corner.jutsOut);
}

function cornerLayer(marksEveryCorner: boolean): Layer {
  const marked = marksEveryCorner ? corners.value : jutting();
  return {
    over: (pen): void => {
      const { palette, context } = pen;
      for (const { point, jutsOut: isJutting } of marked) {
        if (isJutting) {
          drawDot(pen, point, palette.waiting, palette.ink);
          continue;
        }
        const { x, y } = onScreen(pen, point);
        context.rect(x - 6, y - 6, 12, 12);
        pen.fill(palette.floor);
        pen.stroke(palette.ink, 0, 1.5);
      }
    },
    keys: [
      ['mesh-jutting', say('Corner that juts out', '凸出的墙角')],
      ...(marksEveryCorner ? [['mesh-nook', say('Inside corner', '凹进的角落')] as const] : []),
    ],
  };
}

function describe(cell: Point): string {
  const isBend = ({ point }: Corner): boolean => bends().some((bend) => isSamePoint(bend, point));
  const touching = corners.value.filter(({ point }) => gapBetween(point, centreOf(cell)) < 1);
  const corner = touching.find(isBend) ?? touching.at(0);
  if (!corner) {
    return isOpen(evidence.value.world, cell)
      ? say(
          `${asXY(cell)} touches no corner, so a shortest path never turns here.`,
          `${asXY(cell)} 不挨着任何墙角，最短路径不会在这里转弯。`,
        )
      : wallText(cell);
  }
  const [name, angle] = [asXY(corner.point), corner.openAngle];
  if (!corner.jutsOut) {
    return say(
      `Corner ${name} is an inside corner. A path that turned there could be made shorter.`,
      `${name} 是凹进的角落，在这里转弯的路径一定还能缩短。`,
    );
  }
  return say(
    `Corner ${name} juts out, with ${angle}° of open ground round it. The path ${isBend(corner) ? 'turns' : 'does not turn'} here.`,
    `墙角 ${name} 是凸出的，周围有 ${angle}° 的空地。路径${isBend(corner) ? '' : '不'}在这里转弯。`,
  );
}

function TautFigure(): VNode {
  const { marksEveryCorner } = workspace.settings.value;
  const slack = throughMidpoints();
  const slackName = say('Through the midpoints', '经过各边中点');
  return (
    <FunnelFigure
      funnelling={evidence.value.funnels.polyanya}
      layers={[guideLayer(slack, slackName), cornerLayer(marksEveryCorner)]}
      readout={{ id: 'slack', label: slackName, value: lengthOf(slack) }}
      explain={describe}
    >
      <Choice
        label={say('Mark corners', '标出的角')}
        value={marksEveryCorner}
        options={[
          [false, say('That jut out', '凸出的')],
          [true, say('All', '全部')],
        ]}
        onChange={(chosen) => {
          workspace.set({ marksEveryCorner: chosen });
        }}
      />
    </FunnelFigure>
  );
}

export const tautPart: PartPlan = {
  title: () => say('The funnel algorithm pulls a path taut', '漏斗算法：把路径拉紧'),
  Figure: TautFigure,

  text: () => {
    const { corridor, cost } = evidence.value.funnels.polyanya;
    const slack = lengthOf(throughMidpoints());
    return [
      say(
        p`Many games use a simpler method, in two stages. They choose a {corridor}, a chain of polygons from the start to the goal, and then find the shortest path inside it. For now we borrow the corridor that Polyanya’s path went through. Imagine a string laid through the midpoints of its portals, and pull both ends. The string straightens until it is held only by corners that jut out.`,
        p`很多游戏用的是一种更简单的办法，分两步：先选出一条{corridor}，也就是从起点到终点的一串多边形；再求通道内的最短路径。这里暂且借用 Polyanya 的路径所经过的通道。设想一根绳子依次穿过各条公共边的中点，把两头拉紧，绳子就会绷直，最后只挂在几个凸出的墙角上。`,
      ),
      say(
        p`The {funnel} finds those corners. It keeps three points, [apex], [left] and [right], which all begin at the start. The {apex} is the last point known to be on the path, and the rays from [apex] through [left] and [right] are the funnel’s sides. A straight line from the apex that stays between them passes through every portal tested since the apex last moved. Take the portals in order, with their ends named left and right as the walker sees them, and with the goal as a last portal of no width.`,
        p`{funnel}求的就是这些墙角。它维护 [apex]、[left] 和 [right] 三个点。第一个叫{apex}，是路径上已经确定的最后一点；从 [apex] 经过 [left] 和 [right] 的两条射线，是漏斗的左右边界。从顶点出发的直线只要夹在两条边界之间，就能穿过顶点确定以来检查过的每一条公共边。开始时三个点都在起点，然后依次检查各条公共边。端点的左右按行进的方向来分，终点算作最后一条宽度为 0 的公共边。`,
      ),
      say(
        p`*If some of the portal is in the funnel, narrow the funnel.* Move [left] to the portal’s left end, unless that would move the side outwards, and do the same on the right. *If the whole portal is left of the funnel, turn at* [left]. No straight line reaches the portal, so [left] joins the path and becomes the apex. The portals after that corner were tested from the old apex, so go back and test them again. A portal wholly to the right makes the path turn at [right].`,
        p`*如果公共边有一部分在漏斗内，就收窄漏斗*：把 [left] 移到它的左端点，但如果这会使左边界向外张，就不动；右侧同理。*如果整条公共边都在漏斗的左侧，就转弯*：直线已经到不了它，于是把 [left] 加入路径，作为新的顶点。这个墙角之后的公共边都是从旧顶点检查的，所以要退回去重新检查。如果整条边都在右侧，就在 [right] 转弯。`,
      ),
      say(
        p`To tell left from right, use the {cross-product}. Let u = a − o and v = b − o. Then [cross(o, a, b)] is [u.x * v.y - u.y * v.x]. It is positive if b is to the right of the ray from o through a, negative if it is to the left, and 0 if the three are in line. These signs are for y pointing down.`,
        p`判断左右要用{cross-product}。设向量 u = a − o，v = b − o，则 [cross(o, a, b)] 等于 [u.x * v.y - u.y * v.x]。从 o 望向 a，b 在右侧时它为正，在左侧时为负，三点共线时为 0。这里的正负是按 y 轴向下来说的。`,
      ),
      corridor
        ? say(
            p`This corridor has ${corridor.portals.length} portal(s). The path through their midpoints is ${slack} long. The taut path is ${cost} long, and has ${bends().length} turn(s).`,
            p`这条通道有 ${corridor.portals.length} 条公共边。经过各边中点的路径长 ${slack}；拉紧后长 ${cost}，转弯 ${bends().length} 次。`,
          )
        : noRouteText(),
    ];
  },

  ledger: () => {
    const { world, funnels } = evidence.value;
    return [
      shortestRow(say('Length of the taut path', '拉紧后的路径长度'), funnels.polyanya.cost),
      {
        id: 'jutting',
        quantity: say('Corners that jut out', '凸出的墙角'),
        expected: wallCorners(world).filter((corner) => jutsOut(world, corner)).length,
        measured: jutting().length,
        method: say(
          'Count the places where just one of four cells is a wall.',
          '数出周围四格里恰有一格是墙的交点。',
        ),
      },
      {
        id: 'bends',
        quantity: say('Turns at such corners', '落在这些墙角上的弯'),
        expected: bends().filter((bend) => jutsOut(world, bend)).length,
        measured: bends().length,
        method: say('Look at the four cells round each turn.', '查看每个弯周围的四格。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind, and step. Before each step, predict whether the funnel will narrow or the path will turn. “Next line” shows each test. Then mark all the corners.',
        toWatch:
          'Once the funnel has opened, it only narrows until the apex moves. At each turn, i goes back. The path never turns at an inside corner.',
        itShows:
          'A shortest path turns only at corners that jut out, and tests of left and right are enough to find them.',
      },
      {
        toTry:
          '回到开头，单步执行。每一步之前，先预测漏斗会收窄，还是路径会转弯；用“下一行”可以看到每一次判断。再把全部的角都标出来。',
        toWatch:
          '漏斗张开之后只会变窄，直到顶点移动为止。每次转弯，i 都会退回去。路径从不在凹进的角落转弯。',
        itShows: '最短路径只在凸出的墙角转弯；只靠判断左右，就能把这些墙角找出来。',
      },
    ),
};
