import { computed } from '@preact/signals';
import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY, counted } from '../../app/wording.js';
import type { Layer } from '../../board/scene.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { openCells } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { areaOf } from './geometry.js';
import { addRing, fillRings, portalLayer } from './drawing.js';
import { type Merging, type Outlook, type Piece, outlookFrom, pave } from './pieces.js';
import { isClear, isConvex, wallCorners } from './reference.js';
import { corners, evidence, portals, workspace } from './study.js';
import { wallText } from './wording.js';

const merging = computed(() => workspace.settings.value.merging);
const paving = computed(() => pave(evidence.value, merging.value));
const fromStart = computed(() => outlookAt(evidence.value.world.starts[0]));

function outlookAt(cell: Point): Outlook | null {
  return outlookFrom(evidence.value, paving.value, cell);
}

function pieceLayer(laid: readonly Piece[]): Layer {
  const rings = laid.flatMap((piece) => piece.rings);
  return {
    under: (pen): void => {
      fillRings(pen, rings, pen.palette.settled);
      if (merging.value === 'all') return;
      for (const ring of rings) addRing(pen, ring);
      pen.stroke(pen.palette.goal, 0, merging.value === 'none' ? 0.5 : 1.25);
    },
    keys: [
      ['settled', say('Covered', '已盖住')],
      ...(merging.value === 'convex' ? (portalLayer().keys ?? []) : []),
      ['mesh-sight', say('Clear line', '畅通的直线')],
      ['mesh-blocked', say('Blocked line', '被挡住的直线')],
    ],
  };
}

function sightLayer(outlook: Outlook | null): Layer {
  return {
    over: (pen): void => {
      if (!outlook) return;
      if (outlook.piece.rings.length === 1) {
        fillRings(pen, outlook.piece.rings, pen.palette.waiting, 0.6);
      }
      for (const line of outlook.blocked) pen.through(line);
      pen.stroke(pen.palette.route, 0, 1.25, [3, 3]);
      for (const line of outlook.clear) pen.through(line);
      pen.stroke(pen.palette.start, 0, 1.75);
    },
  };
}

function describe(cell: Point, outlook: Outlook | null): string {
  if (!outlook) return wallText(cell);
  const { piece, clear } = outlook;
  return say(
    `${asXY(cell)} is in a piece as big as ${counted(piece.area, 'cell')}, and sees ${clear.length} of its ${piece.corners.length} corners.`,
    `${asXY(cell)} 所在的一块有 ${piece.area} 格大，共 ${piece.corners.length} 个角，从这里能看到 ${clear.length} 个。`,
  );
}

function PolygonsFigure(): VNode {
  const { world } = evidence.value;
  const timeline = useTimeline([paving.value], 4);
  const laid = paving.value.pieces.slice(0, timeline.time);
  const outlook = fromStart.value;
  return (
    <Figure
      timeline={timeline}
      scene={{ world, frame: null, layers: [pieceLayer(laid)] }}
      layerAt={(cell) => sightLayer(cell ? outlookAt(cell) : laid.length > 0 ? outlook : null)}
      readouts={[
        { id: 'pieces', label: say('Pieces', '块数'), value: laid.length },
        {
          id: 'area',
          label: say('Cells covered', '盖住的格数'),
          value: laid.reduce((sum, { area }) => sum + area, 0),
        },
        {
          id: 'seen',
          label: say('Corners the start sees', '起点看得见的角'),
          value: `${outlook?.clear.length ?? 0} / ${outlook?.piece.corners.length ?? 0}`,
        },
      ]}
      hint={say(
        'Point at a cell to look from it to every corner of its piece.',
        '指向一个格子，从那里望向它所在那一块的每个角。',
      )}
      explain={(cell) => describe(cell, outlookAt(cell))}
    >
      <Choice<Merging>
        label={say('Merge', '合并')}
        value={merging.value}
        options={[
          ['none', say('Nothing', '不合并')],
          ['convex', say('While convex', '保持凸形')],
          ['all', say('Everything', '全部合并')],
        ]}
        onChange={(chosen) => {
          workspace.set({ merging: chosen });
        }}
      />
    </Figure>
  );
}

