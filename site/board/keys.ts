import type { Point } from 'floodpath';
import { say } from '../app/language.js';
import { floorsOf, nearestCell } from '../model/world.js';
import { type View, WHOLE_MAP } from './camera.js';
import type { Controls } from './controls.js';

export const ZOOM_STEP = 1.6;

const ARROWS: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  PageUp: { x: 0, y: 0, z: 1 },
  PageDown: { x: 0, y: 0, z: -1 },
};

export function keyHelp(canEdit: boolean, hasFloors: boolean): string {
  const editing = say(
    'Space presses a cell, and Shift with an arrow drags. S and G place the start and the goal. ',
    '空格键点击格子，Shift 加方向键拖动。S、G 键放置起点和终点。',
  );
  const climbing = say('Page Up and Page Down change floor. ', 'Page Up、Page Down 键上下楼。');
  const more = (hasFloors ? climbing : '') + (canEdit ? editing : '');
  return say(
    `Arrows move, and with Ctrl or Alt they leap. ${more}+ and − zoom, and 0 shows the whole map.`,
    `方向键移动光标，按住 Ctrl 或 Alt 可大步移动。${more}+、− 键缩放，0 键显示整张地图。`,
  );
}

/** Says whether the key meant something to the board. */
export function pressKey(
  event: KeyboardEvent,
  controls: Controls,
  view: View,
  canEdit: boolean,
): boolean {
  const cursor = controls.cursor ?? view.nearestCell(controls.history.world.value.starts[0]);
  const arrow = ARROWS[event.key];
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  // Without floors, Page Up and Page Down are left to scroll the page.
  if (arrow && (!arrow.z || floorsOf(view.map) > 1)) {
    const leap = isModified ? Math.ceil(view.screen.width / view.scale / 8) : 1;
    const next = nearestCell(view.map, {
      x: cursor.x + leap * arrow.x,
      y: cursor.y + leap * arrow.y,
      z: (cursor.z ?? 0) + (arrow.z ?? 0),
    });
    if (!event.shiftKey) controls.release();
    else if (canEdit && !controls.isEditing) controls.press(cursor);
    controls.forgetRefusal();
    controls.dragTo(next);
    controls.pointAt(next);
    if (controls.floor !== null) controls.showFloor(next.z ?? 0);
    controls.camera.value = controls.viewOn(view.screen).showing(next);
    return true;
  }
  if (isModified) return false;

  const key = event.key.toLowerCase();
  const place = view.centreOf(cursor);
  if (canEdit && (key === ' ' || key === 'enter')) controls.press(cursor);
  else if (canEdit && key === 's') controls.press(cursor, 'move starts');
  else if (canEdit && key === 'g') controls.press(cursor, 'move goals');
  else if (key === '+' || key === '=') controls.camera.value = view.moved(place, place, ZOOM_STEP);
  else if (key === '-') controls.camera.value = view.moved(place, place, 1 / ZOOM_STEP);
  else if (key === '0') controls.camera.value = WHOLE_MAP;
  else return false;
  controls.release();
  return true;
}
