import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { showNumber } from '../app/wording.js';
import { Checkbox, Choice, Select } from '../ui/inputs.js';
import { algorithmName } from './names.js';
import { Reasons, whyNoJumps, whyNoMesh, whyNoSquareRules } from './reasons.js';
import {
  ALGORITHMS,
  Moves,
  type NamedAlgorithm,
  type Settings,
  canCountRoutes,
  settingsFor,
} from './settings.js';
import { workspace } from './workspace.js';

const DIAGONAL_COSTS = [1, 1.5, 2];

function settingsNow(): Settings {
  return settingsFor(workspace.world.value, workspace.settings.value);
}

/** The value and the change handler of the input for one setting. */
function bound<Name extends keyof Settings>(
  name: Name,
): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } {
  return {
    value: settingsNow()[name],
    onChange: (value): void => {
      workspace.set({ [name]: value, ...(name in Moves.shape && { areMovesFromFile: undefined }) });
    },
  };
}

export function SearchPanel(): VNode {
  const [world, settings] = [workspace.world.value, settingsNow()];
  const [noJumps, noMesh] = [whyNoJumps(world, settings), whyNoMesh(world)];
  const isHex = world.hex !== undefined;
  const algorithms = ALGORITHMS.map(
    (each) => [each, algorithmName(each), each === 'jps' && noJumps !== null] as const,
  );
  // A link or a file may bring a cost that is not on the list.
  const diagonalCosts = new Set([undefined, ...DIAGONAL_COSTS, settings.diagonalCost]);
  return (
    <>
      <section class="panel">
        <h2>{say('Search', '搜索')}</h2>
        <div class="pair">
          <Select label={say('Algorithm', '算法')} options={algorithms} {...bound('algorithm')} />
          <Select<NamedAlgorithm | null>
            label={say('Race against', '对比算法')}
            options={[[null, say('Nothing', '不对比')], ...algorithms]}
            {...bound('rival')}
          />
        </div>
        <Reasons reasons={[noJumps]} />
        <Choice<4 | 8>
          isDisabled={isHex}
          label={say('Moves', '走法')}
          options={
            isHex
              ? [[settings.moves, say('6 moves', '六方向')]]
              : [
                  [4, say('4 moves', '四方向')],
                  [8, say('8 moves', '八方向')],
                ]
          }
          {...bound('moves')}
        />
        <Reasons reasons={[whyNoSquareRules(world)]} />
        {settings.moves === 8 && !isHex && (
          <div class="pair">
            {' '}
            <Select<Settings['cutCorners']>
              label={say('A diagonal may brush', '斜走时可贴着')}
              options={[
                ['never', say('No wall', '不贴墙')],
                ['one', say('One wall', '一面墙')],
                ['always', say('Two walls', '两面墙')],
              ]}
              {...bound('cutCorners')}
            />
            <Select<number | undefined>
              label={say('A diagonal costs', '斜走一步的代价')}
              options={[...diagonalCosts].map((cost) => [cost, cost ? showNumber(cost) : '√2'])}
              {...bound('diagonalCost')}
            />
          </div>
        )}
        <Checkbox label={say('Stop at the goal', '到终点就停')} {...bound('stopsAtGoal')} />
        <Checkbox
          label={say('With no route, go nearest', '没有路时，走到最近处')}
          {...bound('goesNearest')}
        />
        <div class="pair">
          <Select<1 | 2 | 3>
            label={say('Unit size', '单位大小')}
            options={([1, 2, 3] as const).map((side) => [side, `${side}×${side}`])}
            isDisabled={isHex}
            {...bound('unitSize')}
          />
          <Select<0 | 1 | 5>
            label={say('A turn costs', '转弯代价')}
            options={([0, 1, 5] as const).map((cost) => [cost, String(cost)])}
            {...bound('turnCost')}
          />
        </div>
      </section>
      <section class="panel">
        <h2>{say('Show', '显示')}</h2>
        <div class="pair">
          <Checkbox label={say('Numbers', '数字')} {...bound('showsNumbers')} />
          <Checkbox label={say('Heat map', '热力图')} {...bound('isHeatMap')} />
          <Checkbox label={say('Predecessors', '前驱')} {...bound('showsParents')} />
          <Checkbox label={say('All shortest', '所有最短路径')} {...bound('showsAllRoutes')} />
          <Checkbox label={say('Smoothed', '拉直的路径')} {...bound('showsSmoothed')} />
          <Checkbox
            label={say('Mesh', '导航网格')}
            isDisabled={noMesh !== null}
            {...bound('showsMesh')}
          />
          <Checkbox
            label={say('Any angle', '任意角度路径')}
            isDisabled={noMesh !== null}
            {...bound('showsAnyAngle')}
          />
        </div>
        <Reasons reasons={[noMesh]} />
        {settings.showsAllRoutes && !canCountRoutes(settings) && (
          <p class="hint">
            {say(
              'Paths are counted only for a 1×1 unit that turns for free.',
              '只有单位为 1×1 且转弯不计代价时，才能列出所有最短路径。',
            )}
          </p>
        )}
      </section>
    </>
  );
}