export const polygonsPart: PartPlan = {
  title: () => say('Merge cells into a navigation mesh', '把格子合并成导航网格'),
  Figure: PolygonsFigure,

  text: () => {
    const { world, polygons } = evidence.value;
    const [cells, portalCount] = [openCells(world).length, portals.value.length / 4];
    return [
      say(
        p`Most cells tell us nothing new: open ground, next to more open ground. So merge them into bigger pieces. But how far?`,
        p`大多数格子并没有提供新的信息：空地旁边还是空地。那就把它们合并成大块。可是，合并到什么程度为止？`,
      ),
      say(
        p`Merge for as long as each piece stays a {convex-polygon}, with no dent in its outline. The straight line between any two points of a convex polygon stays inside it, so crossing one needs no search. If we merge further, a wall may stand between two points of the same piece.`,
        p`只要每一块还是{convex-polygon}，也就是轮廓上没有凹口，就可以继续合并。凸多边形内任意两点的连线都在它的内部，所以穿过它只需走直线，不用搜索。如果再合并下去，同一块里的两个点之间就可能隔着墙。`,
      ),
      say(
        p`The polygons make a {navigation-mesh}, and a side that two of them share is a {portal}. Here ${cells} open cell(s) become ${polygons.length} polygon(s) with ${portalCount} portal(s). The library first cuts the ground into triangles between the corners of the walls. Then it removes every shared side that it can without making a dent, or a polygon with too many sides.`,
        p`这些多边形合起来叫作{navigation-mesh}，两个相邻多边形共用的边叫作{portal}。这里的 ${cells} 个可走的格子变成了 ${polygons.length} 个多边形，其间有 ${portalCount} 条公共边。库的做法是：先以墙角为顶点把空地切成三角形，再逐条检查公共边，只要去掉后不出现凹口，多边形的边数也不太多，就去掉它。`,
      ),
    ];
  },

  ledger: () => {
    const { world, polygons, start } = evidence.value;
    const outlook = fromStart.value;
    return [
      {
        id: 'area',
        quantity: say('Area of the polygons', '多边形的总面积'),
        expected: openCells(world).length,
        measured: polygons.reduce((sum, { points }) => sum + areaOf(points), 0),
        method: say('Count the open cells.', '数出可走的格子。'),
      },
      {
        id: 'convex',
        quantity: say('Convex polygons', '凸多边形的个数'),
        expected: polygons.filter(({ points }) => isConvex(points)).length,
        measured: polygons.length,
        method: say(
          'Count those whose outline turns one way only.',
          '数出轮廓只朝一个方向转的多边形。',
        ),
      },
      {
        id: 'corners',
        quantity: say('Corners of the mesh', '导航网格的顶点'),
        expected: wallCorners(world).length,
        measured: corners.value.length,
        method: say(
          'Count the places where a wall or the map’s edge turns.',
          '数出墙和地图边缘转折的地方。',
        ),
      },
      {
        id: 'seen',
        quantity: say('Corners of its piece that the start sees', '起点所在的一块中，它看得见的角'),
        expected: outlook?.piece.corners.filter((end) => isClear(world, start, end)).length ?? 0,
        measured: outlook?.clear.length ?? 0,
        method: say('Follow each line from cell to cell.', '沿每条直线逐格检查。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Under each way of merging, pick a few cells and follow the lines from them. Then build one wall in the middle of a big polygon.',
        toWatch:
          'Inside a convex piece, no line is ever blocked. One new wall adds corners, and the polygon breaks up round them.',
        itShows:
          'A mesh grows with the number of corners in the walls, and not with the area of the map.',
      },
      {
        toTry:
          '在三种合并方式下，各选几个格子，看看从那里出发的直线。再在一个大多边形的正中砌一格墙。',
        toWatch: '在凸的一块里，直线从不会被挡住。新砌一格墙就多出几个角，多边形随之在它周围裂开。',
        itShows: '导航网格的大小取决于墙角的多少，与地图的面积无关。',
      },
    ),
};
