// Why something is not on offer in a world. Each gives null if it is.
import type { HexLayout } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { badSeamOf } from '../model/seams.js';
import {
  MOST_CELLS,
  MOST_FLOORS,
  type Shape,
  type World,
  cellCountOf,
  floorsOf,
  isPlain,
} from '../model/world.js';
import type { Settings } from './settings.js';

export function Reasons({ reasons }: { reasons: readonly (string | null)[] }): VNode | null {
  const text = [...new Set(reasons)].filter((reason) => reason !== null).join(say(' ', ''));
  return text ? <p class="hint">{text}</p> : null;
}

export function whyNoJumps(shape: Shape, { moves, diagonalCost }: Settings): string | null {
  if (!isPlain(shape)) {
    return say(
      'Jump point search needs one floor of squares that does not wrap.',
      '跳点搜索只适用于单层、不环绕的方格地图。',
    );
  }
  if (moves === 4 || diagonalCost !== 2) return null;
  return say(
    'Jump point search needs a diagonal that costs less than 2.',
    '跳点搜索要求斜走一步的代价小于 2。',
  );
}

export function whyNoMesh(shape: Shape): string | null {
  if (isPlain(shape)) return null;
  return say(
    'A mesh, and so a route at any angle, needs one floor of squares that does not wrap.',
    '导航网格和任意角度路径只适用于单层、不环绕的方格地图。',
  );
}

export function whyNoSquareRules({ hex }: Shape): string | null {
  if (!hex) return null;
  return say(
    'A hexagon always has six moves, and a unit covers just one.',
    '六边形格子固定有六个方向，每个单位只占一格。',
  );
}

export function whyNotCells(world: World, hex: HexLayout | undefined): string | null {
  if (!hex || world.barriers.length === 0) return whyNotShape({ ...world, hex });
  return say('This map’s thin walls do not fit hexagons.', '这张地图有薄墙，不能换成六边形格子。');
}

export function whyNotShape(shape: Shape): string | null {
  if (cellCountOf(shape) > MOST_CELLS || floorsOf(shape) > MOST_FLOORS) {
    return say(
      `The playground holds ${MOST_CELLS} cells in all, on at most ${MOST_FLOORS} floors.`,
      `演练场最多容纳 ${MOST_FLOORS} 个楼层，共 ${MOST_CELLS} 个格子。`,
    );
  }
  const seam = badSeamOf(shape);
  if (!seam) return null;
  const [edges, side, lines] =
    seam.side === 'width'
      ? [say('left and right', '左右'), say('width', '宽度'), say('columns', '列')]
      : [say('top and bottom', '上下'), say('height', '高度'), say('rows', '行')];
  return seam.fault === 'short'
    ? say(`Joining ${edges} needs a ${side} of 3 or more.`, `${edges}相连时，${side}至少是 3。`)
    : say(
        `With shifted ${lines}, joining ${edges} needs an even ${side}.`,
        `按${lines}错开的六边形要${edges}相连，${side}必须是偶数。`,
      );
}
