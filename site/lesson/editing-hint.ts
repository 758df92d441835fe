import { say } from '../app/language.js';

export function editingHint(): string {
  return say(
    'Click or drag on any map to build and remove walls, and drag the start or the goal. All the figures share one map, and every number with dots under it is worked out from that map.',
    '在任何一幅地图上点击或拖动，就能砌墙、拆墙；起点和终点也可以拖走。各幅图共用同一张地图，文中带虚线的数字都是根据它现算的。',
  );
}
