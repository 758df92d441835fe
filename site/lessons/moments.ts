// Moments of a recorded search that exercises ask about.
import type { Scene } from '../board/scene.js';
import type { Option } from '../lesson-kit/exercise.js';
import { Frame } from '../model/frame.js';
import type { Recording } from '../model/recording.js';
import { everyCell, pointOf } from '../model/world.js';

const MOST_OPTIONS = 4;

/** The times at which another step is still to come. */
export function timesOf({ stepCount }: Recording): number[] {
  return Array.from({ length: stepCount }, (_, time) => time);
}

export function waitingIn(frame: Frame): number[] {
  return everyCell(frame.recording).filter((cell) => frame.stateOf(cell) === 'waiting');
}

export function nextFrame({ recording, time }: Frame): Frame {
  return new Frame(recording, time + 1);
}

/** Points out the cell that a question is about. */
export function boxed(scene: Scene, cell: number): Scene {
  return { ...scene, badges: [{ cell, kind: 'spotlight' }] };
}

/** The right cell among the wrong ones nearest to it, in reading order so that order tells nothing. */
export function cellOptions(
  { recording }: Frame,
  right: number,
  wrong: readonly number[],
  nameOf: (cell: number) => string,
): (Option & { cell: number })[] {
  const home = pointOf(recording, right);
  const gapTo = (cell: number): number => {
    const { x, y } = pointOf(recording, cell);
    return Math.hypot(x - home.x, y - home.y);
  };
  const nearest = wrong.filter((cell) => cell !== right).sort((a, b) => gapTo(a) - gapTo(b));
  return [right, ...nearest.slice(0, MOST_OPTIONS - 1)]
    .sort((a, b) => a - b)
    .map((cell) => ({ cell, label: nameOf(cell), isRight: cell === right }));
}
