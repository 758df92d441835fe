// Chooses among the readings of an answer, or asks.
import type { Answer } from './answer/read-answer.js';
import { Unreadable } from './answer/unreadable.js';
import { judge } from './judge.js';
import { type Maze, isSame } from './maze.js';
import { type Reading, readingsOf } from './readings.js';
import type { CheckOptions, Judgement, UnclearAnswer } from './types.js';

export interface Candidate {
  reading: Reading;
  judgement: Judgement;
}

/** More than this much astray is more than the goal left unprinted. */
const NEARLY = 0.1;

/**
 * A reading fits if it puts every cell on open ground and the ends in their places. An answer that
 * is right under any reading is never called wrong: at worst there is a question.
 */
export function choose(
  maze: Maze,
  answer: Answer,
  options: CheckOptions,
): Candidate | UnclearAnswer {
  const readings = readingsOf(maze, answer, options);
  const candidates = readings
    .filter(({ blocked, astray }, rank) => rank === 0 || (blocked === 0 && astray < 2))
    .map((reading) => candidateOf(maze, answer, reading, options));
  const [likeliest] = candidates;
  const chosen = candidates.find(isRight) ?? likeliest;
  const { blocked, astray, path } = chosen.reading;
  if (astray >= 2 && blocked > 0.5) throw new Unreadable('other-map');

  const rival = candidates.find(
    (other) => fits(other) && other.reading.astray <= astray && disagree(other, chosen),
  );
  const choices = rival ? choicesBetween(chosen.reading, rival.reading) : [];
  if (choices.length > 0) return { status: 'unclear', choices };

  if (isRight(chosen) || !path || !chosen.reading.mayBeOrder) return chosen;
  // A list without breaks may still be the order of a search that never turned back. But one that
  // lacks the goal and states no result is far more often a path that is cut short.
  if (answer.claims.length === 0 && !path.cells.some((cell) => isSame(cell, maze.goal))) {
    return chosen;
  }
  const asOrder = choose(maze, answer, { ...options, kind: 'order' });
  if ('judgement' in asOrder && !(isRight(asOrder) && startsAtStart(maze, asOrder))) return chosen;
  if (!maze.hasPath) return asOrder;
  return { status: 'unclear', choices: [{ kind: 'path' }, { kind: 'order' }] };
}

function candidateOf(
  maze: Maze,
  answer: Answer,
  reading: Reading,
  options: CheckOptions,
): Candidate {
  return { reading, judgement: judge(maze, answer, reading, options.algorithm) };
}

function isRight({ judgement }: Candidate): boolean {
  return judgement.status === 'right';
}

/** A path that lacks its first cell would otherwise pass for an order that leaves out the start. */
function startsAtStart(maze: Maze, { judgement }: Candidate): boolean {
  return isSame(judgement.order[0], maze.start);
}

function fits({ reading }: Candidate): boolean {
  return reading.blocked === 0 && reading.astray < NEARLY;
}

function disagree(a: Candidate, b: Candidate): boolean {
  const gistOf = ({ judgement }: Candidate): string =>
    judgement.findings.map((each) => `${each.code} ${'index' in each ? each.index : ''}`).join();
  return gistOf(a) !== gistOf(b);
}

/** The options that tell two readings apart. */
function choicesBetween(a: Reading, b: Reading): CheckOptions[] {
  if (a.axes !== b.axes) return [{ axes: 'row-col' }, { axes: 'x-y' }];
  return a.countFrom === b.countFrom ? [] : [{ countFrom: 0 }, { countFrom: 1 }];
}
