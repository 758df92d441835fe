import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { showNumber } from '../app/wording.js';
import { currentHeat } from '../board/palette.js';
import type { Scene } from '../board/scene.js';
import { shapeKeys } from '../board/shape-marks.js';
import { FLOOR } from '../model/world.js';
import { stateNames } from '../board/state-names.js';

/** Names whatever the scene can show. */
export function Legend({ scene }: { scene: Scene }): VNode {
  const { world, frame, isHeatMap, formerRoute, union, badges, layers = [] } = scene;
  const states = stateNames(frame?.frontier);
  const hasBadge = (kind: string): boolean => badges?.some((badge) => badge.kind === kind) ?? false;
  const keys: [string, string, unknown][] = [
    ['start', say('Start', '起点'), true],
    ['goal', say('Goal', '终点'), true],
    ['settled', states.settled, frame && !isHeatMap],
    ['waiting', states.waiting, frame],
    [
      'mud',
      say('Mud', '泥地'),
      world.costs.length > 10_000 || world.costs.some((cost) => cost > FLOOR),
    ],
    ['route', say('Path', '路径'), frame ?? scene.route],
    ['former', say('Old path', '原路径'), formerRoute],
    ['union', say('On a shortest path', '在某条最短路径上'), union],
    ['meeting', say('Clones meet', '分身相遇'), hasBadge('meeting')],
    ['dead-end', say('Gives up', '无路可走'), hasBadge('dead end')],
    ...shapeKeys(world),
  ];
  const shown = [
    ...keys.filter(([, , isShown]) => isShown),
    ...layers.flatMap((layer) => layer.keys ?? []),
  ];
  return (
    <ul class="legend" aria-label={say('Legend', '图例')}>
      {shown.map(([kind, label]) => (
        <li key={kind}>
          <span class={`swatch ${kind}`} aria-hidden />
          {label}
        </li>
      ))}
      {isHeatMap && frame && (
        <li>
          0
          <span class="swatch heat" style={{ background: heatRamp() }} />
          {showNumber(frame.highest)}
        </li>
      )}
    </ul>
  );
}

function heatRamp(): string {
  const stops = currentHeat().colours.filter((_, level) => level % 9 === 0);
  return `linear-gradient(to right, ${stops.join()})`;
}
