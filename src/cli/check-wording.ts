// Puts the verdict on one answer into a line of English.
import type {
  AnswerReading,
  CheckOptions,
  Finding,
  Judgement,
  Mistake,
  SearchName,
  UnreadableAnswer,
  Verdict,
} from '../check/index.js';
import { counted, listLines } from '../formats/wording.js';
import type { Point } from '../queries/index.js';
import { Axes } from './points.js';

export interface Setting {
  start: Point;
  goal: Point;
  options: CheckOptions;
  /** The ends that came from flags. */
  given: { from: boolean; to: boolean };
}

const SEARCH_NAMES: Record<SearchName, string> = {
  bfs: 'breadth-first search',
  dfs: 'depth-first search',
  dijkstra: "Dijkstra's algorithm",
  astar: 'A*',
};

const MISTAKES: Record<Mistake, string> = {
  'swapped-axes': 'row and column are swapped',
  'stack-for-queue': 'a stack is used in place of a queue',
  'marks-on-leaving': 'cells are marked on leaving the queue, so they can join it twice',
  'start-unmarked': 'the start is never marked as visited',
  'ignores-costs': 'steps are counted and their costs are ignored',
  'no-relaxation': 'a cell keeps its first distance, with no relaxation',
  greedy: 'cells are taken by h alone, not by g + h',
  overestimates: 'the heuristic overestimates',
  'stops-when-seen': 'the search stops when the goal is first seen',
  'end-left-out': 'the loop that prints the path leaves out one end',
  'counts-cells': 'cells are counted in place of steps',
};

const PROBLEMS: Record<UnreadableAnswer['code'], string> = {
  'too-big': 'the file is too big',
  binary: 'the file is not text; give what the program printed',
  'source-code': 'this is a program; give what it printed',
  'no-cells': 'found nothing to check; print cells such as (1,2), a cost, or "no route"',
  'broken-cell': 'a cell is incomplete; write each as (1,2)',
  'odd-numbers': 'the numbers do not make pairs; write each cell as (1,2)',
  shortened: 'part of the list is left out; print every cell',
  'several-lists': 'another list begins here; keep one path and one order of visits at most',
  'other-map': 'most of the cells are walls or off the map; is this the map that the program used?',
};

export function describeVerdict(verdict: Verdict, setting: Setting): string {
  if (verdict.status === 'unreadable') {
    return `${verdict.line ? `line ${verdict.line}: ` : ''}${PROBLEMS[verdict.code]}`;
  }
  if (verdict.status === 'unclear') {
    const flags = verdict.choices.map((choice) => flagsFor(choice, setting));
    return `it fits two readings, which disagree; check it with ${flags.join(' or with ')}`;
  }
  const { findings, rightFor } = verdict;
  const mistake = findings.find((finding) => finding.mistake)?.mistake;
  return [
    findings.length > 0
      ? findings.map((finding) => describeFinding(finding, verdict, setting)).join('; ')
      : describeSuccess(verdict),
    mistake && `Probably ${MISTAKES[mistake]}`,
    !mistake && findings.at(0)?.code === 'wrong-start' && 'Other ends need --from and --to',
    findings.length > 0 &&
      verdict.isShortest &&
      (verdict.path.length > 0
        ? 'The path is still a shortest one'
        : 'The cost is still the least'),
    rightFor.length > 0 && `It would be right with --algorithm ${rightFor[0]}`,
    describeReading(verdict),
    verdict.mayBeSwapped && 'If it prints (row, column), they are swapped; check it with --row-col',
  ]
    .flatMap((sentence) => (sentence ? [`${sentence}.`] : []))
    .join(' ');
}

function flagsFor(
  { axes, countFrom, kind }: CheckOptions,
  { start, goal, given }: Setting,
): string {
  if (kind) return `--kind ${kind}`;
  if (!axes) return `--count-from ${countFrom ?? 0}`;
  if (axes === 'x-y') return '--x-y';
  // --row-col also turns --from and --to round, so they must be given anew.
  const from = given.from ? ` --from ${start.y},${start.x}` : '';
  const to = given.to ? ` --to ${goal.y},${goal.x}` : '';
  return `--row-col${from}${to}${from || to ? ' (in place of the points given)' : ''}`;
}

function showNumber(value: number): string {
  return value === Infinity ? '∞' : String(Number(value.toFixed(4)));
}

