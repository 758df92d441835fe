// A moment of funnel.js, as shapes on the mesh.
import type { Point } from 'floodpath';
import { say } from '../../app/language.js';
import { anyAngleLayer } from '../../board/mesh.js';
import type { Layer } from '../../board/scene.js';
import { gapBetween, packPoints } from '../../model/plane.js';
import { isSamePoint } from '../../model/world.js';
import type { Corridor } from './corridor.js';
import { drawDot, drawLabel, fillRings } from './drawing.js';
import { between } from './geometry.js';
import { type FunnelVariables, asPoint } from './program.js';
import { evidence } from './study.js';

export function corridorLayer(corridor: Corridor | null): Layer {
  const rings = corridor?.polygons.map((index) => evidence.value.polygons[index].points) ?? [];
  return {
    under: (pen): void => {
      fillRings(pen, rings, pen.palette.settled);
    },
    keys: [['settled', say('Corridor', '通道')]],
  };
}

export function pathLayer({ path }: FunnelVariables): Layer {
  return anyAngleLayer(packPoints(path.map(asPoint)), say('Path', '路径'));
}

/** The funnel, and the portal that it is being tested against. */
export function funnelLayer(variables: FunnelVariables, portal: readonly Point[]): Layer {
  const [apex, left, right] = [variables.apex, variables.left, variables.right].map(asPoint);
  const { width, height } = evidence.value.world;
  const sides = [left, right].filter((end) => !isSamePoint(end, apex));
  const labels = [
    ...(sides.includes(left) ? [[left, 'left'] as const] : []),
    ...(sides.includes(right) ? [[right, 'right'] as const] : []),
    [apex, 'apex'] as const,
  ];
  return {
    under: (pen): void => {
      fillRings(pen, [[apex, left, right]], pen.palette.waiting, 0.8);
    },
    over: (pen): void => {
      const { palette } = pen;
      // A side is a ray, and a portal is often judged against the part beyond its end.
      for (const end of sides) {
        pen.through([end, between(apex, end, (width + height) / gapBetween(apex, end))]);
      }
      pen.stroke(palette['waiting-edge'], 0, 1.5, [1, 3]);
      pen.through([left, apex, right]);
      pen.stroke(palette['waiting-edge'], 0, 2.5);
      pen.through(portal);
      pen.stroke(palette.route, 0, 4);
      for (const [point] of labels) drawDot(pen, point, palette.ink, palette.floor);
      // Each name keeps to its own side of its dot, since two of them may share a point.
      const rise = Math.max(0.7, 13 / pen.view.scale);
      for (const [{ x, y }, name] of labels) {
        const isAbove = name === 'apex' || (name === 'left') === left.y <= right.y;
        const style = { fill: palette.floor, ink: palette.ink, edge: palette.ink };
        drawLabel(pen, { x, y: y + (isAbove ? -rise : rise) }, name, style);
      }
    },
  };
}

export function funnelKeys(): Layer {
  return {
    keys: [
      ['waiting', say('Funnel', '漏斗')],
      ['mesh-tested', say('Portal being tested', '正在检查的公共边')],
    ],
  };
}
