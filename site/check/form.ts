// What the student has entered. It is kept, because they leave to mend their program and come back.
import { type Signal, signal } from '@preact/signals';
import type { Movement } from 'floodpath';
import type { CheckOptions } from 'floodpath/check';
import { recall, remember } from '../app/storage.js';

function kept<Value extends string>(name: string, ...allowed: Value[]): Signal<Value> {
  const key = `check.${name}`;
  const stored = recall(key) as Value | null;
  const isUsable = stored !== null && (allowed.length === 0 || allowed.includes(stored));
  const value = signal(isUsable ? stored : ((allowed.at(0) ?? '') as Value));
  value.subscribe((now) => {
    // If it does not fit, an older text must not come back in its place.
    if (!remember(key, now)) remember(key, '');
  });
  return value;
}

export const MOVEMENTS = {
  four: { moves: 4 },
  never: { moves: 8, cutCorners: 'never' },
  one: { moves: 8, cutCorners: 'one' },
  always: { moves: 8, cutCorners: 'always' },
} satisfies Record<string, Movement>;

export const form = {
  source: kept('source', 'maze', 'flood', 'own'),
  maze: kept<string>('maze'),
  movement: kept<keyof typeof MOVEMENTS>('movement', 'four', 'never', 'one', 'always'),
  algorithm: kept('algorithm', 'any', 'bfs', 'dfs', 'dijkstra', 'astar'),
  output: kept<string>('output'),
};

export type End = 'start' | 'goal';

/** As typed. A blank leaves that number as the map has it. */
export const ends = {
  start: { y: kept<string>('start-row'), x: kept<string>('start-column') },
  goal: { y: kept<string>('goal-row'), x: kept<string>('goal-column') },
};

/** What the student has said of how their program prints. */
export const told = signal<Omit<CheckOptions, 'algorithm'>>({});

export function forgetEnds(): void {
  for (const { x, y } of Object.values(ends)) x.value = y.value = '';
}