function describeSuccess({ order, path, algorithm, shortest, stopsWhenSeen }: Judgement): string {
  const parts = [];
  if (order.length > 0 && algorithm) {
    parts.push(`${counted(order.length, 'visit')} in an order of ${SEARCH_NAMES[algorithm]}`);
  }
  if (stopsWhenSeen)
    parts.push('it stops when the goal is first seen, which here is still shortest');
  const steps = counted(path.length - 1, 'step');
  if (shortest === null) parts.push('there is no path');
  else if (algorithm === 'dfs') parts.push(path.length > 0 ? `a legal path of ${steps}` : '');
  else if (path.length > 0)
    parts.push(
      `a shortest path, ${steps}${algorithm === 'bfs' ? '' : `, cost ${showNumber(shortest)}`}`,
    );
  else parts.push(`the shortest path has length ${showNumber(shortest)}`);
  if (order.length + path.length === 0 && shortest !== null) parts.push('no cells were printed');
  return parts.filter(Boolean).join('; ');
}

/** Cells are shown as the answer writes them, so that its author can find them there. */
function axesOf({ axes, countFrom }: AnswerReading): Axes {
  return new Axes(axes === 'row-col', { origin: { x: countFrom, y: countFrom } });
}

function describeFinding(finding: Finding, judgement: Judgement, setting: Setting): string {
  const reason = reasonFor(finding, judgement, setting);
  if (!('list' in finding)) return `line ${finding.line} ${reason}`;
  const { list, index, cell, line } = finding;
  const shown = axesOf(judgement.reading).show(cell);
  if (list === 'order') return `visit ${index + 1}, to ${shown} on line ${line}, ${reason}`;
  return `${index > 0 ? `step ${index}, to` : 'the first cell,'} ${shown} on line ${line}, ${reason}`;
}

function reasonFor(finding: Finding, judgement: Judgement, { start, goal }: Setting): string {
  const { algorithm, shortest, reading } = judgement;
  const show = (point: Point): string => axesOf(reading).show(point);
  switch (finding.code) {
    case 'wrong-start':
      return `is not the start ${show(start)}`;
    case 'off-map':
      return 'is off the map';
    case 'wall':
      return 'enters a wall';
    case 'jump':
      return 'is not to a neighbour';
    case 'diagonal':
      return 'is diagonal, which needs --moves 8';
    case 'corner':
      return 'cuts the corner of a wall, which --cut-corners can allow';
    case 'barrier':
      return 'crosses a thin wall, or a one-way passage the wrong way';
    case 'unreached':
      return 'is not one legal step from any cell visited before';
    case 'repeat':
      return 'repeats a cell';
    case 'stops-short':
      return shortest === null && finding.list === 'order'
        ? 'is the last, but other cells can still be reached'
        : `is the last, but is not the goal ${show(goal)}`;
    case 'detour': {
      const [value, least] = [finding.value, finding.betterValue].map(showNumber);
      const way = `${least} by way of ${show(finding.better)}`;
      return `leaves every shortest path: the best total is now ${value}, and was ${way}`;
    }
    case 'out-of-order': {
      const name = algorithm === 'astar' ? 'f' : 'distance';
      const [value, least] = [finding.value, finding.betterValue].map(showNumber);
      const search = SEARCH_NAMES[algorithm ?? 'dijkstra'];
      return `is out of order for ${search}: its ${name} is ${value}, but ${show(finding.better)}, at ${least}, is not yet visited`;
    }
    case 'not-deepest':
      return `backtracks while ${show(finding.better)} is still to be tried`;
    case 'wrong-cost':
      return `gives ${showNumber(finding.stated)}, but the cost should be ${showNumber(finding.actual)}`;
    case 'wrong-steps':
      return `gives ${showNumber(finding.stated)} steps, but there are ${finding.actual}`;
    case 'path-exists':
      return `says that there is no path, but one costs ${showNumber(shortest ?? Infinity)}`;
    case 'no-path-exists':
      return 'gives a cost, but there is no path';
  }
}

function describeReading({ reading, order, path }: Judgement): string {
  const { countFrom, isBackwards, skippedLines } = reading;
  const skipped = skippedLines.length > 0 ? listLines(skippedLines) : '';
  if (order.length + path.length === 0) return skipped && `Skipped ${skipped}`;
  const backwards = isBackwards ? ', with the path backwards' : '';
  return `Read as ${axesOf(reading).names} from ${countFrom}${backwards}${skipped && `; skipped ${skipped}`}`;
}
