import { FormatError } from '../format-error.js';
import type { CellValue } from '../options.js';
import { quote } from '../wording.js';
import { findNamed, listed, wordsOf } from './names.js';
import type { Request } from './request.js';
import type { LayerValue, Thing } from './types.js';
import { findValues, unknownValue } from './values.js';

export type End = 'start' | 'goal';

/** What marks one end of the route. */
export interface Marks {
  end: End;
  things: Thing[];
  values: LayerValue[];
  /** Whether an option named them. */
  isChosen: boolean;
}

const FILLER = /\b(point|position|pos|location|marker|spot|zone|area|level|\d+)\b/g;
/** The surest first: a bare "spawn" may be anyone's, so it counts only if nothing is surer. */
const PLAIN_NAMES: Record<End, RegExp[]> = {
  start: [/^(player|(player ?)?start(ing)?|player ?spawn|spawn player|起点)$/, /^spawn(point)?$/],
  goal: [/^(goal|exit|finish|终点|出口)$/],
};
const SOMEONE_ELSE = /\b(enemy|enemies|monsters?|mobs?|npcs?|boss|items?)\b/;

export function findMarks(request: Request, end: End): Marks {
  const wanted = request.options[`${end}Mark`] ?? [];
  if (wanted.length === 0) {
    return { end, things: plainThings(request.level.things, end), values: [], isChosen: false };
  }
  const found = wanted.map((mark) => findMark(request, end, mark));
  const things = found.flatMap((marks) => marks.things);
  return { end, things, values: found.flatMap((marks) => marks.values), isChosen: true };
}

function plainThings(things: readonly Thing[], end: End): Thing[] {
  const isPlain = ({ names }: Thing, pattern: RegExp): boolean => {
    const cores = names.map((name) => wordsOf(wordsOf(name).replace(FILLER, '')));
    return (
      cores.some((core) => pattern.test(core)) && !cores.some((core) => SOMEONE_ELSE.test(core))
    );
  };
  const ranks = PLAIN_NAMES[end].map((pattern) =>
    things.filter((thing) => isPlain(thing, pattern)),
  );
  return ranks.find((rank) => rank.length > 0) ?? [];
}

function findMark(request: Request, end: End, mark: CellValue): Pick<Marks, 'things' | 'values'> {
  const { level } = request;
  const things = findNamed(level.things, String(mark), ({ names }) => names);
  if (things.length > 0) return { things, values: [] };
  // Markers often have a layer of their own, apart from the one that gives the walls.
  const everywhere = { ...request, layers: level.layers };
  for (const scope of [request, everywhere]) {
    const values = findValues(scope, mark).filter(({ layer, value }) => layer.counts.has(value));
    if (values.length > 0) return { things, values };
  }
  // An object may get the name from a template that is missing.
  const unread = level.things.find(
    ({ names, place }) => names.length === 0 && place instanceof FormatError,
  );
  if (unread?.place instanceof FormatError) throw unread.place;
  const known = listed(level.things.flatMap(({ names }) => names.map(quote)));
  const noun = level.format === 'ldtk' ? 'entities' : 'objects';
  throw unknownValue(everywhere, `${end}Mark`, mark, `; the ${noun} are ${known}`);
}
