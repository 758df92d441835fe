import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { say } from '../../app/language.js';
import type { Scene } from '../../board/scene.js';
import { explainNumber } from '../../figure/explain.js';
import { NOT_YET, type Readout, routeSteps, settledAndWaiting } from '../../board/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import { PartContext } from '../../lesson-kit/part.js';
import type { SearchState } from '../../model/search-state.js';
import { FLOOR } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { goalOf } from '../reference.js';
import { stateAt } from './program.js';
import { MUD, evidence, workspace } from './study.js';

/** The part that adds each control. Later parts keep it. */
const ADDED_IN = { mud: 2, stop: 3, view: 4 };

interface FloodFigureProps {
  scene?: Partial<Scene>;
  readouts?: (frame: SearchState) => Readout[];
}

export function FloodFigure({ scene, readouts }: FloodFigureProps): VNode {
  const { number } = useContext(PartContext);
  const [hasMud, hasStop, hasView] = Object.values(ADDED_IN).map((part) => number >= part);
  const { mudCost, stopsAtGoal, isHeatMap } = workspace.settings.value;
  const { programRuns, dry, priced, downhill } = evidence.value;
  const run = programRuns[!hasMud ? 'unit' : hasStop && stopsAtGoal ? 'early' : 'whole'];
  const timeline = useTimeline([run], 250);
  const moment = run.at(timeline.time, timeline.lines);
  const frame = stateAt(dry, moment);
  const isTerrain = hasView && isHeatMap;
  const route = isTerrain && frame.isOver ? downhill : undefined;
  const goalNumber = frame.numberOf(goalOf(dry));
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={{
        world: hasMud ? workspace.world.value : dry,
        frame,
        isHeatMap: isTerrain,
        route,
        ...scene,
      }}
      readouts={[
        ...settledAndWaiting(frame),
        {
          id: 'goal',
          label: say('Goal’s g', '终点的 g'),
          value: frame.isOver || goalNumber < Infinity ? goalNumber : NOT_YET,
        },
        isTerrain && frame.isOver && downhill.length > 0
          ? { ...routeSteps(frame), value: downhill.length - 1 }
          : routeSteps(frame),
        ...(readouts?.(frame) ?? []),
      ]}
      explain={(point) => explainNumber(hasMud ? priced : dry, frame, point, route)}
      extraTools={hasMud ? [[MUD, say('Mud', '泥')]] : []}
    >
      {hasMud && (
        <>
          <Choice
            label={say('Mud costs', '泥地代价')}
            value={mudCost}
            options={[FLOOR, MUD].map((cost) => [cost, String(cost)])}
            onChange={(cost) => {
              workspace.set({ mudCost: cost });
            }}
          />
          {hasStop && (
            <Choice
              label={say('Stop', '何时停')}
              value={stopsAtGoal}
              options={[
                [false, say('Whole map', '搜索全图')],
                [true, say('At the goal', '到终点就停')],
              ]}
              onChange={(chosen) => {
                workspace.set({ stopsAtGoal: chosen });
              }}
            />
          )}
          {hasView && (
            <Choice
              label={say('Show', '显示')}
              value={isHeatMap}
              options={[
                [false, say('Open and closed', '开放与关闭')],
                [true, say('Heat map', '热力图')],
              ]}
              onChange={(chosen) => {
                workspace.set({ isHeatMap: chosen });
              }}
            />
          )}
        </>
      )}
    </Figure>
  );
}
