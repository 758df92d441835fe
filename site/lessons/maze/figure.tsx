import type { Point } from 'floodpath';
import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../app/language.js';
import type { Scene } from '../../board/scene.js';
import { explainRole } from '../../figure/explain.js';
import { type Readout, routeSteps } from '../../board/readouts.js';
import { stateNames } from '../../board/state-names.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { SearchState } from '../../model/search-state.js';
import { NO_CELL, cellOf, isOpen } from '../../model/world.js';
import { Choice, Select } from '../../ui/inputs.js';
import { ORDERS, orderName } from './directions.js';
import type { Playback } from './playback.js';
import { nameOf, order, workspace } from './study.js';

interface MazeFigureProps<Variables> extends Playback<Variables> {
  readouts: Readout[];
  scene?: Partial<Scene>;
  /** Says more of a cell that has been visited. */
  remark?: (cell: number) => string;
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function mazeScene(frame: SearchState): Scene {
  return { world: workspace.world.value, frame, firstNumber: 1, showsAxes: true };
}

export function MazeFigure<Variables>(props: MazeFigureProps<Variables>): VNode {
  const { frame, scene, remark, children, ...rest } = props;
  const world = workspace.world.value;
  const explain = (point: Point): string => {
    const cell = cellOf(world, point);
    if (remark && frame.stateOf(cell) !== 'unseen') return remark(cell);
    return explainVisit(frame, point) + explainRole(world, scene?.route ?? frame.route, point);
  };
  return (
    <Figure {...rest} scene={{ ...mazeScene(frame), ...scene }} explain={explain}>
      <Select
        label={say('Order of directions', '方向顺序')}
        value={order.value}
        options={ORDERS.map((each) => [each, orderName(each)])}
        onChange={(chosen) => {
          workspace.set({ order: chosen });
        }}
      />
      {children}
    </Figure>
  );
}

export function StopChoice(): VNode {
  return (
    <Choice<'queued' | 'settled'>
      label={say('Stop when the goal', '停止时机')}
      value={workspace.settings.value.stop}
      options={[
        ['queued', say('joins the rear', '终点入队')],
        ['settled', say('leaves the front', '终点出队')],
      ]}
      onChange={(stop) => {
        workspace.set({ stop });
      }}
    />
  );
}

/** In this lesson a step is a turn of the program's loop, and a path is made of moves. */
export function pathMoves(frame: SearchState): Readout {
  return { ...routeSteps(frame), label: say('Moves', '路径步数') };
}

export function explainVisit(frame: SearchState, point: Point): string {
  const world = workspace.world.value;
  const cell = cellOf(world, point);
  const here = nameOf(cell);
  if (!isOpen(world, point)) return say(`${here} is a wall.`, `${here} 是墙。`);
  if (frame.stateOf(cell) === 'unseen')
    return say(`${here} has not been visited.`, `${here} 还没有访问过。`);
  const [predecessor, number] = [frame.parentOf(cell), frame.numberOf(cell) + 1];
  if (predecessor === NO_CELL) {
    return say(
      `${here} is the start, so its number is ${number}.`,
      `${here} 是起点，所以记为 ${number}。`,
    );
  }
  const { settled, waiting } = stateNames(frame.frontier);
  const state = frame.stateOf(cell) === 'settled' ? settled : waiting;
  return say(
    `${here} was reached from ${nameOf(predecessor)}, so its number is ${number - 1} + 1 = ${number}. ${state}.`,
    `${here} 是从 ${nameOf(predecessor)} 走来的，所以记为 ${number - 1} + 1 = ${number}。${state}。`,
  );
}
