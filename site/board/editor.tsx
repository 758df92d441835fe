import { useSignal } from '@preact/signals';
import { Check, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../app/language.js';
import { Announcer } from '../ui/announcer.js';
import { FloorPicker, UndoButtons, ZoomButtons } from './map-buttons.js';
import { type Readout, Readouts, spoken } from './readouts.js';
import type { Tool } from '../model/tools.js';
import { contains } from '../model/world.js';
import { Button } from '../ui/button.js';
import { Choice, type Options } from '../ui/inputs.js';
import { Board } from './board.js';
import { type Camera, type View, WHOLE_MAP } from './camera.js';
import type { Controls } from './controls.js';
import { canTouch } from './device.js';
import { Explanation } from './explanation.js';
import { FINGER_CELL, SMALLEST_TAPPED_CELL } from './fingers.js';
import { Overview } from './overview.js';
import type { Scene } from './scene.js';
import { useScreen } from './screen.js';
import { notePlace } from './steady.js';
import './editor.css';

interface EditorProps {
  scene: Scene;
  controls: Controls;
  /** Beyond moving the start, the goal and the view. */
  tools: Options<Tool>;
  readouts: readonly Readout[];
  /** Of the cell at the cursor, if there is one. */
  explanation: string | null;
}

/** On a touch screen, opens the editor: the only place where a finger changes a map. */
export function EditButton(props: EditorProps): VNode | null {
  const isOpen = useSignal(false);
  if (!canTouch.value) return null;
  return (
    <div class="edit-button">
      <Button icon={Pencil} label={say('Edit', '编辑')} onClick={() => (isOpen.value = true)} />
      {isOpen.value && <Editor {...props} onClose={() => (isOpen.value = false)} />}
    </div>
  );
}

/** The map over the whole screen, with cells that a finger can hit and the tools beside it. */
function Editor(props: EditorProps & { onClose: () => void }): VNode {
  const { scene, controls, tools, readouts, explanation, onClose } = props;
  const { camera, tool } = controls;
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const view = controls.viewOn(useScreen(frame).screen.value);
  const isMeasured = view.scale > 0;

  useLayoutEffect(() => {
    const [pageCamera, pageTool] = [camera.value, tool.value];
    const opener = dialog.current?.parentElement;
    const returnToPlace = opener && notePlace(opener);
    dialog.current?.showModal();
    return (): void => {
      [camera.value, tool.value] = [pageCamera, pageTool];
      controls.pointAt(null);
      returnToPlace?.();
    };
  }, []);
  useLayoutEffect(() => {
    if (isMeasured) camera.value = openingCamera(controls, view);
  }, [isMeasured]);

  const title = say('Edit the map', '编辑地图');
  return (
    <dialog ref={dialog} class="editor" aria-label={title} onClose={onClose}>
      <div class="editor-head">
        <h2>{title}</h2>
        <FloorPicker controls={controls} />
        <Button
          icon={Check}
          label={say('Done', '完成')}
          isPrimary
          onClick={() => dialog.current?.close()}
        />
      </div>
      <div class="editor-state">
        <Overview scene={scene} shown={view} onMove={(moved) => (camera.value = moved)} />
        <Readouts readouts={readouts} />
      </div>
      <div ref={frame} class="editor-map">
        <Board label={say('Map', '地图')} scene={scene} controls={controls} fillsPage isInEditor />
      </div>
      <div class="editor-tools">
        <Explanation
          controls={controls}
          text={(tool.value === 'look' ? explanation : null) ?? hintFor(tool.value, view)}
        />
        <Choice<Tool>
          label={say('Tool', '工具')}
          isLabelHidden
          value={tool.value}
          options={[
            ...tools,
            ['move starts', say('Start', '起点')],
            ['move goals', say('Goal', '终点')],
            ['look', say('Pan', '平移')],
          ]}
          onChange={(chosen) => (tool.value = chosen)}
        />
        <div class="toolbar">
          <UndoButtons history={controls.history} />
          <ZoomButtons controls={controls} />
        </div>
      </div>
      <Announcer text={`${explanation ?? ''} ${spoken(readouts)}`} />
    </dialog>
  );
}

/** The whole map if its cells are large enough, or else the cell last tapped, or else the start. */
function openingCamera({ tapped, history }: Controls, view: View): Camera {
  if (view.fittedScale >= SMALLEST_TAPPED_CELL) return WHOLE_MAP;
  const world = history.world.value;
  const cell = tapped && contains(world, tapped) ? tapped : world.starts[0];
  return view.closeUp(view.nearestCell(cell), FINGER_CELL);
}

function hintFor(tool: Tool, { scale }: View): string {
  if (scale < SMALLEST_TAPPED_CELL) {
    return say(
      'These cells are too small to hit, so a tap zooms in on them.',
      '现在格子太小，不容易点准，点一下会先放大那里。',
    );
  }
  if (tool === 'look') {
    return say(
      'Drag to move around the map. Tap a cell to have it explained.',
      '拖动可以平移地图，点一个格子可以查看它的说明。',
    );
  }
  const action = {
    'move starts': say('Tap the cell where the start should go.', '点一个格子，起点就移到那里。'),
    'move goals': say('Tap the cell where the goal should go.', '点一个格子，终点就移到那里。'),
    starts: say('Tap to add or remove a start.', '点一个格子，添加或删除起点。'),
    goals: say('Tap to add or remove a goal.', '点一个格子，添加或删除终点。'),
    paint: say('Tap or drag to draw, and again to erase.', '点按或拖动即可绘制，再画一次就擦除。'),
  }[typeof tool === 'number' ? 'paint' : tool];
  return (
    action + say(' Move around with two fingers, or on the small map.', '用双指或点小地图来平移。')
  );
}
