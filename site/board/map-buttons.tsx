import { Maximize, Redo2, Undo2, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { floorName } from '../app/wording.js';
import { WHOLE_MAP } from './camera.js';
import type { Controls } from './controls.js';
import { ZOOM_STEP } from './keys.js';
import { Sheet } from './sheet.js';
import { floorsOf } from '../model/world.js';
import { Button } from '../ui/button.js';
import { Select } from '../ui/inputs.js';
import { isTyping } from '../ui/typing.js';
import type { History } from '../workspace/history.js';

export function UndoButtons({ history }: { history: History }): VNode {
  return (
    <div class="buttons">
      <Button
        icon={Undo2}
        label={say('Undo', '撤销')}
        isCompact
        isDisabled={!history.canUndo}
        onClick={() => {
          history.undo();
        }}
      />
      <Button
        icon={Redo2}
        label={say('Redo', '重做')}
        isCompact
        isDisabled={!history.canRedo}
        onClick={() => {
          history.redo();
        }}
      />
    </div>
  );
}

export function ZoomButtons({ controls }: { controls: Controls }): VNode {
  const { camera, history } = controls;
  const { width, height } = new Sheet(history.world.value, controls.floor);
  const { zoom, centre } = camera.value;
  // Boards stop growing at a size of their own; this only keeps the number from running away.
  const closest = Math.max(zoom, 2, Math.max(width, height) / 6);
  const zoomBy = (factor: number): void => {
    camera.value = { centre, zoom: Math.max(1, Math.min(closest, zoom * factor)) };
  };
  return (
    <div class="buttons">
      <Button
        icon={ZoomIn}
        label={say('Zoom in', '放大')}
        isCompact
        onClick={() => {
          zoomBy(ZOOM_STEP);
        }}
      />
      <Button
        icon={ZoomOut}
        label={say('Zoom out', '缩小')}
        isCompact
        isDisabled={zoom <= 1}
        onClick={() => {
          zoomBy(1 / ZOOM_STEP);
        }}
      />
      <Button
        icon={Maximize}
        label={say('Whole map', '显示整张地图')}
        isCompact
        isDisabled={zoom <= 1}
        onClick={() => (camera.value = WHOLE_MAP)}
      />
    </div>
  );
}

/** Shows one floor, or all side by side. A map of one floor needs none. */
export function FloorPicker({ controls }: { controls: Controls }): VNode | null {
  const floors = floorsOf(controls.history.world.value);
  if (floors === 1) return null;
  return (
    <Select<number | null>
      label={say('Floors shown', '显示的楼层')}
      isLabelHidden
      value={controls.floor}
      options={[
        [null, say('All floors', '全部楼层')],
        ...Array.from({ length: floors }, (_, z) => [z, floorName(z)] as const),
      ]}
      onChange={(floor) => {
        controls.showFloor(floor);
      }}
    />
  );
}

/** Ctrl+Z and its kin, except where the reader is typing. */
export function undoOnKey(event: KeyboardEvent, history: History): void {
  const key = event.key.toLowerCase();
  if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) history.redo();
  else history.undo();
}
