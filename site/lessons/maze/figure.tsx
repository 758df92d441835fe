import type { Point } from 'floodpath';
import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../app/language.js';
import type { Scene } from '../../board/scene.js';
import { explainRole } from '../../figure/explain.js';
import type { Readout } from '../../figure/readouts.js';
import { type Timeline, useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import { Frame } from '../../model/frame.js';
import type { Recording } from '../../model/recording.js';
import type { SearchState } from '../../model/search-state.js';
import { NO_CELL, cellOf, isOpen } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { nameOf, workspace } from './study.js';

export interface Playback {
  timeline: Timeline;
  frame: Frame;
}

export function usePlayback(recording: Recording): Playback {
  const timeline = useTimeline([recording], 4);
  return { timeline, frame: new Frame(recording, timeline.time) };
}

interface MazeFigureProps extends Playback {
  readouts: Readout[];
  scene?: Partial<Scene>;
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function mazeScene(frame: Frame): Scene {
  return { world: workspace.world.value, frame, firstNumber: 1, showsAxes: true };
}

export function MazeFigure({ frame, scene, ...rest }: MazeFigureProps): VNode {
  return (
    <Figure
      {...rest}
      scene={{ ...mazeScene(frame), ...scene }}
      explain={(point) =>
        explainVisit(frame, point) +
        explainRole(workspace.world.value, scene?.route ?? frame.route, point)
      }
    />
  );
}

export function StopChoice(): VNode {
  return (
    <Choice<'queued' | 'settled'>
      label={say('Stop when the exit', '停止时机')}
      value={workspace.settings.value.stop}
      options={[
        ['queued', say('joins the rear', '出口入队')],
        ['settled', say('leaves the front', '出口出队')],
      ]}
      onChange={(stop) => {
        workspace.set({ stop });
      }}
    />
  );
}

export function explainVisit(frame: SearchState, point: Point): string {
  const world = workspace.world.value;
  const cell = cellOf(world, point);
  const here = nameOf(cell);
  if (!isOpen(world, point)) return say(`${here} is a wall.`, `${here} 是墙。`);
  if (frame.stateOf(cell) === 'unseen')
    return say(`Nobody has been to ${here}.`, `还没有谁到过 ${here}。`);
  const [parent, number] = [frame.parentOf(cell), frame.numberOf(cell) + 1];
  if (parent === NO_CELL) {
    return say(
      `${here} is the start, so its number is ${number}.`,
      `${here} 是起点，数字为 ${number}。`,
    );
  }
  const isSettled = frame.stateOf(cell) === 'settled';
  return say(
    `${here}: ${number} = ${number - 1} from its parent ${nameOf(parent)} + 1. ${isSettled ? 'Settled' : 'Waiting'}.`,
    `${here}：${number} = 父格 ${nameOf(parent)} 的 ${number - 1} + 1。${isSettled ? '已确定' : '等待中'}。`,
  );
}
