import type { VNode } from 'preact';
import { address } from '../app/address.js';
import { say } from '../app/language.js';
import { showCount } from '../app/wording.js';
import { Board } from '../board/board.js';
import { Explanation } from '../board/explanation.js';
import type { Scene } from '../board/scene.js';
import { explainNumber, pointingHint } from '../figure/explain.js';
import {
  NOT_YET,
  type Readout,
  Readouts,
  routeSteps,
  settledAndWaiting,
} from '../figure/readouts.js';
import type { Frame } from '../model/frame.js';
import { algorithmName } from './names.js';
import type { NamedAlgorithm } from './settings.js';
import { controls } from './workspace.js';

/** One algorithm's side of a race. */
export interface LanePlan {
  algorithm: NamedAlgorithm;
  scene: Scene & { frame: Frame | null };
  refusal: string | null;
  routeCount: bigint | null;
}

export function readoutsOf({ scene: { frame }, routeCount }: LanePlan): Readout[] {
  if (!frame) return [];
  const { isOver, recording } = frame;
  const cost = isOver && recording.hasGoal ? recording.cost : NOT_YET;
  const readouts = [
    ...settledAndWaiting(frame),
    { id: 'cost', label: say('Cost', '代价'), value: cost },
    routeSteps(frame),
  ];
  if (routeCount === null) return readouts;
  return [
    ...readouts,
    { id: 'count', label: say('Paths', '路径条数'), value: showCount(routeCount) },
  ];
}

export function explanationOf({ scene }: LanePlan): string | null {
  return controls.cursor && explainNumber(scene.world, scene.frame, controls.cursor);
}

export function Lane({ plan }: { plan: LanePlan }): VNode {
  const { algorithm, scene, refusal } = plan;
  const name = algorithmName(algorithm);
  return (
    <div class="lane" data-algorithm={algorithm}>
      <div class="lane-head">
        <h2>{name}</h2>
        {scene.frame ? (
          <Readouts readouts={readoutsOf(plan)} />
        ) : (
          <p class="hint" role="status">
            {refusal === null ? say('Searching…', '正在搜索…') : refusalText(algorithm, refusal)}
          </p>
        )}
      </div>
      <Board
        label={say(`Map: ${name}`, `地图：${name}`)}
        scene={scene}
        controls={controls}
        fillsPage={!address.value.isEmbedded}
      />
      <Explanation controls={controls} text={explanationOf(plan) ?? pointingHint()} />
    </div>
  );
}

function refusalText(algorithm: NamedAlgorithm, refusal: string): string {
  if (refusal.includes('turnCost'))
    return say(
      'This search ignores costs, so it cannot price turns.',
      '这种搜索不看代价，无法计入转弯代价。',
    );
  if (algorithm !== 'jps') return refusal;
  return say(
    'Jump point search needs a goal, equal costs, diagonals that brush no wall, and no extra rules.',
    '跳点搜索要求有终点、各格代价相同，斜走不贴墙，并且没有附加规则。',
  );
}
