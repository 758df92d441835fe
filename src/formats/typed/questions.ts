import type { Doubt, ReadingChoice } from '../doubts.js';
import type { FormatError } from '../format-error.js';
import type { Line, Source } from '../source.js';
import type { CellValue, Legend } from '../options.js';
import { asCode, printable, quote } from '../wording.js';
import { type Meanings, ROLES, describeMeaning } from './legend.js';
import { AMBIGUOUS_COMMA, NUMBER } from './values.js';

/** How often a value occurs, and where it first does. */
export interface Usage {
  value: CellValue;
  count: number;
  line: Line;
  column: number;
}

type Role = (typeof ROLES)[number];
const [WALL_ROLE, FLOOR_ROLE, START_ROLE, GOAL_ROLE] = ROLES;

/** With more unknown symbols than this, a file is more likely prose than a grid. */
const MOST_SYMBOLS = 8;
const LONGEST_VALUE = 16;
const MOST_TILES = 30;
const EMPTY_TILE = -1;

/** The errors for values that have no meaning, with the options that would give them one. */
export class Questions {
  constructor(
    private readonly source: Source,
    private readonly legend: Legend,
    /** What else might explain values that make no sense. */
    private readonly doubts: readonly Doubt[],
  ) {}

  /** `unknown` are all the values that have no meaning, and `meanings` those of the rest. */
  aboutSymbol(usage: Usage, unknown: readonly Usage[], meanings: Meanings): FormatError {
    const { value, count, line, column } = usage;
    const text = String(value);
    const fault = faultOf(text);
    if (fault) return this.source.error(`cell ${column} ${fault}`, line);
    const problem = `cell ${column} is ${text === '\t' ? 'a tab' : quote(text)}, which has no meaning here`;
    if (unknown.filter((other) => typeof other.value === 'string').length > MOST_SYMBOLS) {
      const fix = 'if this is a grid, name its values with `wall`, `floor` and `cost`';
      return this.source.error(`${problem}, like many others; ${fix}`, line);
    }
    // Naming a marker would take the meaning from the one that the grid has.
    const taken = new Set(meanings.values());
    const roles = ROLES.filter(
      ({ meaning }) => typeof meaning === 'number' || (count === 1 && !taken.has(meaning)),
    );
    const choices = roles.map((role) => this.#choice([role, value]));
    return this.#aboutValue(usage, `${problem}; correct it, or give it a \`cost\``, choices);
  }

  aboutNegative(
    usage: Usage,
    unknown: readonly Usage[],
    otherNumbers: (most: number) => number[],
  ): FormatError {
    let message = `a cost must be above 0, not ${usage.value}`;
    const choices = [this.#choice([WALL_ROLE, usage.value])];
    const tiles = [...unknown.map(({ value }) => value), ...otherNumbers(MOST_TILES)].filter(
      (value) => value !== EMPTY_TILE,
    );
    if (tiles.every(Number.isInteger) && unknown.some(({ value }) => value === EMPTY_TILE)) {
      message += "; in Tiled's CSV export, -1 is an empty cell and other numbers are tiles";
      const walls = tiles.map((tile): [Role, CellValue] => [WALL_ROLE, tile]);
      const { options } = this.#choice([FLOOR_ROLE, EMPTY_TILE], ...walls);
      if (tiles.length > MOST_TILES) message += ', so name it as `floor` and those as `wall`';
      else choices.push({ label: '-1 is floor, and every tile is a wall', options });
    }
    return this.#aboutValue(usage, message, choices);
  }

  /** `loners` are the other numbers, if there are two and each is in one cell, as markers are. */
  aboutZero({ line }: Usage, hasOne: boolean, loners: readonly CellValue[]): FormatError {
    const choices = [
      this.#choice([WALL_ROLE, 0]),
      hasOne ? this.#choice([WALL_ROLE, 1], [FLOOR_ROLE, 0]) : this.#choice([FLOOR_ROLE, 0]),
    ];
    if (loners.length === 2)
      choices.unshift(this.#choice([START_ROLE, loners[0]], [GOAL_ROLE, loners[1]]));
    const message = 'a 0 among other costs is unclear';
    const facts = { line: line.number };
    return this.#ask({ kind: 'zero-among-costs', facts, message, choices }, line);
  }

  #aboutValue(
    { value, count, line }: Usage,
    message: string,
    choices: ReadingChoice[],
  ): FormatError {
    const facts = { value, count, line: line.number };
    return this.#ask({ kind: 'unknown-value', facts, message, choices }, line);
  }

  /** A choice replaces an option, so it repeats the values that the option already has. */
  #choice(...answers: [Role, CellValue][]): ReadingChoice {
    const options: Legend = {};
    for (const [{ option }, value] of answers) {
      options[option] = [...(options[option] ?? this.legend[option] ?? []), value];
    }
    const labels = answers.map(
      ([{ meaning }, value]) => `${asCode(value)} is ${describeMeaning(meaning)}`,
    );
    return { label: labels.join(', '), options };
  }

  /** With the line, because the value may be a slip of the finger. */
  #ask(doubt: Doubt, line: Line): FormatError {
    const all = [doubt, ...this.doubts];
    const message = all.map((each) => each.message).join('; ');
    return this.source.ask(
      { ...doubt, message, choices: all.flatMap(({ choices }) => choices) },
      line,
    );
  }
}

/** What is wrong with a cell that no legend should mend. */
function faultOf(text: string): string | undefined {
  if (text === '') return 'is empty; fill it in, or delete the header or column that it is in';
  if (text.includes('\uFFFD')) return 'is not UTF-8; save the file as UTF-8';
  if (AMBIGUOUS_COMMA.test(text)) {
    const choices = `${text.replace(',', '')} or ${text.replace(',', '.')}`;
    return `is ${quote(text)}, which could be ${choices}; write one of those`;
  }
  if (NUMBER.test(text)) return `is ${quote(text)}, which is too large, small or long for a cost`;
  if (/.,|,./.test(text) || printable(text).length > LONGEST_VALUE)
    return `is ${quote(text)}, which does not look like one value; check the separators`;
  return undefined;
}
