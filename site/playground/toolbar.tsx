import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { isTouchOnly } from '../board/device.js';
import { EditButton } from '../board/editor.js';
import { FloorPicker, UndoButtons, ZoomButtons } from '../board/map-buttons.js';
import type { Tool } from '../model/tools.js';
import { BLOCKED, FLOOR } from '../model/world.js';
import { Choice, type Options, Select } from '../ui/inputs.js';
import { type LanePlan, explanationOf, readoutsOf } from './lane.js';
import { controls, workspace } from './workspace.js';

const MUD_COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

/** `lane` is the one that the editor shows. */
export function Toolbar({ lane }: { lane: LanePlan }): VNode {
  const { tool } = controls;
  const mudCost = useSignal(MUD_COSTS.find((cost) => cost === tool.peek()) ?? 4);
  const tools: Options<Tool> = [
    [BLOCKED, say('Wall', '墙')],
    [mudCost.value, say('Mud', '泥')],
    [FLOOR, say('Erase', '擦除')],
    ['starts', say('±Start', '±起点')],
    ['goals', say('±Goal', '±终点')],
  ];
  return (
    <div class="toolbar">
      <EditButton
        scene={lane.scene}
        controls={controls}
        tools={tools}
        readouts={readoutsOf(lane)}
        explanation={explanationOf(lane)}
      />
      {!isTouchOnly.value && (
        <Choice<Tool>
          label={say('Tool', '工具')}
          isLabelHidden
          value={tool.value}
          options={[...tools, ['look', say('Pan', '平移')]]}
          onChange={(chosen) => (tool.value = chosen)}
        />
      )}
      <Select
        label={say('Mud costs', '泥地代价')}
        isLabelHidden
        value={mudCost.value}
        options={MUD_COSTS.map((cost) => [cost, say(`Mud: ${cost}`, `泥：${cost}`)])}
        onChange={(cost) => (tool.value = mudCost.value = cost)}
      />
      <FloorPicker controls={controls} />
      <UndoButtons history={workspace} />
      <ZoomButtons controls={controls} />
    </div>
  );
}
