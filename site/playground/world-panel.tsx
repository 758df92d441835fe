import type { HexLayout, Wrap } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { withFloorAdded, withFloorRemoved } from '../model/reshaping.js';
import { floorsOf } from '../model/world.js';
import { Button } from '../ui/button.js';
import { Select } from '../ui/inputs.js';
import { Reasons, whyNotCells, whyNotShape } from './reasons.js';
import { controls, workspace } from './workspace.js';

/** The shape of the cells, the seams and the floors. Each change is an edit, which can be undone. */
export function WorldPanel(): VNode {
  const world = workspace.world.value;
  const floors = floorsOf(world);
  const cells: [HexLayout | undefined, string][] = [
    [undefined, say('Squares', '方格')],
    ['odd-r', say('Hexagons, odd rows shifted', '六边形，奇数行右移')],
    ['even-r', say('Hexagons, even rows shifted', '六边形，偶数行右移')],
    ['odd-q', say('Hexagons, odd columns shifted', '六边形，奇数列下移')],
    ['even-q', say('Hexagons, even columns shifted', '六边形，偶数列下移')],
  ];
  const seams: [Wrap | undefined, string][] = [
    [undefined, say('None', '不相连')],
    ['x', say('Left and right', '左右相连')],
    ['y', say('Top and bottom', '上下相连')],
    ['both', say('Both pairs', '左右、上下都相连')],
  ];
  const noCells = cells.map(([hex]) => whyNotCells(world, hex));
  const noSeams = seams.map(([wrap]) => whyNotShape({ ...world, wrap }));
  const noFloor = whyNotShape({ ...world, floors: floors + 1 });
  const removed = controls.floor ?? floors - 1;
  return (
    <section class="panel">
      <h2>{say('World', '世界')}</h2>
      <Select
        label={say('Cells', '格子形状')}
        value={world.hex}
        options={cells.map((option, index) => [...option, noCells[index] !== null])}
        onChange={(hex) => {
          workspace.change({ ...world, hex });
        }}
      />
      <Select
        label={say('Edges that wrap', '边界环绕')}
        value={world.wrap}
        options={seams.map((option, index) => [...option, noSeams[index] !== null])}
        onChange={(wrap) => {
          workspace.change({ ...world, wrap });
        }}
      />
      <Reasons reasons={[...noCells, ...noSeams]} />
      <div class="pair">
        <Button
          label={say('Add a floor', '加一层楼')}
          isDisabled={noFloor !== null}
          onClick={() => {
            workspace.change(withFloorAdded(world));
            if (controls.floor !== null) controls.showFloor(floors);
          }}
        />
        {floors > 1 && (
          <Button
            label={say(`Remove floor ${removed}`, `删除 ${removed} 楼`)}
            onClick={() => {
              workspace.change(withFloorRemoved(world, removed));
            }}
          />
        )}
      </div>
      <Reasons reasons={[noFloor]} />
      {floors > 1 && (
        <p class="hint">
          {say(
            'A step may go straight up or down, wherever both cells are open.',
            '只要正上方或正下方的格子不是墙，就可以一步上楼或下楼。',
          )}
        </p>
      )}
    </section>
  );
}
