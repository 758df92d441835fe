import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FormatError, type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { findPath } from '../../src/queries/index.js';
import { contentOf, costsOf, errorOf } from './helpers.js';

const bytesOf = (name: string) => readFileSync(new URL(`unclear/${name}`, import.meta.url));
const textOf = (name: string) => bytesOf(name).toString();

/** Between the markers, or else the first and last open cells. */
function stepsOf(input: string, options?: ReadMapOptions) {
  const { grid, starts, goals } = readMap(input, options);
  const open = costsOf(grid).flatMap((row, y) =>
    row.map((_, x) => ({ x, y })).filter((point) => grid.isOpen(point)),
  );
  return findPath(grid, starts[0] ?? open[0], goals[0] ?? open.at(-1)).cost;
}

/** The same file as other people would save it. */
function savings(text: string): string[] {
  const respelled = /^[-\d, \n]+$/.test(text) && !/\d\d/.test(text);
  return [
    text,
    text.replaceAll('\n', '\r\n'),
    `\uFEFF${text.trimEnd()}`,
    `Maze for the second week\n\n${text}`,
    text.toLowerCase(),
    text.toUpperCase(),
    ...(respelled ? [';', '\t', ','].map((separator) => text.replace(/[, ]/g, separator)) : []),
  ];
}

describe.each([
  ['case-count.txt', {}, 8],
  ['thin-wall-goal-t.txt', {}, 4],
  ['mouse-note-below.txt', {}, 2],
  ['zero-drawn-walls.txt', { wall: [0] }, 17],
])('%s', (name, options, steps) => {
  test.each(savings(textOf(name)))(`as %j takes ${steps} steps`, (text) => {
    expect(stepsOf(text, options)).toBe(steps);
  });
});

describe.each([
  ['one-is-open.txt', 'one-may-be-open', 6],
  ['border-gaps.txt', 'border-gaps', 16],
])('%s', (name, kind, steps) => {
  test.each(savings(textOf(name)))('as %j has a doubt, which its choice settles', (text) => {
    const { doubts = [], reading } = readMap(text);
    expect(doubts).toMatchObject([{ kind }]);
    expect(reading).toContain(doubts[0].message);
    const [{ options }] = doubts[0].choices;
    expect(stepsOf(text, options)).toBe(steps);
    expect(readMap(text, options).doubts).toBeUndefined();
  });
});

describe('a grid of 0 and 1', () => {
  test.each([
    ['1 1 0\n0 1 0\n0 1 1', 'corners'],
    ['[[1,1,0],[0,1,0],[0,1,1]]', 'corners'],
    ['S100\n1110\n001E', 'markers'],
    ['S11\n11E', 'markers'],
    ['00000\n01110\n00010\n01110\n00000', 'border'],
  ])('%j has a sign against it: %s', (text, sign) => {
    expect(readMap(text).doubts).toMatchObject([{ kind: 'one-may-be-open', facts: { sign } }]);
  });

  test.each([
    '11111\n10001\n11101\n10001\n11111',
    '00000\n00000\n00100\n00000\n00000',
    '0 1 0\n0 0 0\n1 1 0',
    'S010\n100E',
  ])('%j has none, and can still be read the other way', (text) => {
    const { doubts, alternatives } = readMap(text);
    expect(doubts).toBeUndefined();
    expect(alternatives).toMatchObject([{ options: { wall: [0] } }]);
  });
});

test.each([
  ['#####\n#S..#\n#.#..\n#...#\n#####', [{ goals: [{ x: 4, y: 2 }] }]],
  ['.####\n....#\n###..\n#...#\n#####', [{ starts: [{ x: 0, y: 0 }], goals: [{ x: 4, y: 2 }] }]],
  ['#.###\n#...#\n###.#', []],
  ['#####\nS...#\n#...E\n#####', []],
  ['#####\n#...#\n#####', []],
])('the gaps of %j are offered only where they would change the ends', (text, offered) => {
  const choices = readMap(text).doubts?.flatMap((doubt) => doubt.choices) ?? [];
  expect(choices.map(({ options }) => options)).toEqual(offered);
});

test("the caller's ends must be in the grid", () => {
  expect(errorOf(() => readMap('S.E', { goals: [{ x: 3, y: 0 }] })).message).toContain('outside');
});

