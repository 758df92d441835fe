import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY, listed } from '../../app/wording.js';
import { anyAngleLayer } from '../../board/mesh.js';
import type { Layer } from '../../board/scene.js';
import { type Playable, useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { centreOf, gapBetween, lengthOf, packPoints } from '../../model/plane.js';
import { isOpen } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { ROUTE_KINDS, type RouteKind } from './evidence.js';
import { bendsIn, walked } from './geometry.js';
import { drawDot } from './drawing.js';
import { clearLegs } from './reference.js';
import { evidence, workspace } from './study.js';
import { extraOver, gridRow, routeName, shortestRow, wallText } from './wording.js';

/** How far every walker goes in one step of the race, in cells. */
const STRIDE = 0.25;
const GRID_KINDS = ['four', 'eight', 'smoothed'] as const;
const LOOKS = {
  four: { colour: 'waiting-edge', pixels: 3.5, dashes: [0, 1.8] },
  eight: { colour: 'route', pixels: 3, dashes: [2, 2] },
  smoothed: { colour: 'ink', pixels: 2, dashes: [] },
} as const;

function lengths(): number[] {
  return ROUTE_KINDS.map((kind) => lengthOf(evidence.value.routes[kind]));
}

/** A layer ends as each walker arrives. */
function race(): Playable {
  const arrivals = lengths()
    .filter((length) => length < Infinity)
    .map((length) => Math.ceil(length / STRIDE));
  return {
    stepCount: Math.max(0, ...arrivals),
    layerEnds: Int32Array.from(arrivals).sort(),
    layerNoun: () => say('arrival', '名'),
  };
}

function trailLayers(kind: RouteKind, trail: readonly Point[]): Layer[] {
  const walker: Layer = {
    over: (pen): void => {
      const colour = pen.palette[kind === 'shortest' ? 'start' : LOOKS[kind].colour];
      for (const head of trail.slice(-1)) drawDot(pen, head, colour, pen.palette.floor, 1.4);
    },
  };
  if (kind === 'shortest') return [anyAngleLayer(packPoints(trail), routeName(kind)), walker];
  const { colour, pixels, dashes } = LOOKS[kind];
  const line: Layer = {
    under: (pen): void => {
      pen.through(trail);
      pen.stroke(pen.palette[colour], 0, pixels, [...dashes]);
    },
    keys: [[`mesh-${kind}`, routeName(kind)]],
  };
  return [line, walker];
}

function describe(cell: Point): string {
  const { world, routes } = evidence.value;
  if (!isOpen(world, cell)) return wallText(cell);
  const bending = ROUTE_KINDS.filter((kind) =>
    bendsIn(routes[kind]).some((bend) => gapBetween(bend, centreOf(cell)) < 1),
  ).map(routeName);
  return bending.length === 0
    ? say(`No path turns at ${asXY(cell)}.`, `没有路径在 ${asXY(cell)} 转弯。`)
    : say(
        `Paths that turn at ${asXY(cell)}: ${listed(bending)}.`,
        `在 ${asXY(cell)} 转弯的路径：${listed(bending)}。`,
      );
}

function LengthsFigure(): VNode {
  const { compared } = workspace.settings.value;
  const { world, routes } = evidence.value;
  const timeline = useTimeline([race()], 15);
  const trailOf = (kind: RouteKind): Point[] => walked(routes[kind], timeline.time * STRIDE);
  const shown = ROUTE_KINDS.filter(
    (kind) => compared === 'all' || [compared, 'shortest'].includes(kind),
  );
  return (
    <Figure
      timeline={timeline}
      scene={{
        world,
        frame: null,
        layers: shown.flatMap((kind) => trailLayers(kind, trailOf(kind))),
      }}
      readouts={ROUTE_KINDS.map((kind) => ({
        id: kind,
        label: routeName(kind),
        value: lengthOf(trailOf(kind)),
      }))}
      hint={say(
        'Play to race them at one speed. The readouts show how far each has walked.',
        '点击播放，让它们同速赛跑。读数是各自走过的长度。',
      )}
      explain={describe}
    >
      <Choice<typeof compared>
        label={say('Compare with', '与最短路径对比')}
        value={compared}
        options={[
          ...GRID_KINDS.map((kind) => [kind, routeName(kind)] as const),
          ['all', say('All', '全部')],
        ]}
        onChange={(chosen) => {
          workspace.set({ compared: chosen });
        }}
      />
    </Figure>
  );
}

export const lengthsPart: PartPlan = {
  title: () => say('Four paths, four lengths', '四条路径，四种长度'),
  Figure: LengthsFigure,

  text: () => {
    const [four, eight, smoothed, shortest] = lengths();
    const extra = (length: number): string => extraOver(length, shortest);
    return [
      say(
        p`There is also a cure for zigzags that needs no mesh. Keep the path that was found on the grid, and skip ahead along it wherever a straight line is clear. That is {smoothing}. The figure sets it beside the two grid paths and the true shortest path.`,
        p`要去掉多余的转弯，还有一个不用导航网格的办法：保留网格上找到的路径，凡是直线走得通的地方就直接连过去。这叫{smoothing}。图中把平滑后的路径、两条网格路径和真正的最短路径放在一起比较。`,
      ),
      shortest === Infinity
        ? noRouteText()
        : say(
            p`The shortest path is ${shortest} long. With 4 moves the length is ${four}, which is ${extra(four)} more. With 8 it is ${eight}, or ${extra(eight)} more, and smoothing that path leaves ${smoothed}, or ${extra(smoothed)} more.`,
            p`最短路径长 ${shortest}。四方向要走 ${four}，多出 ${extra(four)}；八方向要走 ${eight}，多出 ${extra(eight)}；把八方向的路径平滑后是 ${smoothed}，多出 ${extra(smoothed)}。`,
          ),
      say(
        p`Smoothing can fall short in two ways. It turns at the centres of cells, and never at the corners of walls. And it picks only from the cells of the path that it was given: if the grid went round the wrong side of a wall, so will the smoothed path, as a rule.`,
        p`平滑有两点不足。一是它只能在格子的中心转弯，贴不到墙角；二是它只能从原路径经过的格子里挑选，如果网格路径绕错了墙的一侧，它多半也跟着绕错。`,
      ),
    ];
  },

  ledger: () => {
    const { world, routes, search } = evidence.value;
    return [
      gridRow('four'),
      gridRow('eight'),
      {
        id: 'legs',
        quantity: say('Clear legs of the smoothed path', '平滑的路径中畅通的段数'),
        expected: clearLegs(world, routes.smoothed),
        measured: routes.smoothed.slice(1).length,
        method: say('Follow each line from cell to cell.', '沿每条直线逐格检查。'),
      },
      shortestRow(say('Length, shortest', '最短路径的长度'), search.route.cost),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Race the four. Then compare the shortest with the smoothed path alone, and drag the goal up and down the right-hand side.',
        toWatch:
          'No path ever beats the shortest. For some goals, it and the smoothed path pass a wall on opposite sides.',
        itShows:
          'Smoothing only improves a path that is already chosen. To be sure of the shortest, the search itself must allow any angle.',
      },
      {
        toTry: '让四条路径赛跑。再只拿平滑的路径与最短路径对比，把终点沿地图右侧上下拖动。',
        toWatch: '没有哪条路径能比最短路径先到。终点在某些位置时，平滑的路径会从墙的另一侧绕过去。',
        itShows: '平滑只是改进一条已经选定的路径；要保证最短，就得按任意角度来搜索。',
      },
    ),
};
