import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import { BLOCKED, NO_CELL, cellOf } from '../../model/world.js';
import { DoorButton, GoalButtons, ShowChoice, mudTool } from './controls.js';
import { explainArrow, explainGround } from './explain.js';
import {
  erasedLayer,
  fieldLayer,
  openListLayer,
  ringLayer,
  rewrittenLayer,
  turnedLayer,
} from './field-layers.js';
import { differing } from './field.js';
import { type RepairState, repairAt } from './repair-program.js';
import { evidence, nameOf, workspace } from './study.js';

function explainRepair(state: RepairState, cell: number): string {
  const { world, repair } = evidence.value;
  if (world.costs[cell] === BLOCKED) return explainGround(world, cell);
  const [old, now] = [repair.before.distances[cell], state.distances[cell]];
  const here = nameOf(cell);
  if (state.erased.includes(cell)) {
    return say(
      `${here} had distance ${old}, which lost its support and was erased.`,
      `${here} 原来的距离是 ${old}，因为失去支撑，已被清除。`,
    );
  }
  if (
    now !== repair.after.distances[cell] ||
    (now > 0 && now < Infinity && !hasArrow(state, cell))
  ) {
    return say(
      `${here} has distance ${showNumber(now)} for now. The repair is not finished here.`,
      `${here} 的距离暂时是 ${showNumber(now)}，这里还没有修补完。`,
    );
  }
  const sum = explainArrow(world, state, cell);
  if (now !== old) return sum + say(` It was ${showNumber(old)}.`, `原来是 ${showNumber(old)}。`);
  return state.arrows[cell] === repair.before.arrows[cell]
    ? sum + say(' It is unchanged.', '它没有变。')
    : sum + say(' Only its arrow turned.', '只有箭头变了。');
}

function hasArrow({ arrows }: RepairState, cell: number): boolean {
  return arrows[cell] !== NO_CELL;
}

export function RepairFigure(): VNode {
  const { world, repair } = evidence.value;
  const { run, before, edited } = repair;
  const { showsArrows } = workspace.settings.value;
  const timeline = useTimeline([run], 60);
  const moment = run.at(timeline.time, timeline.lines);
  const state = repairAt(world, before, moment);
  const { x, y, cell: justClosed } = moment.variables;
  const [across, down] = justClosed ?? [x, y];
  const inHand = across === undefined || down === undefined ? null : { x: across, y: down };
  const erased = state.erased.filter((cell) => world.costs[cell] !== BLOCKED);
  const rewritten = state.closed.filter((cell) => state.distances[cell] !== before.distances[cell]);
  const turned = differing(before.arrows, state.arrows).filter((cell) => hasArrow(state, cell));
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={{
        world,
        frame: null,
        badges: edited.map((cell) => ({ cell, kind: 'spotlight' })),
        layers: [
          { keys: [['flow-boxed', say('Edited', '改动处')]] },
          erasedLayer(erased),
          openListLayer(state.open),
          rewrittenLayer(rewritten),
          turnedLayer(turned),
          fieldLayer(world, state, { showsArrows }),
          ...(inHand ? [ringLayer(cellOf(world, inHand))] : []),
        ],
      }}
      readouts={[
        { id: 'edited', label: say('Edited', '改动的格子'), value: edited.length },
        { id: 'erased', label: say('Erased', '距离已清除'), value: erased.length },
        { id: 'open', label: say('Open list', '开放列表'), value: state.open.length },
        {
          id: 'repaired',
          label: say('Closed in stage 2', '第二阶段关闭'),
          value: state.closed.length,
        },
      ]}
      explain={(point) => explainRepair(state, cellOf(world, point))}
      extraTools={mudTool()}
    >
      <ShowChoice />
      <GoalButtons />
      <DoorButton />
    </Figure>
  );
}
