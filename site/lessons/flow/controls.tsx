// The control that each part adds. A later part keeps those that still bear on its picture.
import { DoorClosed, DoorOpen, Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { Tool } from '../../model/tools.js';
import { isOpen, markerAt } from '../../model/world.js';
import { Button } from '../../ui/button.js';
import { Choice, type Options } from '../../ui/inputs.js';
import { DOOR, MUD, nextGoalOn, withDoorMoved, withGoalAdded } from './map.js';
import { CROWD_SIZES, workspace } from './study.js';

export function mudTool(): Options<Tool> {
  return [[MUD, say('Mud', '泥')]];
}

export function PricingChoice(): VNode {
  return (
    <Choice
      label={say('Relaxation adds', '松弛时加上')}
      value={workspace.settings.value.countsInward}
      options={[
        [true, say('The closed cell’s cost', '当前格子的代价')],
        [false, say('The neighbour’s cost', '邻格的代价')],
      ]}
      onChange={(countsInward) => {
        workspace.set({ countsInward });
      }}
    />
  );
}

export function ShowChoice(): VNode {
  return (
    <Choice
      label={say('Show', '显示')}
      value={workspace.settings.value.showsArrows}
      options={[
        [false, say('Distances', '距离')],
        [true, say('Arrows', '箭头')],
      ]}
      onChange={(showsArrows) => {
        workspace.set({ showsArrows });
      }}
    />
  );
}

export function CrowdChoice(): VNode {
  return (
    <Choice
      label={say('Walkers', '行人')}
      value={workspace.settings.value.walkerCount}
      options={CROWD_SIZES.map((size) => [size, String(size)])}
      onChange={(walkerCount) => {
        workspace.set({ walkerCount });
      }}
    />
  );
}

export function GoalButtons(): VNode {
  const world = workspace.world.value;
  return (
    <div class="buttons">
      <Button
        icon={Plus}
        label={say('Add a goal', '增加终点')}
        isDisabled={nextGoalOn(world) === undefined}
        onClick={() => {
          workspace.change(withGoalAdded(world));
        }}
      />
      <Button
        icon={Minus}
        label={say('Remove a goal', '减少终点')}
        isDisabled={world.goals.length === 1}
        onClick={() => {
          workspace.change({ ...world, goals: world.goals.slice(0, -1) });
        }}
      />
    </div>
  );
}

export function DoorButton(): VNode {
  const world = workspace.world.value;
  const isShut = !isOpen(world, DOOR);
  return (
    <Button
      icon={isShut ? DoorOpen : DoorClosed}
      label={isShut ? say('Open the door', '开门') : say('Shut the door', '关门')}
      isDisabled={markerAt(world, DOOR) !== undefined}
      onClick={() => {
        workspace.change(withDoorMoved(world));
      }}
    />
  );
}
