import { expect, test } from 'vitest';
import { type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { WALL as W } from '../../src/queries/index.js';
import { contentOf, errorOf } from './helpers.js';

const MAZE = '######\n#S.#.#\n#...E#\n######';
/** The maze with other symbols for the wall, the floor, the start and the goal. */
const drawn = (symbols: string[], separator = '') =>
  MAZE.split('\n')
    .map((row) => [...row].map((cell) => symbols['#.SE'.indexOf(cell)]).join(separator))
    .join('\n');

test.each([
  ...['% P.', '%-P.', 'X.SE', 'x SG', '*.ST', '#*SE', 'XOSE', '█ SE', '■□SE', '🧱⬜SE', '#0SE'],
  ...['10sf', '10ST', '# AB', '#.@E', 'W_PG'],
])('the legend %j needs no options', (symbols) => {
  for (const separator of symbols.includes(' ') ? [''] : ['', ',', '\t']) {
    const text = drawn([...symbols], separator);
    expect(contentOf(text)).toEqual(contentOf(MAZE));
    expect(contentOf(`Test maze\n4 6\n${text}`)).toEqual(contentOf(MAZE));
  }
});

test.each<[string[], string, ReadMapOptions]>([
  [[...'T~ab'], '', { wall: ['T'], floor: ['~'], startMark: ['A'], goalMark: ['B'] }],
  [[...'.#SE'], '', { wall: ['.'], floor: ['#'] }],
  [[...'#,SE'], '', { floor: [','] }],
  [[...'1023'], ',', { startMark: [2], goalMark: ['3'] }],
  [[...'01SE'], ' ', { floor: [1] }],
  [['rock', 'grass', 'S', 'E'], ' ', { wall: ['rock'], floor: ['grass'] }],
  [['TRUE', 'FALSE', 'S', 'E'], ',', {}],
  [['False', 'True', 'S', 'E'], ' ', { wall: ['false'] }],
  [['inf', '1', 'S', 'E'], ' ', {}],
  [['-1', '0', 'S', 'E'], ',', { wall: [-1] }],
])('%j parted by %j, with %j', (symbols, separator, options) => {
  expect(contentOf(`Title\n${drawn(symbols, separator)}`, options)).toEqual(contentOf(MAZE));
});

test.each<[string, ReadMapOptions, number[]]>([
  ['#~.', { cost: { '~': 2.5 } }, [W, 2.5, 1]],
  ['0 1 2', { cost: { 2: 7 } }, [1, W, 7]],
  ['1 2 1', { cost: { 2: 7 } }, [1, 7, 1]],
  ['0 1 5', { floor: [0] }, [1, 1, 5]],
  ['+-| ', { cost: { ' ': 3 } }, [W, W, W]],
])('%j with %j', (text, options, row) => {
  expect(contentOf(text, options).costs).toEqual([row]);
});

test('ghosts and capsules are floor to Pac-Man', () => {
  expect(readMap('%%%%%%%\n%P Go.%\n%%%%%%%')).toMatchObject({
    goals: [{ x: 5, y: 1 }],
    reading: expect.stringContaining('. is a goal'),
  });
});

test.each<[string, ReadMapOptions, RegExp]>([
  ['S..\n..X', {}, /cell 3 is 'X'.*--goal-mark/],
  ['S*#\n.*E', {}, /--wall '\*'/],
  ['S.T\n#.T', {}, /cell 3 is 'T'/],
  ['SXX\n**E\n...', {}, /cell 2 is 'X'/],
  ['S.G\n#.T', { goalMark: ['T'] }, /cell 3 is 'G'/],
  ['S.E', { startMark: ['Q'], floor: ['S'] }, /no cell holds a value that --start-mark names/],
  ['S.E', { wall: ['x'], floor: ['x'] }, /both a wall and floor/],
  ['S.E', { layers: ['a'] }, /--layer does not apply/],
])('refuses %j with %j', (text, options, message) => {
  expect(errorOf(() => readMap(text, options)).message).toMatch(message);
});

test.each([drawn([...'1023'], ','), drawn([...'^~SE'])])(
  'the choices for %j lead to a map',
  (text) => {
    let options: ReadMapOptions = {};
    const choose = (index: number) => {
      options = { ...options, ...errorOf(() => readMap(text, options)).choices[index].options };
    };
    choose(0);
    if (text.includes('~')) choose(1);
    expect(contentOf(text, options)).toEqual(contentOf(MAZE));
  },
);
