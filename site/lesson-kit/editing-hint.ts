import { say } from '../app/language.js';
import { canTouch, isTouchOnly } from '../board/device.js';

export function editingHint(): string {
  const forMouse = say(
    'Click or drag on any map to build and remove walls, and drag the start or the goal.',
    '在任何一幅地图上点击或拖动，就能砌墙、拆墙；起点和终点也可以拖走。',
  );
  const forTouch = say(
    'Tap a cell on any map to have it explained. To build and remove walls with a finger, or to move the start or the goal, press Edit under the map.',
    '在任何一幅地图上点一个格子，就能看到它的说明。想用手指砌墙、拆墙，或者移动起点和终点，请按地图下方的“编辑”。',
  );
  const forAll = say(
    'All the figures share one map, and every number with dots under it is worked out from that map.',
    '各幅图共用同一张地图，文中带虚线的数字都是根据它现算的。',
  );
  const sentences = [!isTouchOnly.value && forMouse, canTouch.value && forTouch, forAll];
  return sentences.filter(Boolean).join(say(' ', ''));
}
