// What the playground draws and says of a mesh.
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { listed } from '../app/wording.js';
import { anyAngleLayer, doorLayer } from '../board/mesh.js';
import type { Layer } from '../board/scene.js';
import { NOT_YET, type Readout, Readouts } from '../board/readouts.js';
import { lengthOf } from '../model/plane.js';
import type { Recording } from '../model/recording.js';
import { pointOf } from '../model/world.js';
import type { LanePlan } from './lane.js';
import type { MeshAnswer } from './mesh-job.js';
import { algorithmName } from './names.js';
import type { Settings } from './settings.js';

export function meshLayers(answer: MeshAnswer | null, settings: Settings): Layer[] {
  if (answer === null || 'refusal' in answer) return [];
  const { pieces, route } = answer;
  return [
    ...(pieces && settings.showsMesh ? [doorLayer(pieces.doors)] : []),
    ...(route && settings.showsAnyAngle ? [anyAngleLayer(route.waypoints)] : []),
  ];
}

export function meshReadouts(
  answer: MeshAnswer | null,
  { showsMesh, showsAnyAngle }: Settings,
  lanes: readonly LanePlan[],
): Readout[] {
  if (answer && 'refusal' in answer) return [];
  const count = {
    id: 'polygons',
    label: say('Polygons', '多边形'),
    value: answer?.pieces?.count ?? NOT_YET,
  };
  const lengths = [
    {
      id: 'any-angle',
      label: say('Length: any angle', '长度：任意角度'),
      value: answer?.route?.length ?? NOT_YET,
    },
    ...lanes.map(({ algorithm, scene: { frame } }, lane) => ({
      id: `grid-length-${lane + 1}`,
      label: say('Length: ', '长度：') + algorithmName(algorithm),
      value: frame?.isOver && frame.recording.hasGoal ? gridLength(frame.recording) : NOT_YET,
    })),
  ];
  return [...(showsMesh ? [count] : []), ...(showsAnyAngle ? lengths : [])];
}

/** A route may have a million cells, and the readouts are made again at every move of the pointer. */
const gridLengths = new WeakMap<Recording, number>();

/** Unlike the route's cost, this leaves out mud and turns, as the mesh does. */
function gridLength(recording: Recording): number {
  const length =
    gridLengths.get(recording) ??
    lengthOf(Array.from(recording.route, (cell) => pointOf(recording, cell)));
  gridLengths.set(recording, length);
  return length;
}

interface MeshReportProps {
  answer: MeshAnswer | null;
  readouts: readonly Readout[];
  settings: Settings;
}

export function MeshReport({ answer, readouts, settings }: MeshReportProps): VNode {
  return (
    <div class="mesh-report">
      {readouts.length > 0 && <Readouts readouts={readouts} />}
      <p class="hint" role="status">
        {noteOn(answer, settings)}
      </p>
    </div>
  );
}

function noteOn(answer: MeshAnswer | null, settings: Settings): string {
  if (answer === null) return say('Building the mesh…', '正在生成导航网格…');
  if ('refusal' in answer) {
    return answer.hasThinWalls
      ? say(
          'This map has thin walls or one-way passages, which a mesh cannot hold. Try Smoothed instead.',
          '这张地图有薄墙或单向通道，导航网格无法表示。可以改用“拉直的路径”。',
        )
      : say('No mesh can be made of this map. ', '无法为这张地图生成导航网格。') + answer.refusal;
  }
  const { unitSize, turnCost, moves, cutCorners } = settings;
  const ignored = [
    answer.hasUnequalCosts && say('the costs of cells', '格子的代价'),
    unitSize > 1 && say('the unit’s size', '单位大小'),
    turnCost > 0 && say('the cost of turns', '转弯代价'),
  ].filter((name) => name !== false);
  return [
    ignored.length > 0 &&
      say(`The mesh ignores ${listed(ignored)}.`, `导航网格不考虑${listed(ignored)}。`),
    moves === 8 &&
      cutCorners === 'always' &&
      say(
        'Unlike the grid path, a mesh path never slips between two walls that meet at a corner.',
        '与格子路径不同，导航网格上的路径不会从两面墙相接的角上挤过去。',
      ),
  ]
    .filter((note) => note !== false)
    .join(say(' ', ''));
}
