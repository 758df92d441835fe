// Judges every part of an answer under one reading.
import type { Answer } from './answer/read-answer.js';
import { Unreadable } from './answer/unreadable.js';
import type { Maze } from './maze.js';
import { judgeOrder } from './order.js';
import { judgePath } from './path.js';
import type { Reading } from './readings.js';
import { canJudge, judgeClaim } from './result.js';
import type { Judgement, SearchName } from './types.js';

export function judge(
  maze: Maze,
  answer: Answer,
  { axes, countFrom, isBackwards, order, path }: Reading,
  algorithm: SearchName | undefined,
): Judgement {
  const visits = order && judgeOrder(maze, order, algorithm);
  const pathFault = path && judgePath(maze, path, algorithm);
  // The cost of an illegal path means nothing, so a stated cost is then held to the shortest.
  const isWalkable = path && (!pathFault || pathFault.code === 'detour');
  const evidence = {
    algorithm,
    paths: isWalkable ? [path.cells] : (visits?.paths ?? []),
    visits: order?.cells.length ?? 0,
  };
  const claims = answer.claims.filter((claim) => canJudge(maze, claim, evidence));
  if (!order && !path && claims.length === 0) throw new Unreadable('no-cells');
  // From another start the cost is bound to differ, and saying so would only distract.
  const isElsewhere = [visits?.finding, pathFault].some((each) => each?.code === 'wrong-start');
  const claimFault = isElsewhere
    ? undefined
    : claims.map((claim) => judgeClaim(maze, claim, evidence)).find(Boolean);
  const statesShortest =
    !claimFault && claims.some((claim) => !judgeClaim(maze, claim, { ...evidence, visits: 0 }));

  const used = new Set(
    [order?.lines ?? [], path?.lines ?? [], claims.map(({ line }) => line)].flat(),
  );
  const unjudged = answer.claims.map(({ line }) => line).filter((line) => !used.has(line));
  const skippedLines = [...new Set([...answer.skippedLines, ...unjudged])].sort((a, b) => a - b);
  const findings = [visits?.finding, pathFault, claimFault].filter((each) => each !== undefined);
  return {
    status: findings.length > 0 ? 'wrong' : 'right',
    reading: { axes, countFrom, isBackwards, skippedLines },
    order: order?.cells ?? [],
    path: path?.cells ?? [],
    algorithm: visits?.algorithm ?? algorithm ?? null,
    shortest: maze.hasPath ? maze.shortest(algorithm === 'bfs' ? 'steps' : 'cost') : null,
    isShortest: maze.hasPath && algorithm !== 'dfs' && (path ? !pathFault : statesShortest),
    stopsWhenSeen: visits?.stopsWhenSeen ?? false,
    mayBeSwapped: false,
    findings,
    rightFor: [],
  };
}
