import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY, listed } from '../../app/wording.js';
import { anyAngleLayer } from '../../board/mesh.js';
import type { Layer } from '../../board/scene.js';
import { type Playable, useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { centreOf, gapBetween, lengthOf, packPoints } from '../../model/plane.js';
import { isOpen } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { ROUTE_KINDS, type RouteKind } from './evidence.js';
import { bendsIn, walked } from './geometry.js';
import { drawDot } from './marks.js';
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

/** A ring ends as each walker arrives. */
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
    ? say(`No route bends at ${asXY(cell)}.`, `没有路线在 ${asXY(cell)} 转弯。`)
    : say(
        `Routes that bend at ${asXY(cell)}: ${listed(bending)}.`,
        `在 ${asXY(cell)} 转弯的路线：${listed(bending)}。`,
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
        label={say('Shortest against', '与最短路线对比')}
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
  title: () => say('Four routes, four lengths', '四条路线，四种长度'),
  Figure: LengthsFigure,

  text: () => {
    const [four, eight, smoothed, shortest] = lengths();
    const extra = (length: number): string => extraOver(length, shortest);
    return [
      say(
        p`There is a simpler cure for zigzags. Keep the grid’s route, and skip ahead along it wherever a straight line is clear. That is *smoothing*, [smooth(route)] in the library, and it needs no mesh.`,
        p`对付拐来拐去的路线，还有一个省事的办法：保留格子路线，凡是直线走得通的地方就直接抄过去。这叫*拉直*，在库里是 [smooth(route)]，用不着导航网格。`,
      ),
      shortest === Infinity
        ? noRouteText()
        : say(
            p`The shortest route is ${shortest} long. With 4 moves the length is ${four}, which is ${extra(four)} more. With 8 it is ${eight}, or ${extra(eight)} more, and smoothing that route leaves ${smoothed}, or ${extra(smoothed)} more.`,
            p`最短路线长 ${shortest}。四方向要走 ${four}，多出 ${extra(four)}；八方向要走 ${eight}，多出 ${extra(eight)}；把八方向的路线拉直后是 ${smoothed}，多出 ${extra(smoothed)}。`,
          ),
      say(
        p`Smoothing can fall short in two ways. It bends at the centres of cells, and never at the corners of walls. And it picks only from the cells of the route that it was given: if the grid went round the wrong side of a wall, so will the smoothed route, as a rule.`,
        p`拉直有两点不足。一是它只能在格子的中心转弯，贴不到墙角；二是它只能从原路线经过的格子里挑选，如果格子路线绕错了墙的一侧，它多半也跟着绕错。`,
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
        quantity: say('Clear legs of the smoothed route', '拉直的路线中畅通的段数'),
        expected: clearLegs(world, routes.smoothed),
        measured: routes.smoothed.slice(1).length,
        method: say('Follow each line from cell to cell.', '沿每条直线逐格检查。'),
      },
      shortestRow(say('Length, shortest', '最短路线的长度'), search.route.cost),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Race the four. Set the shortest against the smoothed route alone, and drag the goal up and down the right-hand side.',
        toWatch:
          'No route ever beats the shortest. For some goals, it and the smoothed route pass a wall on opposite sides.',
        itShows:
          'Smoothing improves a route that is already chosen. Only a search at any angle can promise the shortest.',
      },
      {
        toTry: '让四条路线赛跑。再只拿拉直的路线与最短路线对比，把终点沿地图右侧上下拖动。',
        toWatch: '没有哪条路线能比最短路线先到。终点在某些位置时，拉直的路线会从墙的另一侧绕过去。',
        itShows: '拉直只是改进一条已经选定的路线；要保证最短，就得按任意角度来搜索。',
      },
    ),
};