describe('a list of walls', () => {
  const isRefused = (input, options?: ReadMapOptions) => {
    const { doubt, message } = errorOf(() => readMap(input, options));
    expect(doubt).toMatchObject({ kind: 'not-a-grid', facts: { seems: 'wall bits' } });
    expect(message).toContain('micromouse');
  };

  test.each([...savings(textOf('mouse-2x2.num')), ...savings(textOf('side-table.csv'))])(
    '%j is refused by name',
    isRefused,
  );

  test('so is a table whose points are not in quotes', () => {
    isRefused('cell;E;W;N;S\n(1, 1);0;0;0;1\n(2, 1);0;0;1;0');
  });

  test('so are bytes, an array and a table of bits', () => {
    isRefused(bytesOf('mouse-open.maz'));
    isRefused(textOf('mouse-wall-bits.c').replace(/\/\*.*\*\//s, ''));
    isRefused('3 2 6\n1 0 4\n9 8 12');
    isRefused(`int maz[] = {${[...bytesOf('mouse-open.maz')].join(', ')}};`);
  });

  test('with its drawing in a comment is read as that maze', () => {
    const { format, grid } = readMap(bytesOf('mouse-wall-bits.c'));
    expect(format).toBe('micromouse');
    expect(grid.barriers()).toEqual([
      { from: { x: 0, y: 1 }, to: { x: 1, y: 1 }, passage: 'wall' },
    ]);
  });

  test('but any other array wins over a drawing in a comment', () => {
    const text = textOf('mouse-wall-bits.c').replace(/0x0\w/g, '2');
    expect(readMap(text).format).toBe('array');
  });
});

describe('a maze with thin walls', () => {
  const maze = (start: string, goal: string) =>
    `o---o---o\n| ${start} | ${goal} |\no   o   o\n|       |\no---o---o\n`;

  test.each(['AB', 'PF', '@T', 'SE', 'ＳＧ'])('knows the markers %s', ([start, goal]) => {
    expect(stepsOf(maze(start, goal))).toBe(3);
  });

  test('takes other markers by name', () => {
    expect(stepsOf(maze('S', '$'), { goalMark: ['$'] })).toBe(3);
  });

  test('may have the spaces of a web page', () => {
    expect(stepsOf(maze('S', 'G').replaceAll(' ', '\u00A0'))).toBe(3);
  });

  test('that is cut short does not pass for one with a note', () => {
    const cut = maze('S', 'G').replace(/o---o---o\n$/, '');
    expect(errorOf(() => readMap(cut)).message).toContain('bottom wall');
  });
});

test.each(savings(textOf('tiled-export.csv')))('%j offers to keep -1 as floor', (text) => {
  const { options } = errorOf(() => readMap(text)).choices[1];
  expect(contentOf(text, options)).toEqual(contentOf('#####\n#...#\n#####'));
});

test.each([
  ['0,17,203\n-1,-1,5', 'unknown-value', 1, '###\n..#'],
  ['111 1\n1   1\n1 1 1', 'unknown-value', 0, '###.#\n#...#\n#.#.#'],
  ['S.E\n.K#', 'unknown-value', 1, 'S.E\n..#'],
])('%j is a question', (text, kind, choice, meant) => {
  const { doubt, choices } = errorOf(() => readMap(text));
  expect(doubt).toMatchObject({ kind, choices: { length: choice + 1 } });
  expect(contentOf(text, choices[choice].options)).toEqual(contentOf(meant));
});

test.each([
  ['100,\n100,', 'may-be-column', { width: 1, height: 2 }],
  ['S.\n..\n\n..\n.E', 'floors', { height: 2, floors: 2 }],
  ['2 2\n3 4\n5 6', 'may-not-be-cells', { height: 2 }],
])('%j is read with a doubt', (text, kind, grid) => {
  const { doubts = [] } = readMap(text);
  expect(doubts).toMatchObject([{ kind }]);
  expect(readMap(text, doubts[0].choices[0].options).grid).toMatchObject(grid);
});

test('prose is not offered as a legend', () => {
  expect(errorOf(() => readMap('The quick brown fox jumps')).choices).toEqual([]);
});

test.each<[string, ReadMapOptions, string, string]>([
  ['S.E', { layers: ['a'] }, 'a.txt: --layer does not apply', 'a.txt: `layers` does not apply'],
  ['S*#\n.*E', {}, "try --wall '*' (", "try { wall: ['*'] } ("],
  ['a = [[0,0,0],[0,1,0]]\nb = [[0,0,0],[1,1,0]]', {}, '--level b (line 2)', "{ level: 'b' }"],
])('the error for %j has flags in its message, and options in its explanation', (...row) => {
  const [text, options, flags, code] = row;
  const { message, explanation } = errorOf(() => readMap(text, { ...options, name: 'a.txt' }));
  expect(message).toContain(flags);
  expect(explanation).toContain(code);
});

test('a name too long for a message is offered by its number', () => {
  const name = 'maze'.repeat(10);
  const text = `${name} = [[0,0,0],[0,1,0]]\nb = [[0,0,0],[1,1,0],[0,0,0]]`;
  expect(errorOf(() => readMap(text)).message).toContain('--level 1 (line 1), --level b');
  for (const level of ['1', name]) expect(readMap(text, { level }).grid.height).toBe(2);
});

test('every choice leads to a map, or to a new question, and names no flag', () => {
  let followed = 0;
  const follow = (text: string, options: ReadMapOptions, depth: number): void => {
    let choices, words;
    try {
      const { doubts = [], alternatives = [], reading } = readMap(text, options);
      [choices, words] = [[...doubts.flatMap((doubt) => doubt.choices), ...alternatives], reading];
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      [choices, words] = [error.choices, error.explanation + JSON.stringify(error.doubt)];
      if (depth > 0) expect(choices, `${JSON.stringify(options)}: ${words}`).not.toEqual([]);
    }
    expect(words).not.toMatch(/--[a-z]{2}/);
    for (const choice of choices) {
      const next = { ...options, ...choice.options };
      expect(next).not.toEqual(options);
      expect(depth).toBeLessThan(9);
      followed++;
      follow(text, next, depth + 1);
    }
  };
  const side = fc.integer({ min: 2, max: 5 });
  const values = ['0', '1', '2', '3', '-1', '12', '#', '.', 'S', 'E', 'X', 'T', '%'];
  const grids = fc
    .tuple(fc.subarray(values, { minLength: 1, maxLength: 4 }), side, side)
    .chain(([some, width, height]) =>
      fc.array(fc.array(fc.constantFrom(...some), { minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    );
  const property = fc.property(grids, fc.constantFrom(',', ' ', ''), (rows, separator) => {
    fc.pre(separator !== '' || rows.flat().every(({ length }) => length === 1));
    follow(rows.map((row) => row.join(separator)).join('\n'), {}, 0);
  });
  fc.assert(property, { seed: 14, numRuns: 1000 });
  expect(followed).toBeGreaterThan(300);
});

test('a size is not offered where the last rows would become endpoints outside the grid', () => {
  expect(readMap('2,2\n2,2\n2,2\n2,3\n2,2').doubts).toMatchObject([{ choices: [] }]);
});
