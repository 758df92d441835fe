// The benchmark's figures are worth only as much as its checks, so these plant wrong answers.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkPublished, fieldJudge, flowJudge, routeJudge } from '../bench/answers.js';
import { coursesOf } from '../bench/course.js';
import { GAME_TABLES } from '../bench/game-rows.js';
import { publishedMaps, seeded, table } from '../bench/maps.js';
import { timeTrials } from '../bench/trials.js';
import { World } from '../bench/world.js';

type Point = { x: number; y: number };

const at = (x: number, y: number) => ({ x, y });
const WALL = Infinity;
const rows = [
  [1, 1, 1, 1],
  [1, WALL, 1, 1],
  [1, 1, 1, 1],
];

describe('published lengths', () => {
  function plainCourse(length: number) {
    const folder = mkdtempSync(join(tmpdir(), 'floodpath-bench-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'a.map'), 'type octile\nheight 2\nwidth 3\nmap\n...\n...\n');
    writeFileSync(join(folder, 'a.map.scen'), `version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t${length}\n`);
    return coursesOf(publishedMaps(folder, ['a'])[0], 1).plain(8);
  }

  test('are read from the scenario, and a wrong one stops the benchmark', () => {
    expect(plainCourse(2.41421).judges[0].least).toBeCloseTo(1 + Math.SQRT2);
    expect(() => plainCourse(2.43)).toThrow('where 2.43 is published');
  });

  test('cannot be missing or NaN', () => {
    expect(() => checkPublished({}, 2)).toThrow('is published');
    expect(() => checkPublished({ length: NaN }, 2)).toThrow('is published');
    expect(() => checkPublished({ length: 2 }, NaN)).toThrow('is published');
  });
});

describe('the judge of routes', () => {
  const query = { from: at(0, 1), to: at(2, 1) };
  const right = [at(0, 1), at(0, 0), at(2, 0), at(2, 1)];
  const judgeOn = (setting = {}, rules = {}) =>
    routeJudge(new World({ rows, moves: 8, ...setting }), query, rules);

  test('accepts either shortest route', () => {
    expect(judgeOn().acceptsPoints(right)).toBe(true);
    expect(judgeOn().acceptsPoints([at(0, 1), at(0, 2), at(2, 2), at(2, 1)])).toBe(true);
  });

  test.each([
    ['too long a route', [at(0, 1), at(0, 0), at(3, 0), at(2, 1)]],
    ['a wrong start', [at(2, 1), at(2, 0), at(3, 0), at(3, 1), at(2, 1)]],
    ['a wrong end', [at(0, 1), at(0, 0), at(3, 0)]],
    ['a way through a wall that costs the least', [at(0, 1), at(3, 1), at(2, 1)]],
    ['a way off the map', [at(0, 1), at(-1, 1), at(2, 1)]],
    ['a jump with no portal', [at(0, 1), { ...at(2, 1), jump: true }]],
    ['a point that is NaN', [at(0, 1), at(NaN, 0), at(2, 1)]],
    ['no route', []],
  ])('rejects %s', (_, points) => {
    expect(judgeOn().acceptsPoints(points)).toBe(false);
  });

  test('rejects an illegal step, though the route costs the least', () => {
    const thinWalls = [{ from: at(0, 0), to: at(1, 0) }];
    expect(judgeOn({ thinWalls }).least).toBe(4);
    expect(judgeOn({ thinWalls }).acceptsPoints(right)).toBe(false);
    expect(judgeOn({}, { walls: [at(1, 0)] }).least).toBe(4);
    expect(judgeOn({}, { walls: [at(1, 0)] }).acceptsPoints(right)).toBe(false);
  });

  test('rejects a cut corner unless the rule allows it', () => {
    const corner = { from: at(1, 0), to: at(3, 1) };
    const accepts = (cutCorners: string) =>
      routeJudge(new World({ rows, moves: 8, cutCorners }), corner).acceptsPoints([
        at(1, 0),
        at(2, 1),
        at(3, 1),
      ]);
    expect([accepts('never'), accepts('one')]).toEqual([false, true]);
  });

  test('rejects a right route with a wrong cost or status', () => {
    const accepts = (status: string, cost: number) =>
      judgeOn().accepts({ route: { status, cost }, points: right });
    expect(accepts('found', 4)).toBe(true);
    expect(accepts('found', 4.001)).toBe(false);
    expect(accepts('found', NaN)).toBe(false);
    expect(accepts('partial', 4)).toBe(false);
  });
});

describe('the judges of fields', () => {
  const world = new World({ rows: [[1, 5, 2, WALL]], moves: 4 });
  const fieldOf = (distances: unknown[], nexts: (Point | null)[] = []) => ({
    distanceAt: ({ x }: Point) => distances[x],
    next: ({ x }: Point) => nexts[x] ?? null,
  });

  test('reject one wrong cell', () => {
    const accepts = fieldJudge(world, at(0, 0));
    expect(accepts(fieldOf([0, 5, 7, Infinity]))).toBe(true);
    for (const wrong of [7.001, NaN, Infinity, undefined]) {
      expect(accepts(fieldOf([0, 5, wrong, Infinity]))).toBe(false);
    }
    expect(accepts(fieldOf([0, 5, 7, 8]))).toBe(false);
  });

  test('reject a flow that is priced outwards, or that leads the wrong way', () => {
    const accepts = flowJudge(world, at(0, 0));
    const nexts = [null, at(0, 0), at(1, 0)];
    expect(accepts(fieldOf([0, 1, 6, Infinity], nexts))).toBe(true);
    expect(accepts(fieldOf([0, 5, 7, Infinity], nexts))).toBe(false);
    for (const wrong of [at(2, 0), at(1, 0), null]) {
      expect(accepts(fieldOf([0, 1, 6, Infinity], nexts.with(1, wrong)))).toBe(false);
    }
  });
});

describe('the games table', () => {
  const below = seeded(1);
  // The walls are lone pillars, so every open cell can be reached.
  const map = {
    name: 'small',
    rows: table(60, 60, (x: number, y: number) =>
      x % 4 === 3 && y % 4 === 3 && below(2) ? WALL : 1,
    ),
    queries: [
      { from: at(0, 0), to: at(52, 48), length: null },
      { from: at(56, 4), to: at(8, 24), length: null },
    ],
  };
  const courses = coursesOf(map, 2);

  test('stops at a wrong answer', () => {
    const [first, second] = courses.plain(8).routes();
    expect(() => timeTrials('a row', [first, { ...second, run: first.run }])).toThrow(
      'floodpath went wrong: a row, query 1.',
    );
  });

  test.each(Object.values(GAME_TABLES).flat())('has right answers in $name', ({ sides }) => {
    for (const trials of sides(courses)) {
      expect(trials.length).toBeGreaterThan(0);
      for (const { before, run, after, accepts } of trials) {
        before?.();
        expect(accepts(run())).toBe(true);
        after?.();
      }
    }
  });
});
