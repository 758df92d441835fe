// Turns what the student has entered into a map, its ends and a verdict.
import { type ReadonlySignal, computed, signal } from '@preact/signals';
import type { Grid, Point } from 'floodpath';
import { type Verdict, checkAnswer, readMaze } from 'floodpath/check';
import {
  FormatError,
  type LoadedMap,
  type ReadMapOptions,
  type ReadingChoice,
} from 'floodpath/formats';
import floodText from '../../examples/maps/flood.txt?raw';
import mazeText from '../../examples/maps/maze.txt?raw';
import { say } from '../app/language.js';
import { worldOf } from '../model/convert.js';
import type { World } from '../model/world.js';
import { type End, MOVEMENTS, ends, form, told } from './form.js';

/** Checking runs on the page's own thread. */
const MOST_CELLS = 256 * 256;
const MOST_CHARACTERS = 1_000_000;
const PAUSE_MS = 120;

/** Follows a text once its typing pauses. Some keyboards paste a line at a time. */
function settled(text: ReadonlySignal<string>): ReadonlySignal<string> {
  const later = signal(text.peek());
  let timer: ReturnType<typeof setTimeout> | undefined;
  text.subscribe((now) => {
    clearTimeout(timer);
    timer = setTimeout(() => (later.value = now), PAUSE_MS);
  });
  return later;
}

const [ownMaze, ownOutput] = [form.maze, form.output].map(settled);

/** Why nothing can be checked yet. */
export interface Obstacle {
  message: string;
  /** The map reader's own words, which are English. */
  detail?: string;
  choices?: readonly ReadingChoice[];
}

export interface Problem {
  grid: Grid;
  /** With one start and one goal. */
  world: World;
}

/** The student's answers to the map reader's questions. */
export const mapOptions = signal<ReadMapOptions>({});

const tooBig = (): Obstacle => ({
  message: say(
    `That is too big for this page, which takes ${MOST_CELLS} cells and ${MOST_CHARACTERS} characters. The command floodpath check takes more.`,
    `内容太多了。本页最多处理 ${MOST_CELLS} 个格子、${MOST_CHARACTERS} 个字符，更大的请用 floodpath check 命令。`,
  ),
});

export const loaded = computed((): { map: LoadedMap; world: World } | Obstacle => {
  const source = form.source.value;
  const text = source === 'own' ? ownMaze.value : { maze: mazeText, flood: floodText }[source];
  if (text.trim() === '') return { message: say('Paste your maze first.', '请先粘贴你的迷宫。') };
  if (text.length > MOST_CHARACTERS) return tooBig();
  try {
    const options = source === 'own' ? mapOptions.value : {};
    const map = readMaze(text, { ...options, ...MOVEMENTS[form.movement.value] });
    return map.grid.width * map.grid.height > MOST_CELLS ? tooBig() : { map, world: worldOf(map) };
  } catch (error) {
    if (!(error instanceof FormatError || error instanceof RangeError)) throw error;
    const { choices = [], line, explanation } = error instanceof FormatError ? error : {};
    const place = line ? say(` at line ${line}`, `的第 ${line} 行`) : '';
    const message =
      choices.length > 0
        ? say('How should this maze be read?', '这个迷宫该怎么读？')
        : say(
            `The maze cannot be read${place}. Give rows of equal length, of 0 and 1 or of . and #.`,
            `读不懂这个迷宫${place}。请用 0 和 1（或 . 和 #）写出各行，每行一样长。`,
          );
    return { message, detail: explanation ?? error.message, choices };
  }
});

export function endName(end: End): string {
  return end === 'start' ? say('start', '起点') : say('goal', '终点');
}

/** The end that the map itself gives, unless that would be a guess among several. */
export function usualEnd(end: End): Point | undefined {
  const found = loaded.value;
  if ('message' in found) return undefined;
  const points = found.world[`${end}s`];
  const isGuess = found.map.whyNoMarkers !== undefined && found.map[`${end}s`].length === 0;
  return isGuess || points.length > 1 ? undefined : points[0];
}

function chosenEnd(end: End, grid: Grid): Point | Obstacle {
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const typed = ends[end][axis].value.normalize('NFKC').trim();
    return typed === '' ? usualEnd(end)?.[axis] : /^\d{1,9}$/.test(typed) ? Number(typed) : -1;
  });
  const name = endName(end);
  if (x === undefined || y === undefined) {
    return {
      message: say(
        `The maze does not make clear where the ${name} is. Enter its row and column.`,
        `从迷宫里无法确定${name}的位置，请填写它的行号和列号。`,
      ),
    };
  }
  if (grid.isOpen({ x, y })) return { x, y };
  const [rows, columns] = [grid.height - 1, grid.width - 1];
  return {
    message: grid.contains({ x, y })
      ? say(
          `The ${name}, at row ${y} and column ${x}, is a wall. Both count from 0.`,
          `${name}（第 ${y} 行第 ${x} 列）是墙。注意行号和列号都从 0 开始。`,
        )
      : say(
          `The ${name} needs a row from 0 to ${rows} and a column from 0 to ${columns}.`,
          `${name}的行号应是 0 到 ${rows} 的整数，列号应是 0 到 ${columns} 的整数。`,
        ),
  };
}

export const problem = computed((): Problem | Obstacle => {
  const found = loaded.value;
  if ('message' in found) return found;
  const { grid } = found.map;
  const [start, goal] = [chosenEnd('start', grid), chosenEnd('goal', grid)];
  if ('message' in start) return start;
  if ('message' in goal) return goal;
  return { grid, world: { ...found.world, starts: [start], goals: [goal] } };
});

/** Null until there is both a problem and an output. */
export const verdict = computed((): Verdict | null => {
  const [posed, output, search] = [problem.value, ownOutput.value, form.algorithm.value];
  if ('message' in posed || output.trim() === '') return null;
  if (output.length > MOST_CHARACTERS) return { status: 'unreadable', code: 'too-big' };
  const { grid, world } = posed;
  const algorithm = search === 'any' ? undefined : search;
  return checkAnswer(grid, world.starts[0], world.goals[0], output, { ...told.value, algorithm });
});
