// What an answer says of its own result: a cost, a number of steps, or that there is no path.
import type { Line } from './lines.js';

export interface Claim {
  /** A "length", or a number with no word beside it, may count cost, steps or cells. */
  measure: 'cost' | 'steps' | 'length';
  /** Infinity says that there is no path. */
  value: number;
  /** How far rounding to the printed digits may have moved it. */
  tolerance: number;
  line: number;
}

const COST = 'cost|distance|dist|代价|花费|费用|成本|权值|距离';
const STEPS = 'steps|moves|步数';
const LENGTH = 'length|len|长度';
const VALUE = String.raw`-?\d{1,15}(?:\.\d{1,20})?(?![\d.]*\d)|inf|∞`;
const LINK = String.raw`(?: of [a-z ]{1,30}?)?[ "':=,;]{0,4}(?:is|was|of|为|是)?[ "':=]{0,4}`;
const STATED = new RegExp(
  `(?<![a-z])(?<word>${COST}|${STEPS}|${LENGTH})${LINK}(?<value>${VALUE})` +
    String.raw`|(?<![第\d.]|第 )(?<count>\d{1,15}) ?(?:steps|moves|步)(?![ :=]{0,3}\d|数)`,
  'g',
);
const ALONE = new RegExp(
  String.raw`^(?:.{0,20}(?:path|route|answer|路径|答案)[ :=为是]{1,4})?(?!0\d|\d{7})(${VALUE})[,;.。]?$`,
);
/** Other things have costs and lengths too. */
const OTHER_SUBJECT =
  /(?:time|queue|stack|list|mud|visited|search|队列|栈|列表|泥地?|时间|搜索)[ _的]?(?:max |最大)?$/;
const NO_PATH = new RegExp(
  [
    'no (?:valid |such )?(?:route|path|solution|way)|not (?:found|reachable)|unreachable|impossible',
    "(?:cannot|can't|can not) (?:be )?(?:reach|find)|^(?:no|none|null|\\[ ?\\])[.!]?$",
    '无解|无通?路|(?:没有|不存在).{0,20}[路解]|路径不存在|找不到|[未没]找到|(?:无法|不能|不可)到?达|走不通',
  ].join('|'),
);

/** The text without its claims, whose numbers are not cells. */
export function withoutClaims(text: string): string {
  return text.replace(STATED, '');
}

/** `asides` are the lines that list no cell, and `lists` are those that do. */
export function claimsIn(asides: readonly Line[], lists: readonly Line[]): Claim[] {
  const end = lists.at(-1)?.number ?? 0;
  // On a line of one cell, a distance is that cell's own.
  const stated = [...asides, ...lists.filter(({ cells }) => cells.length > 1)].flatMap(statedIn);
  const alone = asides.flatMap(({ text, number }) => {
    const [, value] = ALONE.exec(text) ?? [];
    return value ? [claimOf('length', value, number)] : [];
  });
  // A measure that recurs belongs to each cell or layer, unless it comes after them all.
  const numbers = (['cost', 'steps', 'length'] as const).flatMap((measure) => {
    const all = stated.filter((claim) => claim.measure === measure);
    return all.length > 1 ? all.filter(({ line }) => line > end) : all;
  });
  const denials = asides.filter(({ text, number }) => number > end && NO_PATH.test(text));
  return [
    ...denials.map(({ number }) => claimOf('cost', 'inf', number)),
    ...numbers,
    ...(alone.length === 1 ? alone : []),
  ];
}

function statedIn({ text, number }: Line): Claim[] {
  return [...text.matchAll(STATED)].flatMap(({ groups = {}, index }) => {
    if (OTHER_SUBJECT.test(text.slice(Math.max(0, index - 20), index))) return [];
    const { word = 'steps', value = groups.count } = groups as Partial<Record<string, string>>;
    const isOf = (words: string): boolean => words.split('|').includes(word);
    return [claimOf(isOf(COST) ? 'cost' : isOf(STEPS) ? 'steps' : 'length', value, number)];
  });
}

function claimOf(measure: Claim['measure'], text: string, line: number): Claim {
  const [, decimals = ''] = text.split('.');
  const isNone = text === 'inf' || text === '∞' || Number(text) === -1;
  // C's float is good for about six digits, however many are printed.
  const tolerance = Math.max(decimals ? 0.99 * 10 ** -decimals.length : 0, 1e-4);
  return { measure, value: isNone ? Infinity : Number(text), tolerance, line };
}
