import { FormatError, type LoadedMap, type ReadMapOptions, readMap } from '../formats/index.js';
import type { Point } from '../queries/index.js';
import { decode } from './decode.js';
import { MAX_ANSWER_SIZE } from './limits.js';
import { isSame } from './maze.js';

const MUD = '~';
const USUAL_MUD_COST = 4;
const QUOTED_ROW = /^\s{0,40}(['"])[#.~SEG]+\1,?\s{0,40}$/;
const MUD_COST = /\bMUD ?= ?(\d{1,9}(?:\.\d{1,9})?)\b/;
const PAIR = String.raw`(?:\[2?\])? ?= ?[[({] ?(\d{1,9}) ?, ?(\d{1,9}) ?[\])}]`;
const START = new RegExp(String.raw`\bstart${PAIR}`, 'gi');
const GOAL = new RegExp(String.raw`\b(?:goal|end|exit|target)${PAIR}`, 'gi');
const ORDERS = [
  { name: '(x, y)', statement: /(?:points are|坐标.{0,6}?) ?[(（]x[,，] ?y/i, x: 1, y: 2 },
  { name: '(row, column)', statement: /(?:points are|坐标.{0,6}?) ?[(（](?:row|行)/i, x: 2, y: 1 },
];

/**
 * Reads a map as `readMap` does, and also as the course's programs hold it: rows in quotes, `~` for
 * mud, and `START`, `GOAL` and `MUD` beside them. Mud costs 4 unless the text or `options` differ.
 *
 * @throws A `FormatError`, as `readMap` does.
 * @example readMaze("'.~.',\n'.#.',").grid.costAt({ x: 1, y: 0 }); // 4
 */
export function readMaze(input: Uint8Array | string, options: ReadMapOptions = {}): LoadedMap {
  // No program is this long.
  const text = input.length > MAX_ANSWER_SIZE ? '' : decode(input);
  const map = readWithMud(bracketed(text) ?? input, text, options);
  const hasMarkers = map.starts.length + map.goals.length > 0;
  return map.format === 'array' && !hasMarkers ? withEnds(map, text) : map;
}

/** Rows that were copied without the line that opens their array, made into one again. */
function bracketed(text: string): string | undefined {
  const lines = text.split(/\r\n?|\n/);
  const first = lines.findIndex((line) => line.trim() !== '');
  if (first === -1 || !QUOTED_ROW.test(lines[first])) return undefined;
  const last = lines.findLastIndex((line) => QUOTED_ROW.test(line));
  // A lone column of quoted cells, as a spreadsheet saves it, has no commas.
  if (!lines[first].includes(',')) return undefined;
  const rest = lines.slice(last + 1).join('\n');
  const rows = lines.slice(first, last + 1).join('\n');
  return `${'\n'.repeat(first)}[${rows}]\n${rest.replace(/^(\s*)[\]})]/, '$1')}`;
}

function readWithMud(input: Uint8Array | string, text: string, options: ReadMapOptions): LoadedMap {
  try {
    return readMap(input, options);
  } catch (error) {
    const asksAboutMud =
      error instanceof FormatError &&
      error.choices.some((choice) => choice.options.floor?.at(-1) === MUD);
    if (!asksAboutMud) throw error;
  }
  const stated = MUD_COST.exec(text)?.[1];
  const cost = { ...options.cost, [MUD]: Number(stated ?? USUAL_MUD_COST) };
  const map = readMap(input, { ...options, cost });
  const source = stated ? 'MUD gives the cost of ~' : "~ was taken for the course's mud";
  return { ...map, reading: `${map.reading}; ${source}` };
}

/** Takes the ends that a program sets, if it is clear which of their numbers is the row. */
function withEnds(map: LoadedMap, text: string): LoadedMap {
  const [starts, goals] = [START, GOAL].map((pattern) => [...text.matchAll(pattern)]);
  if (starts.length !== 1 || goals.length !== 1) return map;
  const stated = ORDERS.filter(({ statement }) => statement.test(text));
  const readings = (stated.length > 0 ? stated : ORDERS).map(({ name, x, y }) => {
    const pointOf = (match: string[]): Point => ({ x: Number(match[x]), y: Number(match[y]) });
    return { name, start: pointOf(starts[0]), goal: pointOf(goals[0]) };
  });
  const open = readings.filter(
    ({ start, goal }) => map.grid.isOpen(start) && map.grid.isOpen(goal),
  );
  const reading = map.reading.replace('; a start or goal outside the array is not read', '');
  if (open.length === 0) {
    return {
      ...map,
      reading,
      whyNoMarkers: "the program's start and goal are not both open cells",
    };
  }
  const [{ name, start, goal }] = open;
  if (open.every((other) => isSame(other.start, start) && isSame(other.goal, goal))) {
    const note = `the program sets the start and the goal${open.length > 1 ? '' : `, as ${name}`}`;
    return { ...map, starts: [start], goals: [goal], reading: `${reading}; ${note}` };
  }
  const flags = open.map(
    ({ name, start, goal }) => `--from ${start.x},${start.y} --to ${goal.x},${goal.y} if ${name}`,
  );
  const whyNoMarkers = `the program's start and goal fit either way round: ${flags.join(', or ')}`;
  return { ...map, reading, whyNoMarkers };
}
