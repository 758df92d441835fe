import type { Grid, Point } from '../queries/index.js';
import { type Answer, readAnswer } from './answer/read-answer.js';
import { Unreadable } from './answer/unreadable.js';
import { type Candidate, choose } from './choose.js';
import { judge } from './judge.js';
import { Maze } from './maze.js';
import {
  type CheckOptions,
  type Finding,
  type Judgement,
  SEARCHES,
  type SearchName,
  type Verdict,
} from './types.js';
import { checkArguments } from './validate.js';

/**
 * Judges what a student's program printed: a path, an order of visits, a cost or "no route".
 * No answer makes it throw. One that cannot be read, or fits two readings, has a verdict to say so.
 *
 * @param answer The output as text, or as bytes in UTF-8, UTF-16 or GBK.
 * @throws A `RangeError` if an end is not an open cell, an option is bad, or the grid is not
 * a plain one of square cells, at most 262,144 of them.
 * @example
 * const [start, goal] = [{ x: 0, y: 0 }, { x: 1, y: 1 }];
 * checkAnswer(new Grid(2, 2), start, goal, '(0,0)->(0,1)->(1,1)').status; // 'right'
 */
export function checkAnswer(
  grid: Grid,
  start: Point,
  goal: Point,
  answer: Uint8Array | string,
  options: CheckOptions = {},
): Verdict {
  checkArguments(grid, { start, goal }, answer, options);
  const maze = new Maze(grid, start, goal);
  try {
    const read = readAnswer(answer, grid);
    const chosen = choose(maze, read, options);
    if ('choices' in chosen) return chosen;
    const { judgement } = chosen;
    if (judgement.status === 'wrong') return explain(maze, read, chosen);
    // Rows first is preferred where both are right. Only an end off the diagonal tells them apart.
    const isGuess = !options.axes && start.x === start.y && goal.x === goal.y;
    return { ...judgement, mayBeSwapped: isGuess && judgement.reading.axes === 'x-y' };
  } catch (error) {
    if (error instanceof Unreadable) return error.verdict;
    throw error;
  }
}

/** Adds what only other readings and other searches can show. */
function explain(maze: Maze, answer: Answer, { reading, judgement }: Candidate): Judgement {
  const hasCells = judgement.order.length + judgement.path.length > 0;
  const isRightFor = (algorithm: SearchName): boolean =>
    (hasCells || algorithm !== 'dfs') && judge(maze, answer, reading, algorithm).status === 'right';
  const blame = (finding: Finding): Finding =>
    isSwapped(maze, judgement, finding) ? { ...finding, mistake: 'swapped-axes' } : finding;
  return {
    ...judgement,
    findings: judgement.findings.map(blame),
    rightFor: SEARCHES.filter(isRightFor),
  };
}

/** A program that reads `maze[column][row]` keeps clear of the walls of the map's mirror image. */
function isSwapped({ grid, start }: Maze, judgement: Judgement, finding: Finding): boolean {
  if (!('list' in finding)) return false;
  const mirrored = judgement[finding.list].map(({ x, y }) => ({ x: y, y: x }));
  const { code, cell } = finding;
  const isMisplaced =
    code === 'wrong-start'
      ? cell.x === start.y && cell.y === start.x
      : judgement[finding.list].some((each) => !grid.isOpen(each));
  return isMisplaced && mirrored.every((each) => grid.isOpen(each));
}
