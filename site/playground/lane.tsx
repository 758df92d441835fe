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
} from '../board/readouts.js';
import type { Frame } from '../model/frame.js';
import type { Recording } from '../model/recording.js';
import { algorithmName } from './names.js';
import { whyNoJumps } from './reasons.js';
import type { NamedAlgorithm, Settings } from './settings.js';
import { controls } from './workspace.js';

/** One algorithm's side of a race. */
export interface LanePlan {
  algorithm: NamedAlgorithm;
  settings: Settings;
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
    { id: 'result', label: say('Result', '结果'), value: isOver ? resultOf(recording) : NOT_YET },
  ];
  if (routeCount === null) return readouts;
  return [
    ...readouts,
    { id: 'count', label: say('Paths', '路径条数'), value: showCount(routeCount) },
  ];
}

function resultOf({ hasGoal, isPartial, route }: Recording): string {
  if (!hasGoal) return say('No goal', '没有终点');
  if (isPartial) return say('Partial', '未到终点');
  return route.length > 0 ? say('Found', '已找到') : say('No route', '没有路');
}

export function explanationOf({ scene: { world, frame }, settings }: LanePlan): string | null {
  const { cursor } = controls;
  return cursor && explainNumber(world, frame, cursor, frame?.route, settings.diagonalCost);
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
            {refusal === null ? say('Searching…', '正在搜索…') : refusalText(plan, refusal)}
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

function refusalText({ algorithm, scene, settings }: LanePlan, refusal: string): string {
  if (refusal.includes('turnCost'))
    return say(
      'This search ignores costs, so it cannot price turns.',
      '这种搜索不看代价，无法计入转弯代价。',
    );
  if (algorithm !== 'jps') return refusal;
  return (
    whyNoJumps(scene.world, settings) ??
    say(
      'Jump point search needs a goal, equal costs, diagonals that brush no wall, and no extra rules.',
      '跳点搜索要求有终点、各格代价相同，斜走不贴墙，并且没有附加规则。',
    )
  );
}
